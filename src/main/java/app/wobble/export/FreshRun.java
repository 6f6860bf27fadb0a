package app.wobble.export;

import app.wobble.physics.World;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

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
        Energy energy = world.energy();
        if (Double.isNaN(energy.total())) {
            throw overflow();
        }
        return energy;
    }

    /** One sentence for each body whose springs or gas are too stiff for the step, and so run softer than designed. */
    public List<String> warnings() {
        List<BodyFrame> bodies = world.frame().bodies();
        return IntStream.range(0, bodies.size())
                .filter(i -> bodies.get(i).stiffnessLimited())
                .mapToObj(
                        i -> "in " + name + ", " + world.scene().nameOf(i)
                                + " is too stiff for its mass, and runs softer than designed. Raise world.substeps, make it heavier, or use sticks.")
                .toList();
    }

    private void requireFinite(double[] numbers) {
        if (!Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw overflow();
        }
    }

    private RunFailure overflow() {
        return new RunFailure("Cannot run " + name + ": by frame " + stepped
                + " its numbers are too large to hold. Look for an extreme position, velocity, mass or force.");
    }
}
