package app.wobble.scene;

/**
 * Makes a spring's rest length follow the world's wave.
 *
 * @param amplitude share of the length
 * @param phase cycles
 */
public record Muscle(double amplitude, double phase) {

    public Muscle {
        Ranges.finite("amplitude", amplitude);
        Ranges.finite("phase", phase);
    }

    public static Muscle of(double amplitude, double phase) {
        return new Muscle(amplitude, phase);
    }

    public Muscle withAmplitude(double amplitude) {
        return new Muscle(amplitude, phase);
    }

    public Muscle withPhase(double phase) {
        return new Muscle(amplitude, phase);
    }
}
