package app.wobble.ui;

import app.wobble.playback.Playback;
import app.wobble.render.Framing;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Viewport;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.files.Examples;

/**
 * Reads, steps and draws the welcome scene once while JavaFX starts. Most of a start is the loading of classes, and
 * this moves Wobble's own to another core.
 */
final class Rehearsal {
    /** Pixels. */
    private static final int SIDE = 200;

    private Rehearsal() {}

    static void begin() {
        Background.start("Rehearsal", Rehearsal::run);
    }

    private static void run() {
        Playback playback = new Playback(Examples.WELCOME.load(), System::nanoTime, null, failure -> {});
        playback.stepOnce();
        Frame frame = playback.latest();
        Viewport viewport = Viewport.fitting(Framing.contentOf(frame), SIDE, SIDE);
        new ScenePainter(new RasterSurface(SIDE, SIDE), viewport, Look.DEFAULT).paint(frame);
    }
}
