package app.wobble.ui;

import app.wobble.playback.Playback;
import app.wobble.render.Framing;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Viewport;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.files.Examples;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * Reads, draws and steps the welcome scene once while JavaFX starts. Most of a start is the loading of classes, and
 * this moves Wobble's own to another core.
 */
final class Rehearsal {
    /** Pixels. */
    private static final int SIDE = 200;

    private static final CompletableFuture<Optional<Frame>> OPENING = new CompletableFuture<>();

    private Rehearsal() {}

    static void begin() {
        Background.start("Rehearsal", Rehearsal::run);
    }

    /** Waits for the welcome scene's first frame. There is none if it failed, which opening it will then report. */
    static Optional<Frame> opening() {
        return OPENING.join();
    }

    private static void run() {
        try {
            Playback playback = new Playback(Examples.WELCOME.load(), System::nanoTime, null, failure -> {});
            Frame frame = playback.latest();
            Viewport viewport = Viewport.fitting(Framing.contentOf(frame), SIDE, SIDE);
            new ScenePainter(new RasterSurface(SIDE, SIDE), viewport, Look.DEFAULT).paint(frame);
            OPENING.complete(Optional.of(frame));
            playback.stepOnce();
        } finally {
            OPENING.complete(Optional.empty());
        }
    }
}
