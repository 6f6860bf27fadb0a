package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What holds for the whole world: a scene file's {@code world}.
 *
 * @param gravity m/s²
 * @param drag air resistance in 1/s
 * @param walls the sides of the room
 * @param substeps per frame, if not chosen automatically
 * @param sleep whether bodies at rest stop being stepped
 * @param wave what drives the muscles
 * @param air internal: its density and its wind
 */
public record Settings(
        Vec2 gravity,
        double drag,
        Walls walls,
        @Nullable Integer substeps,
        boolean sleep,
        Wave wave,
        @Internal Air air) {
    /** Gravity of 9.81 m/s² downward, no drag and no walls. */
    public static final Settings DEFAULT =
            new Settings(new Vec2(0, -9.81), 0, Walls.NONE, null, true, Wave.DEFAULT, Air.STILL);

    @Internal
    public Settings {
        Objects.requireNonNull(gravity, "gravity");
        Objects.requireNonNull(walls, "walls");
        Objects.requireNonNull(wave, "wave");
        Ranges.finite("gravity", gravity);
        Ranges.notNegative("drag", drag);
        if (substeps != null && (substeps < 1 || substeps > Limits.SUBSTEPS)) {
            throw new InvalidSceneException(
                    "substeps",
                    "must be from 1 to the limit of " + Limits.grouped(Limits.SUBSTEPS) + " substeps, but is "
                            + substeps);
        }
    }

    /** With this gravity, in m/s². */
    public Settings withGravity(Vec2 gravity) {
        return new Settings(gravity, drag, walls, substeps, sleep, wave, air);
    }

    /** With this air resistance: 1/s, 0 or more. */
    public Settings withDrag(double drag) {
        return new Settings(gravity, drag, walls, substeps, sleep, wave, air);
    }

    /** With these walls. */
    public Settings withWalls(Walls walls) {
        return new Settings(gravity, drag, walls, substeps, sleep, wave, air);
    }

    /** With 1 to 1,000 substeps in a frame, or null for as many as the scene needs. */
    public Settings withSubsteps(@Nullable Integer substeps) {
        return new Settings(gravity, drag, walls, substeps, sleep, wave, air);
    }

    /** Letting bodies at rest sleep, or not. */
    public Settings withSleep(boolean sleep) {
        return new Settings(gravity, drag, walls, substeps, sleep, wave, air);
    }

    /** With this wave for the muscles. */
    public Settings withWave(Wave wave) {
        return new Settings(gravity, drag, walls, substeps, sleep, wave, air);
    }

    @Internal
    public Settings withAir(Air air) {
        return new Settings(gravity, drag, walls, substeps, sleep, wave, air);
    }
}
