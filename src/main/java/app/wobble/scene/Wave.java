package app.wobble.scene;

import app.wobble.Internal;

/**
 * What drives every muscle.
 *
 * @param frequency Hz; a negative one runs backwards
 * @param amplitude scales each muscle's own
 * @param phase cycles
 * @param autoReverse whether it turns round when a particle reaches the other side wall
 */
public record Wave(double frequency, double amplitude, double phase, boolean autoReverse) {
    /** 1 Hz at full amplitude, never turning round. */
    public static final Wave DEFAULT = new Wave(1, 1, 0, false);

    @Internal
    public Wave {
        Ranges.finite("frequency", frequency);
        Ranges.finite("amplitude", amplitude);
        Ranges.finite("phase", phase);
    }

    /** With this frequency, in Hz. A negative one runs backwards. */
    public Wave withFrequency(double frequency) {
        return new Wave(frequency, amplitude, phase, autoReverse);
    }

    /** With this factor on each muscle's amplitude. */
    public Wave withAmplitude(double amplitude) {
        return new Wave(frequency, amplitude, phase, autoReverse);
    }

    /** With this phase, in cycles. */
    public Wave withPhase(double phase) {
        return new Wave(frequency, amplitude, phase, autoReverse);
    }

    /** Turning round at the side walls, or not. */
    public Wave withAutoReverse(boolean autoReverse) {
        return new Wave(frequency, amplitude, phase, autoReverse);
    }
}
