package app.wobble.playback;

import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.frame.Frame;
import java.util.Optional;

/**
 * All that is known of a world outside the thread that runs it.
 *
 * @param earlier the frame before the latest step
 */
record Snapshot(Frame earlier, Frame latest, Optional<Vec2> heldPoint, int substeps) {
    static Snapshot of(World world) {
        Frame frame = world.frame();
        return new Snapshot(frame, frame, world.heldPoint(), world.substeps());
    }

    Snapshot after(Input input, World world) {
        return new Snapshot(
                input instanceof Input.Step ? latest : earlier,
                input.changesFrame() ? world.frame() : latest,
                world.heldPoint(),
                world.substeps());
    }
}
