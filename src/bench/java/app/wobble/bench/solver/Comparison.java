package app.wobble.bench.solver;

import app.wobble.bench.engines.Engine;
import app.wobble.bench.engines.Launcher;
import app.wobble.bench.engines.Plan;
import app.wobble.bench.engines.Run;
import app.wobble.bench.scenes.Workload;
import java.io.IOException;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs one workload in each engine, and prints a table of time, quality and ratio. */
final class Comparison {
    private static final String ROW = "| %-12s | %12s | %12s | %8s | %-50s |%n";

    private Comparison() {}

    /** Returns whether every engine ran. Wobble must come first in the set, so that rows can be printed as they end. */
    static boolean print(Workload workload, Set<Engine> engines, Plan plan) throws InterruptedException {
        System.out.printf("%n%s%n%n", workload.title);
        System.out.printf(ROW, "Engine", "CPU ms/frame", "Frames", "/ Wobble", "Quality");
        System.out.printf(ROW, "---", "---:", "---:", "---:", "---");
        Map<Engine, Run> runs = new EnumMap<>(Engine.class);
        boolean complete = true;
        for (Engine engine : engines) {
            // With no soft body in the scene, the two settings of Rapier are the same.
            if (engine == Engine.RAPIER_LEAN && workload == Workload.HEAP && runs.containsKey(Engine.RAPIER)) {
                continue;
            }
            try {
                Run run = Launcher.run(engine, workload, plan);
                runs.put(engine, run);
                System.out.printf(
                        ROW,
                        engine.title,
                        String.format("%.2f", run.mean(run.frames())),
                        run.frames() < plan.frames() ? "capped: " + run.frames() : run.frames(),
                        ratio(run, runs.get(Engine.WOBBLE)),
                        workload.quality(run.poses()));
            } catch (IOException failure) {
                complete = false;
                System.out.printf(ROW, engine.title, "", "", "", "failed: " + failure.getMessage());
            }
        }
        Run wobble = runs.remove(Engine.WOBBLE);
        // Lean Rapier gives up quality for speed, so it is shown but is not one of the peers at their own settings.
        runs.remove(Engine.RAPIER_LEAN);
        if (wobble != null) {
            printVerdict(wobble, runs);
        }
        return complete;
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
