package app.wobble.bench.solver;

import app.wobble.bench.engines.Plan;
import app.wobble.bench.engines.Run;
import app.wobble.bench.engines.Stopwatch;
import app.wobble.bench.engines.WobbleSimulation;
import app.wobble.bench.scenes.Scenes;
import app.wobble.bench.scenes.Workload;
import app.wobble.physics.World;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;

/** The measurements of Wobble alone. Each prints a table. */
enum Study {
    THREADS,
    SCALING,
    ALLOCATION,
    SLEEP;

    /** Five seconds take every scene through its fall and its landing. */
    static final int FRAMES = 300;

    /** Seconds of the scene's time that a pile is given to fall asleep. */
    private static final int BEDTIME = 60;

    void print(Plan plan) {
        switch (this) {
            case THREADS -> {
                heading(
                        "One thread against two",
                        "1: wall ms/frame",
                        "2: wall ms/frame",
                        "Speed-up",
                        "Frames",
                        "Result");
                threads(Workload.HEAP.title, Workload.HEAP.scene(), plan);
                threads("Cluster of 1,000, 499,500 springs", Scenes.cluster(1000), plan);
            }
            case SCALING -> {
                heading("Ten times the scene", "CPU ms/frame", "Time ratio", "Frames", "MB", "Memory ratio");
                scaling("100 and 1,000 jellies", Scenes.jellies(10), Scenes.jellies(100), plan);
                scaling("10,000 and 100,000 balls", Scenes.balls(10_000), Scenes.balls(100_000), plan);
            }
            case ALLOCATION -> {
                heading("Allocation once settled", "1 thread: B/frame", "2 threads: B/frame");
                for (Workload workload : Workload.values()) {
                    Scene scene = workload.scene();
                    row(
                            workload.title,
                            Memory.allocatedPerFrame(scene, 1, plan.frames()),
                            Memory.allocatedPerFrame(scene, 2, plan.frames()));
                }
            }
            case SLEEP -> {
                heading("A sleeping scene", "Asleep after", "Microseconds/frame");
                sleep(Workload.JELLIES, plan);
                sleep(Workload.HEAP, plan);
            }
        }
    }

    private static void threads(String title, Scene scene, Plan plan) {
        List<Run> runs = Stopwatch.WALL.timeInTurns(
                List.of(() -> new WobbleSimulation(scene, 1), () -> new WobbleSimulation(scene, 2)), plan);
        Run one = runs.get(0);
        Run two = runs.get(1);
        int frames = one.sharedFrames(two);
        String result = "capped";
        if (one.frames() == two.frames()) {
            boolean same = Arrays.deepEquals(one.poses().toArray(), two.poses().toArray());
            result = same ? "equal to the bit" : "DIFFERENT";
        }
        row(title, figure(one.mean(frames)), figure(two.mean(frames)), figure(one.over(two)), frames, result);
    }

    private static void scaling(String title, Scene small, Scene large, Plan plan) {
        List<Run> runs = Stopwatch.CPU.timeInTurns(
                List.of(() -> new WobbleSimulation(small, 1), () -> new WobbleSimulation(large, 1)), plan);
        Run few = runs.get(0);
        Run many = runs.get(1);
        int frames = few.sharedFrames(many);
        double light = Memory.retainedMegabytes(small, frames);
        double heavy = Memory.retainedMegabytes(large, frames);
        row(
                title,
                figure(few.mean(frames)) + ", " + figure(many.mean(frames)),
                figure(many.over(few)),
                frames,
                figure(light) + ", " + figure(heavy),
                figure(heavy / light));
    }

    private static void sleep(Workload workload, Plan plan) {
        Scene scene = workload.scene();
        World world = new World(scene.withSettings(scene.settings().withSleep(true)));
        world.useThreads(1);
        long deadline = System.nanoTime() + (long) (1e9 * plan.cap());
        int seconds = 0;
        while (!world.frame().bodies().stream().allMatch(BodyFrame::asleep)) {
            if (seconds == BEDTIME || System.nanoTime() - deadline > 0) {
                row(workload.title, "awake at " + seconds + " s", "");
                return;
            }
            millisPerFrame(world, Frame.PER_SECOND);
            seconds++;
        }
        // A sleeping frame is too short to time alone. The first batch warms the code up.
        millisPerFrame(world, 20 * plan.frames());
        row(workload.title, seconds + " s", figure(1000 * millisPerFrame(world, 20 * plan.frames())));
    }

    private static double millisPerFrame(World world, int frames) {
        long start = System.nanoTime();
        for (int i = 0; i < frames; i++) {
            world.step();
        }
        return (System.nanoTime() - start) / 1e6 / frames;
    }

    private static void heading(String title, String... columns) {
        System.out.printf("%n%s%n%n", title);
        row("Scene", (Object[]) columns);
        row("---", Arrays.stream(columns).map(column -> "---:").toArray());
    }

    private static void row(String scene, Object... cells) {
        System.out.printf("| %-33s |", scene);
        List.of(cells).forEach(cell -> System.out.printf(" %18s |", cell));
        System.out.println();
    }

    private static String figure(double value) {
        return String.format("%.2f", value);
    }
}
