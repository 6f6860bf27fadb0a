/** What a world looks like at one instant. Immutable: the arrays are shared, and must not be written to. */
@NullMarked
package app.wobble.scene.frame;

import org.jspecify.annotations.NullMarked;
