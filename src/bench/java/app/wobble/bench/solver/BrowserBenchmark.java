package app.wobble.bench.solver;

import app.wobble.game.Game;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import app.wobble.threads.Scheduler;
import app.wobble.web.Browser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Times the shipped scenes in Chromium and on the JVM, by turns, on one thread. */
public final class BrowserBenchmark {
    private static final int STEPS = 600;

    /** Passes over all the scenes. Each scene counts at its fastest, so the first warms both compilers up. */
    private static final int ROUNDS = 4;

    private BrowserBenchmark() {}

    /** The arguments are scene files. With none, it takes those in {@code scenes}. */
    public static void main(String[] arguments) throws IOException, SceneFileException {
        List<Path> files;
        try (Stream<Path> shipped = Files.list(Path.of("scenes"))) {
            files = arguments.length > 0
                    ? Stream.of(arguments).map(Path::of).toList()
                    : shipped.sorted().toList();
        }
        Path folder = Files.createTempDirectory("wobble-bench");
        double[] jvm = new double[files.size()];
        double[] chromium = new double[files.size()];
        Arrays.fill(jvm, Double.POSITIVE_INFINITY);
        Arrays.fill(chromium, Double.POSITIVE_INFINITY);
        try (Browser browser = new Browser(folder)) {
            browser.openWith("");
            for (int round = 0; round < ROUNDS; round++) {
                for (int i = 0; i < files.size(); i++) {
                    Scene scene = SceneFiles.load(files.get(i)).scene();
                    jvm[i] = Math.min(jvm[i], millisOnJvm(scene));
                    chromium[i] = Math.min(chromium[i], millisIn(browser, scene));
                }
            }
        } finally {
            try (Stream<Path> left = Files.walk(folder)) {
                left.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
            }
        }
        System.out.println("| Scene | JVM, ms a step | Chromium, ms a step | Ratio |\n|---|---:|---:|---:|");
        for (int i = 0; i < files.size(); i++) {
            print(String.valueOf(files.get(i).getFileName()), jvm[i], chromium[i]);
        }
        print("All", Arrays.stream(jvm).sum(), Arrays.stream(chromium).sum());
    }

    private static double millisOnJvm(Scene scene) {
        Game game = new Game(scene, Scheduler.SERIAL);
        long start = System.nanoTime();
        for (int i = 0; i < STEPS; i++) {
            game.step();
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static double millisIn(Browser browser, Scene scene) {
        return browser.number("""
                const game = await api.loadGame(new Blob([given[0]])), start = performance.now();
                for (let i = 0; i < given[1]; i++) game.step();
                return performance.now() - start;
                """, SceneFiles.text(scene), STEPS);
    }

    private static void print(String name, double jvm, double chromium) {
        System.out.printf(
                Locale.ROOT, "| %s | %.3f | %.3f | %.1f |%n", name, jvm / STEPS, chromium / STEPS, chromium / jvm);
    }
}
