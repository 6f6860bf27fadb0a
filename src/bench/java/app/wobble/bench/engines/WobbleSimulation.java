package app.wobble.bench.engines;

import app.wobble.physics.World;
import app.wobble.scene.Scene;
import java.util.Arrays;

/** Wobble as it comes, but for the number of threads. */
public final class WobbleSimulation implements Simulation {
    private final World world;

    public WobbleSimulation(Scene scene, int threads) {
        world = new World(scene);
        world.useThreads(threads);
    }

    @Override
    public void step() {
        world.step();
    }

    @Override
    public double[] pose() {
        return world.frame().bodies().stream()
                .flatMapToDouble(body -> Arrays.stream(body.positions()))
                .toArray();
    }
}
