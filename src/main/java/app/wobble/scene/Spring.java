package app.wobble.scene;

import app.wobble.Internal;
import org.jspecify.annotations.Nullable;

/**
 * A Hooke spring or a rigid stick between two particles.
 *
 * @param a index of one particle
 * @param b index of the other
 * @param length m at rest, if not their distance in the rest shape
 * @param stiffness N/m, if not the body's
 * @param dashpot N·s/m
 * @param rigid whether it is a stick
 * @param muscle what drives its length, if anything
 * @param coil internal: whether it is drawn as a coil
 */
public record Spring(
        int a,
        int b,
        @Nullable Double length,
        @Nullable Double stiffness,
        double dashpot,
        boolean rigid,
        @Nullable Muscle muscle,
        @Internal boolean coil) {

    @Internal
    public Spring {
        Ranges.notNegative("length", length);
        Ranges.notNegative("stiffness", stiffness);
        Ranges.notNegative("dashpot", dashpot);
    }

    /** A spring of the body's stiffness between the particles at these indices, at rest as they lie. */
    public static Spring between(int a, int b) {
        return new Spring(a, b, null, null, 0, false, null, false);
    }

    /** A stick between the particles at these indices, as long as they lie apart. */
    public static Spring stick(int a, int b) {
        return between(a, b).withRigid(true);
    }

    /** Between the particles at these indices. */
    public Spring withEnds(int a, int b) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle, coil);
    }

    /** With this rest length: metres, 0 or more, or null for the distance in the rest shape. */
    public Spring withLength(@Nullable Double length) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle, coil);
    }

    /** With this stiffness: N/m, 0 or more, or null for the body's. */
    public Spring withStiffness(@Nullable Double stiffness) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle, coil);
    }

    /** With this resistance to a change of length: N·s/m, 0 or more. */
    public Spring withDashpot(double dashpot) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle, coil);
    }

    /** As a stick, or as a spring. */
    public Spring withRigid(boolean rigid) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle, coil);
    }

    /** Driven by this muscle, or null for none. */
    public Spring withMuscle(@Nullable Muscle muscle) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle, coil);
    }

    @Internal
    public Spring withCoil(boolean coil) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle, coil);
    }
}
