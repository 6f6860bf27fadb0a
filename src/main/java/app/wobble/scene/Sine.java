package app.wobble.scene;

import app.wobble.Internal;

/**
 * A swing that a drive adds.
 *
 * @param amplitude in the target's unit
 * @param frequency Hz
 * @param phase cycles
 */
@Internal
public record Sine(double amplitude, double frequency, double phase) {
    public static final Sine DEFAULT = new Sine(0, 1, 0);

    public Sine {
        Ranges.finite("amplitude", amplitude);
        Ranges.finite("frequency", frequency);
        Ranges.finite("phase", phase);
    }

    public Sine withAmplitude(double amplitude) {
        return new Sine(amplitude, frequency, phase);
    }

    public Sine withFrequency(double frequency) {
        return new Sine(amplitude, frequency, phase);
    }

    public Sine withPhase(double phase) {
        return new Sine(amplitude, frequency, phase);
    }
}
