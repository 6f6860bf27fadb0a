package app.wobble.bench.solver;

import static app.wobble.bench.solver.Table.figure;
import static app.wobble.bench.solver.Table.heading;
import static app.wobble.bench.solver.Table.row;

import app.wobble.bench.engines.Plan;
import app.wobble.bench.engines.Run;
import app.wobble.bench.engines.Simulation;
import app.wobble.bench.engines.Stopwatch;
import app.wobble.bench.engines.WobbleSimulation;
import app.wobble.bench.scenes.Piles;
import app.wobble.bench.scenes.Quality;
import app.wobble.bench.scenes.Scenes;
import app.wobble.bench.scenes.Workload;
import app.wobble.physics.World;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The measurements of Wobble alone. Each prints a table. */
enum Study {
    THREADS,
    SCALING,
    TEARING,
    SOLIDS,
    CRATES,
    ALLOCATION,
    SLEEP,
    EDITS;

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
                for (Workload pile : List.of(
                        Workload.JELLIES, Workload.HEAP, Workload.CLUSTERS, Workload.MESHES, Workload.STIRRED)) {
                    threads(pile.title, pile.scene(), plan);
                }
                threads("Cluster of 1,000, 499,500 springs", Scenes.cluster(1000), plan);
            }
            case SCALING -> {
                heading("Ten times the scene", "CPU ms/frame", "Time ratio", "Frames", "MB", "Memory ratio");
                scaling("100 and 1,000 jellies", Scenes.jellies(10), Scenes.jellies(100), plan);
                scaling("10,000 and 100,000 balls", Scenes.balls(10_000), Scenes.balls(100_000), plan);
                scaling("150 and 1,500 clusters", Piles.clusters(15), Piles.clusters(150), plan);
            }
            case TEARING -> tearing(plan);
            case SOLIDS -> solids(plan);
            case CRATES -> crates(plan);
            case ALLOCATION -> {
                heading("Allocation once settled", "1 thread: B/frame", "2 threads: B/frame");
                // A stirred heap never settles.
                for (Workload workload : EnumSet.complementOf(EnumSet.of(Workload.STIRRED))) {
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
            case EDITS -> Edits.print(plan);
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
        List<Run> runs = onOneThread(plan, small, large);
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

    private static void tearing(Plan plan) {
        heading(
                "A sheet, whole and while it tears",
                "CPU ms/frame",
                "Time ratio",
                "Frames",
                "Longest frame, ms",
                "Particles");
        List<Run> runs = onOneThread(plan, Scenes.sheet(), Scenes.tearingSheet());
        // A tear splits particles, so their number shows how far it got.
        sideBySide(
                List.of("Whole", "Tearing"),
                runs,
                run -> List.of(figure(Collections.max(run.millis())), run.lastPose().length / 2));
    }

    private static void solids(Plan plan) {
        heading(
                "The pile of meshes, as springs and as solids",
                "CPU ms/frame",
                "Time ratio",
                "Frames",
                "Mean height, m",
                "Quality");
        List<Run> runs = onOneThread(plan, Piles.meshes(), Piles.solids());
        sideBySide(
                List.of("Springs", "Solids"),
                runs,
                run -> List.of(figure(Quality.height(run.lastPose())), Workload.MESHES.quality(run.poses())));
    }

    private static void crates(Plan plan) {
        heading("Rigid bodies, awake", "CPU ms/frame", "Real speed", "Frames", "Quality");
        Scene scene = Piles.crates();
        Run run = onOneThread(plan, scene).get(0);
        double millis = run.mean(run.frames());
        row(
                "Pile of 1,000 crates",
                figure(millis),
                figure(1000 / (millis * Frame.PER_SECOND)),
                run.frames(),
                Quality.tangles(scene.bodies(), run.lastPose()));
    }

    private static List<Run> onOneThread(Plan plan, Scene... scenes) {
        return Stopwatch.CPU.timeInTurns(
                Stream.of(scenes)
                        .<Supplier<Simulation>>map(scene -> () -> new WobbleSimulation(scene, 1))
                        .toList(),
                plan);
    }

    /** A row for each run: its time, that over the first run's, its frames, and then more cells. */
    private static void sideBySide(List<String> titles, List<Run> runs, Function<Run, List<Object>> more) {
        for (int i = 0; i < runs.size(); i++) {
            Run run = runs.get(i);
            Stream<Object> times =
                    Stream.of(figure(run.mean(run.frames())), figure(run.over(runs.get(0))), run.frames());
            row(titles.get(i), Stream.concat(times, more.apply(run).stream()).toArray());
        }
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
}
