package app.wobble.cli;

import app.wobble.io.SceneFileException;
import app.wobble.physics.World;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import java.nio.file.Path;
import java.util.Arrays;

/** A scene being stepped forward, which fails rather than hand out a number that is not finite. */
final class Run {
    private final World world;
    private final Path file;
    private int stepped;

    Run(SceneInput input, RunOptions options) throws SceneFileException {
        world = new World(input.load());
        world.useThreads(options.threads());
        file = input.file;
    }

    /** Steps on to the frame with this number, which must not lie behind. */
    Frame frame(int number) throws CommandFailure {
        for (; stepped < number; stepped++) {
            world.step();
        }
        Frame frame = world.frame();
        for (BodyFrame body : frame.bodies()) {
            requireFinite(body.positions());
            requireFinite(body.velocities());
        }
        return frame;
    }

    Energy energy() {
        return world.energy();
    }

    private void requireFinite(double[] numbers) throws CommandFailure {
        if (!Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw new CommandFailure("Cannot run " + file + ": by frame " + stepped
                    + " its numbers are too large to hold. Look for an extreme position, velocity, mass or force.");
        }
    }
}
