package app.wobble.scene;

import app.wobble.Internal;

/**
 * Makes a spring's rest length follow the world's wave.
 *
 * @param amplitude share of the length
 * @param phase cycles
 */
public record Muscle(double amplitude, double phase) {

    @Internal
    public Muscle {
        Ranges.finite("amplitude", amplitude);
        Ranges.finite("phase", phase);
    }

    /** With an amplitude as a share of the length, and a phase in cycles. */
    public static Muscle of(double amplitude, double phase) {
        return new Muscle(amplitude, phase);
    }

    /** With this amplitude, as a share of the length. */
    public Muscle withAmplitude(double amplitude) {
        return new Muscle(amplitude, phase);
    }

    /** With this phase, in cycles. */
    public Muscle withPhase(double phase) {
        return new Muscle(amplitude, phase);
    }
}
