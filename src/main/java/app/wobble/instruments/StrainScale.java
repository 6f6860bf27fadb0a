package app.wobble.instruments;

import java.util.List;

/**
 * Sorts strains into coloured bands. They widen threefold, so that one fixed scale serves a firm jelly and a slack
 * spring. Blue against orange survives every common colour blindness, and each side grows lighter with the strain.
 */
public final class StrainScale {
    /** The strains at which one band gives way to the next. Squeezed springs have a negative strain. */
    public static final List<Double> EDGES = List.of(-0.3, -0.1, -0.03, -0.01, 0.01, 0.03, 0.1, 0.3);

    /** Of each band, as 0xAARRGGBB. */
    public static final List<Integer> COLORS = List.of(
            0xffc4ecff, 0xff74c4ff, 0xff3d94f5, 0xff3f6cc0, 0xff62666e, 0xffa86f2c, 0xffe58a17, 0xffffbb3d, 0xffffef94);

    /** The band of a spring at its rest length. */
    public static final int RELAXED = EDGES.size() / 2;

    private static final double[] STRETCHES =
            EDGES.stream().skip(RELAXED).mapToDouble(Double::doubleValue).toArray();

    private StrainScale() {}

    /** Any length is an endless stretch for a spring whose rest length is 0. */
    static int band(double length, double restLength) {
        double change = Math.abs(length - restLength);
        int steps = 0;
        while (steps < STRETCHES.length && change > STRETCHES[steps] * restLength) {
            steps++;
        }
        return length > restLength ? RELAXED + steps : RELAXED - steps;
    }
}
