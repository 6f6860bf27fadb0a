package app.wobble.bench.engines;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Warms a simulation up and times it. {@code stopwatch.js} does the same under Node; keep the two alike. */
public enum Stopwatch {
    /** The stepping thread's CPU time, and the pauses in which its garbage is collected. */
    CPU,
    WALL;

    /** Six poses, ten frames apart, cover the last second. */
    private static final int POSES = 6;

    private static final int POSE_EVERY = 10;

    public Run time(Supplier<Simulation> build, Plan plan) {
        double spent = 0;
        while (spent < plan.warmUp()) {
            Run rehearsal = run(build.get(), plan.frames(), plan.warmUp() - spent);
            spent += rehearsal.mean(rehearsal.frames()) * rehearsal.frames() / 1000;
        }
        Simulation simulation = build.get();
        // The garbage of the warm-up and of building is not the run's to pay for.
        System.gc();
        return run(simulation, plan.frames(), plan.cap());
    }

    /** Gives each its fastest over the plan's rounds. */
    public List<Run> timeInTurns(List<Supplier<Simulation>> builds, Plan plan) {
        List<Run> best = new ArrayList<>();
        builds.forEach(build -> best.add(time(build, plan)));
        for (int round = 1; round < plan.rounds(); round++) {
            for (int i = 0; i < builds.size(); i++) {
                best.set(i, best.get(i).orFaster(time(builds.get(i), plan)));
            }
        }
        return best;
    }

    private Run run(Simulation simulation, int frames, double seconds) {
        List<Double> millis = new ArrayList<>();
        List<double[]> poses = new ArrayList<>();
        double total = 0;
        boolean done = false;
        while (!done) {
            double start = now();
            simulation.step();
            double took = now() - start;
            millis.add(took);
            total += took;
            done = millis.size() == frames || total >= 1000 * seconds;
            if (done || millis.size() % POSE_EVERY == 0) {
                poses.add(simulation.pose());
                if (poses.size() > POSES) {
                    poses.remove(0);
                }
            }
        }
        return new Run(millis, poses);
    }

    /** Milliseconds. */
    private double now() {
        if (this == WALL) {
            return System.nanoTime() / 1e6;
        }
        double millis = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1e6;
        for (GarbageCollectorMXBean collector : Collectors.ALL) {
            millis += (double) collector.getCollectionTime();
        }
        return millis;
    }

    /** Looked up once, since the look-up costs more than a small frame. */
    private static final class Collectors {
        static final List<GarbageCollectorMXBean> ALL = ManagementFactory.getGarbageCollectorMXBeans();
    }
}
