package app.wobble.bench.solver;

import app.wobble.bench.engines.Engine;
import app.wobble.bench.engines.Launcher;
import app.wobble.bench.engines.Plan;
import app.wobble.bench.engines.Run;
import app.wobble.bench.scenes.Workload;
import java.io.IOException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs one workload in each engine, and prints a table of time, quality and ratio. */
final class Comparison {
    private static final String ROW = "| %-12s | %12s | %12s | %8s | %-50s |%n";

    private Comparison() {}

    /** Returns whether every engine ran. */
    static boolean print(Workload workload, Set<Engine> engines, Plan plan) throws InterruptedException {
        System.out.printf("%n%s%n%n", workload.title);
        Set<Engine> running = new LinkedHashSet<>(engines);
        // With no soft body in the scene, the two settings of Rapier are the same.
        if (workload == Workload.HEAP && engines.contains(Engine.RAPIER)) {
            running.remove(Engine.RAPIER_LEAN);
        }
        Map<Engine, Run> runs = new EnumMap<>(Engine.class);
        boolean complete = true;
        for (int round = 0; round < plan.rounds(); round++) {
            for (Engine engine : List.copyOf(running)) {
                try {
                    Run run = Launcher.run(engine, workload, plan);
                    runs.merge(engine, run, Run::orFaster);
                    if (run.frames() < plan.frames() / 2) {
                        // It is too slow for a second round to matter.
                        running.remove(engine);
                    }
                } catch (IOException failure) {
                    complete = false;
                    running.remove(engine);
                    System.out.printf("%s failed: %s%n%n", engine.title, failure.getMessage());
                }
            }
        }
        printTable(workload, runs, plan);
        Run wobble = runs.remove(Engine.WOBBLE);
        // Lean Rapier gives up quality for speed, so it is shown but is not one of the peers at their own settings.
        runs.remove(Engine.RAPIER_LEAN);
        if (wobble != null) {
            printVerdict(wobble, runs);
        }
        return complete;
    }

    private static void printTable(Workload workload, Map<Engine, Run> runs, Plan plan) {
        System.out.printf(ROW, "Engine", "CPU ms/frame", "Frames", "/ Wobble", "Quality");
        System.out.printf(ROW, "---", "---:", "---:", "---:", "---");
        runs.forEach((engine, run) -> System.out.printf(
                ROW,
                engine.title,
                String.format("%.2f", run.mean(run.frames())),
                run.frames() < plan.frames() ? "capped: " + run.frames() : run.frames(),
                ratio(run, runs.get(Engine.WOBBLE)),
                workload.quality(run.poses())));
    }

    private static String ratio(Run run, @Nullable Run wobble) {
        return wobble == null ? "" : String.format("%.2f", run.over(wobble));
    }

    private static void printVerdict(Run wobble, Map<Engine, Run> peers) {
        peers.entrySet().stream()
                .min(Comparator.comparingDouble(peer -> peer.getValue().over(wobble)))
                .ifPresent(fastest -> System.out.printf(
                        "%nWobble runs at %.2f times the speed of the fastest peer at its defaults, %s, over the first %d frames.%n",
                        fastest.getValue().over(wobble),
                        fastest.getKey().title,
                        wobble.sharedFrames(fastest.getValue())));
    }
}
