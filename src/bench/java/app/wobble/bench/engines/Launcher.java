package app.wobble.bench.engines;

import app.wobble.bench.scenes.Workload;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Gives each run a process of its own, so that none inherits another's compiled code or garbage. */
public final class Launcher {
    private static final Path NODE_FOLDER = Path.of("src", "bench", "node");
    private static final ObjectMapper JSON = new ObjectMapper();

    private Launcher() {}

    /** Checks for Node, and installs the locked packages unless they are in place. */
    public static void prepareNode() throws IOException, InterruptedException {
        execute(List.of("node", "--version"), new byte[0]);
        Path installed = NODE_FOLDER.resolve("node_modules/.package-lock.json");
        Path lock = NODE_FOLDER.resolve("package-lock.json");
        if (!Files.exists(installed)
                || Files.getLastModifiedTime(installed).compareTo(Files.getLastModifiedTime(lock)) < 0) {
            String npm = System.getProperty("os.name").startsWith("Windows") ? "npm.cmd" : "npm";
            execute(
                    List.of(npm, "ci", "--prefix", NODE_FOLDER.toString(), "--ignore-scripts", "--no-audit"),
                    new byte[0]);
        }
    }

    public static Run run(Engine engine, Workload workload, Plan plan) throws IOException, InterruptedException {
        List<String> command = engine.needsNode ? nodeCommand(engine) : javaCommand(engine, workload);
        Object input = engine.needsNode ? Map.of("plan", plan, "blueprint", Blueprint.of(workload.scene())) : plan;
        return JSON.readValue(execute(command, JSON.writeValueAsBytes(input)), Run.class);
    }

    private static List<String> nodeCommand(Engine engine) {
        return List.of(
                "node",
                "--single-threaded-gc",
                "--expose-gc",
                // Optimises WebAssembly at once. Otherwise a short warm-up leaves Rapier in its slow first tier.
                "--no-liftoff",
                NODE_FOLDER.resolve("runner.js").toString(),
                engine.name().toLowerCase(Locale.ROOT));
    }

    private static List<String> javaCommand(Engine engine, Workload workload) {
        return List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-Xms1g",
                "-classpath",
                System.getProperty("java.class.path"),
                JvmRunner.class.getName(),
                engine.name(),
                workload.name());
    }

    private static byte[] execute(List<String> command, byte[] input) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            try (OutputStream stream = process.getOutputStream()) {
                stream.write(input);
            }
            byte[] output = process.getInputStream().readAllBytes();
            if (process.waitFor() != 0) {
                throw new IOException(command.get(0) + " ended with status " + process.exitValue());
            }
            return output;
        } finally {
            process.destroy();
        }
    }
}
