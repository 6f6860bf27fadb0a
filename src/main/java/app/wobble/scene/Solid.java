package app.wobble.scene;

import app.wobble.Internal;

/**
 * Makes a body's cells an elastic sheet, whose Young's modulus is the material's stiffness.
 *
 * @param poisson how much it narrows for each share that it is stretched
 */
public record Solid(double poisson) {
    /** A Poisson's ratio of 0.3. */
    public static final Solid DEFAULT = new Solid(0.3);

    /** At 1 a flat solid could not be squeezed at all, which no step is short enough for. */
    @Internal
    public static final double MOST_POISSON = 0.95;

    @Internal
    public Solid {
        Ranges.upTo("poisson", poisson, MOST_POISSON);
    }

    /** With this Poisson's ratio, from 0 to 0.95. Near the top the body keeps its area. */
    public Solid withPoisson(double poisson) {
        return new Solid(poisson);
    }
}
