package app.wobble.bench.solver;

import app.wobble.bench.engines.Simulation;
import app.wobble.bench.engines.WobbleSimulation;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.Arrays;

/** Measures what a world keeps on the heap, and what it throws away. */
final class Memory {
    private static final ThreadMXBean THREADS = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    private Memory() {}

    /** What the world holds after so many frames, apart from its scene. */
    static double retainedMegabytes(Scene scene, int frames) {
        long before = liveBytes();
        Simulation simulation = new WobbleSimulation(scene, 1);
        try {
            step(simulation, frames);
            return (liveBytes() - before) / 1e6;
        } finally {
            Reference.reachabilityFence(simulation);
        }
    }

    /** Bytes, on all threads together, in the two seconds that follow so many frames. */
    static long allocatedPerFrame(Scene scene, int threads, int settlingFrames) {
        Simulation simulation = new WobbleSimulation(scene, threads);
        step(simulation, settlingFrames);
        int frames = 2 * Frame.PER_SECOND;
        long self = Thread.currentThread().getId();
        long[] others = Arrays.stream(THREADS.getAllThreadIds())
                .filter(id -> id != self)
                .toArray();
        long[] othersBefore = THREADS.getThreadAllocatedBytes(others);
        // This thread is read apart and innermost, because reading the others allocates.
        long before = THREADS.getCurrentThreadAllocatedBytes();
        step(simulation, frames);
        long bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
        long[] othersAfter = THREADS.getThreadAllocatedBytes(others);
        for (int i = 0; i < others.length; i++) {
            // A thread that has ended reads as -1.
            bytes += Math.max(0, othersAfter[i] - othersBefore[i]);
        }
        return (bytes + frames - 1) / frames;
    }

    private static void step(Simulation simulation, int frames) {
        for (int i = 0; i < frames; i++) {
            simulation.step();
        }
    }

    private static long liveBytes() {
        long least = Long.MAX_VALUE;
        // The serial collector, which a small machine gets, leaves some garbage in place three times out of four.
        for (int i = 0; i < 4; i++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
