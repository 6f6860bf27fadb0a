package app.wobble.export;

import app.wobble.physics.World;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Event;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** A scene being stepped forward from its start, which fails rather than hand out a number that is not finite. */
public final class FreshRun implements Run {
    private final World world;
    private final String name;
    private final int threads;
    private final BitSet softened = new BitSet();
    private Consumer<String> warnings = warning -> {};
    private int stepped;
    private List<Hold> holds = List.of();
    private Set<String> held = Set.of();

    /** The name is what a message calls the scene. */
    public FreshRun(Scene scene, String name, int threads) {
        world = new World(scene);
        world.useThreads(threads);
        this.name = name;
        this.threads = threads;
    }

    @Override
    public int first() {
        return 0;
    }

    @Override
    public void stepTo(int number) {
        for (; stepped < number; stepped++) {
            Set<String> keys = Hold.keysAt(holds, stepped);
            if (!keys.equals(held)) {
                held = keys;
                world.control(keys, null);
            }
            world.step();
        }
    }

    @Override
    public Frame frame(int number) {
        stepTo(number);
        Frame frame = world.frame();
        for (BodyFrame body : frame.presentBodies().toList()) {
            requireFinite(body.positions());
            requireFinite(body.velocities());
        }
        warnOfSoftening(frame);
        return frame;
    }

    /** It gives no warnings again. */
    @Override
    public Run restarted() {
        return new FreshRun(world.scene(), name, threads).holding(holds);
    }

    @Override
    public void measure() {
        world.measure();
    }

    public Energy energy() {
        Energy energy = world.energy();
        if (Double.isNaN(energy.kinetic()) || Double.isNaN(energy.gravity()) || Double.isNaN(energy.elastic())) {
            throw overflow();
        }
        return energy;
    }

    /** Has it hold keys, as a person would. */
    public FreshRun holding(List<Hold> keys) {
        holds = List.copyOf(keys);
        return this;
    }

    /** Has it note events from now on. The result gives those since it was last asked. */
    public Supplier<List<Event>> watchEvents() {
        world.watchEvents();
        return world::takeEvents;
    }

    /** Has it tell, once for each body, that its springs, cells or gas run softer than designed. */
    public FreshRun warningTo(Consumer<String> listener) {
        warnings = listener;
        warnOfSoftening(world.frame());
        return this;
    }

    private void warnOfSoftening(Frame frame) {
        for (int i = 0; i < frame.bodies().size(); i++) {
            if (frame.bodies().get(i).stiffnessLimited() && !softened.get(i)) {
                softened.set(i);
                warnings.accept(
                        "in " + name + ", " + frame.scene().nameOf(i)
                                + " is too stiff for its mass, and runs softer than designed. Raise world.substeps, make it heavier, or use sticks.");
            }
        }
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
