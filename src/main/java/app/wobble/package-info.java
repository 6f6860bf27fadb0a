/**
 * Two-dimensional soft bodies. Load a {@link app.wobble.scene.Scene} with {@link app.wobble.io.SceneFiles} or build
 * one, and run it in a {@link app.wobble.physics.World}. Whatever is public and not marked {@link app.wobble.Internal},
 * itself or by its class or package, keeps working in later releases.
 */
@NullMarked
package app.wobble;

import org.jspecify.annotations.NullMarked;
