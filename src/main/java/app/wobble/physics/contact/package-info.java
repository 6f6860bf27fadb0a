/** Internal: finds and resolves what touches. */
@NullMarked
package app.wobble.physics.contact;

import org.jspecify.annotations.NullMarked;
