package app.wobble.playback;

import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Optional;

/**
 * All that is known of a timeline outside the thread that runs it.
 *
 * @param earlier the frame before the latest step
 * @param previousRun the frames of the run that a reset or a branch replaced
 */
record Snapshot(Frame earlier, Frame latest, Optional<Vec2> heldPoint, int substeps, List<Frame> previousRun) {}
