package app.wobble.export;

import app.wobble.physics.World;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;

/** A scene being stepped forward from its start, which fails rather than hand out a number that is not finite. */
public final class FreshRun implements Run {
    private final World world;
    private final String name;
    private int stepped;

    /** The name is what a message calls the scene. */
    public FreshRun(Scene scene, String name, int threads) {
        world = new World(scene);
        world.useThreads(threads);
        this.name = name;
    }

    @Override
    public int first() {
        return 0;
    }

    @Override
    public void stepTo(int number) {
        for (; stepped < number; stepped++) {
            world.step();
        }
    }

    @Override
    public Frame frame(int number) {
        stepTo(number);
        Frame frame = world.frame();
        for (BodyFrame body : frame.bodies()) {
            requireFinite(body.positions());
            requireFinite(body.velocities());
        }
        return frame;
    }

    public Energy energy() {
        return world.energy();
    }

    private void requireFinite(double[] numbers) {
        if (!Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw new RunFailure("Cannot run " + name + ": by frame " + stepped
                    + " its numbers are too large to hold. Look for an extreme position, velocity, mass or force.");
        }
    }
}
