/**
 * What people author, as immutable records in metres, kilograms and seconds. Build them with their factories and
 * {@code with…} methods: the constructors grow as fields are added and are not API. A value out of range throws
 * {@link app.wobble.scene.InvalidSceneException}.
 */
@NullMarked
package app.wobble.scene;

import org.jspecify.annotations.NullMarked;
