package app.wobble.scene;

import app.wobble.Internal;

/**
 * Still water.
 *
 * @param density kg/m²
 * @param drag 1/s
 */
@Internal
public record Liquid(double density, double drag) {
    public static final Liquid DEFAULT = new Liquid(0, 2);

    public Liquid {
        Ranges.notNegative("density", density);
        Ranges.notNegative("drag", drag);
    }

    public Liquid withDensity(double density) {
        return new Liquid(density, drag);
    }

    public Liquid withDrag(double drag) {
        return new Liquid(density, drag);
    }
}
