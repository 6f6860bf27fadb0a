package app.wobble.editor;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.render.Viewport;
import org.jspecify.annotations.Nullable;

/** Which part of the world the canvas shows. A fitted view stays fitted as the canvas is resized. */
public final class Camera {
    /** How far it zooms from the fitted view, either way. */
    private static final double ZOOM_RANGE = 1000;

    private Viewport viewport = new Viewport(Vec2.ZERO, 50, 800, 600);
    private double fittedScale = viewport.scale();
    private @Nullable Box fitted;

    /** In points, which are pixels on an ordinary screen. */
    public Viewport viewport() {
        return viewport;
    }

    /** How far apart two places of the world are on the canvas. */
    public double pointsBetween(Vec2 one, Vec2 other) {
        return one.distanceTo(other) * viewport.scale();
    }

    public void fit(Box region) {
        fitted = region;
        viewport = Viewport.fitting(region, viewport.width(), viewport.height());
        fittedScale = viewport.scale();
    }

    public void resize(double width, double height) {
        viewport = new Viewport(viewport.center(), viewport.scale(), Math.max(1, width), Math.max(1, height));
        if (fitted != null) {
            fit(fitted);
        }
    }

    /** Zooms in by a factor, keeping what is under this point of the canvas there. */
    public void zoom(Vec2 pixel, double factor) {
        double scale = Numbers.clamp(viewport.scale() * factor, fittedScale / ZOOM_RANGE, fittedScale * ZOOM_RANGE);
        show(viewport.toWorld(pixel).toward(viewport.center(), viewport.scale() / scale), scale);
    }

    /** Drags the picture along by this many points. */
    public void pan(Vec2 pixels) {
        show(viewport.center().plus(new Vec2(-pixels.x(), pixels.y()).times(1 / viewport.scale())), viewport.scale());
    }

    private void show(Vec2 center, double scale) {
        fitted = null;
        viewport = new Viewport(center, scale, viewport.width(), viewport.height());
    }
}
