package app.wobble.ui;

import app.wobble.bench.scenes.Scenes;
import app.wobble.bench.scenes.Workload;
import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.inspector.Inspector;
import app.wobble.scene.Scene;
import app.wobble.ui.files.FxDialogs;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;

/** Measures the real window in the software pipeline. It is in this package because the window is not public. */
public final class WindowBenchmark {
    /** Seconds. */
    private static final double WARM_UP = 4;

    private static final double MEASURED = 4;

    /** The fewest particles that have 100,000 pairs. */
    private static final int SLIDER_PARTICLES = 448;

    private final Editor editor;

    private WindowBenchmark(Editor editor) {
        this.editor = editor;
    }

    /** The arguments name the trials to run: a workload, {@code tearing}, {@code slider} or {@code idle}. With none, all run. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        List<String> known = new ArrayList<>(
                Arrays.stream(Workload.values()).map(WindowBenchmark::name).toList());
        known.addAll(List.of("tearing", "slider", "idle"));
        List<String> trials = arguments.length == 0 ? known : List.of(arguments);
        if (!known.containsAll(trials)) {
            System.err.println("The trials are " + String.join(", ", known) + ".");
            System.exit(2);
        }
        System.setProperty("prism.order", "sw");
        Launcher.hushClassPathWarning();
        Path data = Files.createTempDirectory("wobble-bench");
        Platform.startup(() -> {});
        try {
            new WindowBenchmark(onUi(() -> openWindow(data))).run(trials);
        } finally {
            Platform.exit();
            try (Stream<Path> left = Files.walk(data)) {
                left.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
    }

    private static Editor openWindow(Path data) {
        Stage stage = new Stage();
        MainWindow window = new MainWindow(stage, new FxDialogs(stage), data);
        window.show();
        return window.editor();
    }

    private void run(List<String> trials) throws InterruptedException {
        System.out.println("| Scene | Frames a second | Longest frame, ms | UI thread, CPU ms a frame"
                + " | Render thread, CPU ms a frame | Real speed |\n|---|---|---|---|---|---|");
        for (Workload workload : Workload.values()) {
            if (trials.contains(name(workload))) {
                play(workload.title, workload.scene());
            }
        }
        if (trials.contains("tearing")) {
            play("Sheet of 3,111 particles, tearing", Scenes.tearingSheet());
        }
        if (trials.contains("slider")) {
            Control.Knob stiffness = stiffnessKnob();
            play(
                    "Stiffness dragged on 100,128 springs",
                    Scenes.cluster(SLIDER_PARTICLES),
                    seconds -> stiffness.set().accept(30_000 + 20_000 * Math.sin(3 * seconds)));
        }
        if (trials.contains("idle")) {
            idle();
        }
    }

    /** As when the pointer moves: every frame is drawn, whether or not the solver has a new one. */
    private void play(String title, Scene scene) {
        play(title, scene, seconds -> editor.changed());
    }

    private void play(String title, Scene scene, DoubleConsumer eachFrame) {
        open(scene, true);
        frames(WARM_UP, eachFrame);
        double ui = cpuMillis("JavaFX Application Thread");
        double render = cpuMillis("QuantumRenderer");
        double simulated = onUi(() -> editor.frame().time());
        List<Double> gaps = frames(MEASURED, eachFrame);
        double seconds = gaps.stream().mapToDouble(gap -> gap).sum();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.1f | %.0f | %.1f | %.1f | %.2f |%n",
                title,
                gaps.size() / seconds,
                1000 * gaps.stream().mapToDouble(gap -> gap).max().orElse(0),
                (cpuMillis("JavaFX Application Thread") - ui) / gaps.size(),
                (cpuMillis("QuantumRenderer") - render) / gaps.size(),
                (onUi(() -> editor.frame().time()) - simulated) / seconds);
    }

    private void idle() throws InterruptedException {
        open(Workload.JELLIES.scene(), false);
        Thread.sleep((long) (1000 * WARM_UP));
        Duration before = processCpu();
        Thread.sleep((long) (1000 * MEASURED));
        System.out.printf(
                Locale.ROOT,
                "%nPaused and untouched: %.1f%% of one core%n",
                processCpu().minus(before).toMillis() / (10 * MEASURED));
    }

    private void open(Scene scene, boolean playing) {
        onUi(() -> {
            editor.open(scene, "Benchmark", null);
            editor.setPlaying(playing);
            return editor;
        });
    }

    private Control.Knob stiffnessKnob() {
        return Inspector.sections(editor, Optional::empty).stream()
                .flatMap(section -> section.controls().stream())
                .filter(control -> control.label().equals("Stiffness"))
                .map(control -> (Control.Knob) ((Control.Directed) control).number())
                .findFirst()
                .orElseThrow();
    }

    /** The seconds between pulses. A pulse waits for the one before it to be rendered, so each is a frame. */
    private static List<Double> frames(double seconds, DoubleConsumer eachFrame) {
        CompletableFuture<List<Double>> done = new CompletableFuture<>();
        Platform.runLater(() -> new AnimationTimer() {
            private final List<Double> gaps = new ArrayList<>();
            private double passed;
            private long last;

            @Override
            public void handle(long pulse) {
                long now = System.nanoTime();
                if (last != 0) {
                    gaps.add((now - last) / 1e9);
                    passed += (now - last) / 1e9;
                }
                last = now;
                eachFrame.accept(passed);
                if (passed >= seconds) {
                    stop();
                    done.complete(gaps);
                }
            }
        }.start());
        return done.join();
    }

    private static double cpuMillis(String threadName) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(threadName))
                .mapToDouble(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()) / 1e6)
                .sum();
    }

    private static Duration processCpu() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }

    private static String name(Workload workload) {
        return workload.name().toLowerCase(Locale.ROOT);
    }

    private static <T> T onUi(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
