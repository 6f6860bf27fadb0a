package app.wobble.editor;

import app.wobble.playback.Playback;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Outlines;
import app.wobble.scene.frame.Topology;
import java.util.Arrays;

/** Draws the previous run's outlines under the present one, at the same time into the run. */
final class Ghost implements Overprint {
    /** Shows on a dark background and on a light one. */
    private static final int GREY = 0xff8890a0;

    /** Opacities. */
    private static final double FILL = 0.16;

    private static final double EDGE = 0.7;

    private final Playback playback;
    boolean shown;

    Ghost(Playback playback) {
        this.playback = playback;
    }

    @Override
    public void paint(Surface surface, Viewport viewport, Look look, Frame frame) {
        Frame ghost = shown ? playback.ghost().orElse(null) : null;
        if (ghost == null) {
            return;
        }
        Outlines outlines = new Outlines(ghost, viewport.scale());
        for (DirectionFrame.Copy copy : ghost.bodiesAndCopies()) {
            BodyFrame body = copy.body();
            if (body.present() && !body.body().traits().hidden()) {
                paint(
                        body,
                        Palette.mixed(Palette.colorOf(body.body(), copy.of()), GREY, 0.6),
                        outlines,
                        surface,
                        viewport,
                        look.density());
            }
        }
    }

    /** Draws the bodies that are not in the world as they would start, so that they can be found and edited. */
    static void paintAbsent(Surface surface, Viewport viewport, Look look, Frame frame) {
        Outlines outlines = new Outlines(frame, viewport.scale());
        for (int i = 0; i < frame.bodies().size(); i++) {
            BodyFrame body = frame.bodies().get(i);
            if (!body.present() && !body.body().traits().hidden()) {
                paint(body, Palette.colorOf(body.body(), i), outlines, surface, viewport, look.density());
            }
        }
    }

    private static void paint(
            BodyFrame body, int color, Outlines outlines, Surface surface, Viewport viewport, double density) {
        Topology topology = body.topology();
        for (Topology.Shell shell : topology.shells()) {
            surface.shape(
                    outlines.of(body, shell, 0).stream().map(viewport::toPixels).toList(),
                    true,
                    Palette.faded(color, FILL),
                    Palette.faded(color, EDGE),
                    1.25 * density);
        }
        if (topology.shells().isEmpty()) {
            double[] pixels = viewport.toPixels(body.positions());
            double[] radii = new double[body.particleCount()];
            Arrays.setAll(radii, i -> Math.max(body.design(i).radius() * viewport.scale(), 1.5 * density));
            surface.lines(pixels, topology.springs(), density, Palette.faded(color, EDGE / 2));
            surface.lines(pixels, topology.sticks(), 2 * density, Palette.faded(color, EDGE / 2));
            surface.discs(pixels, radii, Palette.faded(color, EDGE / 2));
        }
    }
}
