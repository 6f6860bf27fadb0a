package app.wobble.physics.forces;

import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Material;

/** The area that a body's gas wants, as a multiple of its rest area. It eases to a new pressure or a new size. */
public final class Inflation {
    private final Easing easing = new Easing();
    private double pressure = Double.NaN;
    private double inflate = 1;

    /** Added to {@code inflate} when the easing begins. */
    private double allowance;

    double current() {
        return inflate + easing.left() * allowance;
    }

    boolean isEasing() {
        return allowance != 0 && easing.left() > 0;
    }

    boolean isTunedTo(Material material) {
        return material.pressure() == pressure && Math.min(material.inflate(), 1e30) == inflate;
    }

    /**
     * Takes over a material. A new body starts at full strength unless that is too much for the step.
     *
     * @param swelling the present area as a multiple of the rest area
     */
    void tune(Material material, double swelling, boolean limited) {
        double wanted = Math.min(material.inflate(), 1e30);

        boolean fresh = Double.isNaN(pressure);
        double kept = fresh ? 0 : Math.min(1, pressure / material.pressure());
        double from = swelling + (kept > 0 ? kept * (current() - swelling) : 0);
        pressure = material.pressure();
        inflate = wanted;
        easeFrom(fresh && !limited ? wanted : from);
    }

    /** Takes over a material at once. */
    void takeHold(Material material) {
        pressure = material.pressure();
        inflate = Math.min(material.inflate(), 1e30);
    }

    /** Wants this multiple of the rest area now, and its own in a moment. */
    void easeFrom(double swelling) {
        allowance = swelling < 1e30 ? Math.max(swelling, 1e-3) - inflate : 0;
        easing.begin();
    }

    void advance(double h) {
        if (allowance != 0) {
            easing.advance(h);
        }
    }

    void transfer(Snapshot snapshot) {
        easing.transfer(snapshot);
        pressure = snapshot.value(pressure);
        inflate = snapshot.value(inflate);
        allowance = snapshot.value(allowance);
    }
}
