/**
 * What people author, as immutable records in metres, kilograms and seconds, with y up. A value out of range throws
 * {@link app.wobble.scene.InvalidSceneException}.
 *
 * <p>Build the records with their factories, constants and {@code with…} methods. <b>Their canonical constructors are
 * not offered</b>, and nor are record patterns: both change when a field is added.
 */
@NullMarked
package app.wobble.scene;

import org.jspecify.annotations.NullMarked;
