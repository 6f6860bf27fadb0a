/** What a world looks like at one instant. A frame never changes, and any thread may read it. */
@NullMarked
package app.wobble.scene.frame;

import org.jspecify.annotations.NullMarked;
