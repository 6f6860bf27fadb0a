package app.wobble.scene;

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
 */
public record Spring(
        int a,
        int b,
        @Nullable Double length,
        @Nullable Double stiffness,
        double dashpot,
        boolean rigid,
        @Nullable Muscle muscle) {

    public Spring {
        Ranges.notNegative("length", length);
        Ranges.notNegative("stiffness", stiffness);
        Ranges.notNegative("dashpot", dashpot);
    }

    public static Spring between(int a, int b) {
        return new Spring(a, b, null, null, 0, false, null);
    }

    public static Spring stick(int a, int b) {
        return between(a, b).withRigid(true);
    }

    public Spring withEnds(int a, int b) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle);
    }

    public Spring withLength(@Nullable Double length) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle);
    }

    public Spring withStiffness(@Nullable Double stiffness) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle);
    }

    public Spring withDashpot(double dashpot) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle);
    }

    public Spring withRigid(boolean rigid) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle);
    }

    public Spring withMuscle(@Nullable Muscle muscle) {
        return new Spring(a, b, length, stiffness, dashpot, rigid, muscle);
    }
}
