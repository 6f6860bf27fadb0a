package app.wobble.bench.engines;

import app.wobble.bench.scenes.Workload;
import app.wobble.scene.Scene;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.function.Supplier;

/** The process in which a Java engine runs one workload. It reads a plan as JSON, and prints a run. */
public final class JvmRunner {
    private JvmRunner() {}

    /** Takes the names of an engine and of a workload. */
    public static void main(String[] arguments) throws IOException {
        ObjectMapper json = new ObjectMapper();
        Engine engine = Engine.valueOf(arguments[0]);
        Scene scene = Workload.valueOf(arguments[1]).scene();
        Supplier<Simulation> build = switch (engine) {
            case WOBBLE -> () -> new WobbleSimulation(scene, 1);
            case JBOX2D -> () -> new JBox2dSimulation(Blueprint.of(scene));
            case DYN4J -> () -> new Dyn4jSimulation(Blueprint.of(scene));
            case RAPIER, RAPIER_LEAN, BOX2D, MATTER ->
                throw new IllegalArgumentException(engine.title + " runs under Node");
        };
        json.writeValue(System.out, Stopwatch.CPU.time(build, json.readValue(System.in, Plan.class)));
    }
}
