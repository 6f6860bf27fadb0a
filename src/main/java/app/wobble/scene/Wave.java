package app.wobble.scene;

/**
 * What drives every muscle.
 *
 * @param frequency Hz; a negative one runs backwards
 * @param amplitude scales each muscle's own
 * @param phase cycles
 * @param autoReverse whether it turns round when a particle reaches the other side wall
 */
public record Wave(double frequency, double amplitude, double phase, boolean autoReverse) {
    public static final Wave DEFAULT = new Wave(1, 1, 0, false);

    public Wave {
        Ranges.finite("frequency", frequency);
        Ranges.finite("amplitude", amplitude);
        Ranges.finite("phase", phase);
    }

    public Wave withFrequency(double frequency) {
        return new Wave(frequency, amplitude, phase, autoReverse);
    }

    public Wave withAmplitude(double amplitude) {
        return new Wave(frequency, amplitude, phase, autoReverse);
    }

    public Wave withPhase(double phase) {
        return new Wave(frequency, amplitude, phase, autoReverse);
    }

    public Wave withAutoReverse(boolean autoReverse) {
        return new Wave(frequency, amplitude, phase, autoReverse);
    }
}
