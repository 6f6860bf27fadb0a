package app.wobble.bench.engines;

/**
 * How long a run is.
 *
 * @param frames how many are timed, unless the cap comes first
 * @param warmUp seconds spent first on worlds that are thrown away
 * @param cap seconds of stepping after which the run ends early
 * @param rounds how often the things that are compared take turns to run
 */
public record Plan(int frames, double warmUp, double cap, int rounds) {}
