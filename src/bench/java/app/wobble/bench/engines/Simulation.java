package app.wobble.bench.engines;

/** A scene that is running in some engine. */
public interface Simulation {
    /** Advances by 1/60 s. */
    void step();

    /** Every particle in the scene's order, as x, y pairs in metres. */
    double[] pose();
}
