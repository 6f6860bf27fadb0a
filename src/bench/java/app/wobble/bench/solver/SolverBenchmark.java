package app.wobble.bench.solver;

import app.wobble.bench.engines.Engine;
import app.wobble.bench.engines.Launcher;
import app.wobble.bench.engines.Plan;
import app.wobble.bench.scenes.Workload;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The command that compares Wobble with its peers, and then measures it alone. */
@Command(
        name = "benchmark",
        sortOptions = false,
        description = "Times Wobble's solver, and five peers on the same scenes.")
public final class SolverBenchmark implements Callable<Integer> {
    @Option(names = "--workloads", split = ",", paramLabel = "NAME", description = "Any of ${COMPLETION-CANDIDATES}.")
    private @Nullable Set<Workload> workloads;

    @Option(names = "--engines", split = ",", paramLabel = "NAME", description = "Any of ${COMPLETION-CANDIDATES}.")
    private @Nullable Set<Engine> engines;

    @Option(
            names = "--studies",
            split = ",",
            paramLabel = "NAME",
            description = "Of Wobble alone: any of ${COMPLETION-CANDIDATES}.")
    private @Nullable Set<Study> studies;

    @Option(
            names = "--cap",
            paramLabel = "SECONDS",
            defaultValue = "30",
            description = "End a timed run after this much stepping (${DEFAULT-VALUE}).")
    private double cap;

    @Option(
            names = "--warm-up",
            paramLabel = "SECONDS",
            defaultValue = "4",
            description = "Step this long before each timed run (${DEFAULT-VALUE}).")
    private double warmUp;

    @Option(
            names = "--rounds",
            paramLabel = "COUNT",
            defaultValue = "3",
            description = "Run everything this often, in turns, and keep the fastest (${DEFAULT-VALUE}).")
    private int rounds;

    @Option(names = "--frames", paramLabel = "COUNT", description = "Run this many frames of every scene.")
    private @Nullable Integer frames;

    @Option(names = "--help", usageHelp = true, description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        Locale.setDefault(Locale.ROOT);
        System.exit(new CommandLine(new SolverBenchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws InterruptedException {
        if (!(cap > 0 && warmUp >= 0 && rounds > 0) || (frames != null && frames < 1)) {
            System.err.println("--cap, --rounds and --frames must be above 0, and --warm-up must not be below it.");
            return CommandLine.ExitCode.USAGE;
        }
        System.out.printf(
                "Java %s, %s on %s, %d cores%n",
                Runtime.version(),
                System.getProperty("os.name"),
                System.getProperty("os.arch"),
                Runtime.getRuntime().availableProcessors());
        boolean comparisonAsked = workloads != null || engines != null;
        boolean complete = true;
        if (comparisonAsked || studies == null) {
            Set<Engine> available = availableEngines();
            for (Workload workload : chosen(workloads, Workload.class)) {
                complete &= Comparison.print(workload, available, plan(workload.frames));
            }
        }
        if (!comparisonAsked || studies != null) {
            chosen(studies, Study.class).forEach(study -> study.print(plan(Study.FRAMES)));
        }
        return complete ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private Set<Engine> availableEngines() throws InterruptedException {
        Set<Engine> available = chosen(engines, Engine.class);
        if (available.stream().anyMatch(engine -> engine.needsNode)) {
            try {
                Launcher.prepareNode();
            } catch (IOException failure) {
                System.out.printf(
                        "Rapier, Box2D 3 and Matter.js are left out, so the ratios may flatter Wobble. They need Node 20 or later, with npm.%n%s%n",
                        failure.getMessage());
                available.removeIf(engine -> engine.needsNode);
            }
        }
        return available;
    }

    private Plan plan(int usualFrames) {
        return new Plan(Objects.requireNonNullElse(frames, usualFrames), warmUp, cap, rounds);
    }

    /** In the order of declaration; all of them if none was named. */
    private static <E extends Enum<E>> Set<E> chosen(@Nullable Set<E> named, Class<E> type) {
        return named == null ? EnumSet.allOf(type) : EnumSet.copyOf(named);
    }
}
