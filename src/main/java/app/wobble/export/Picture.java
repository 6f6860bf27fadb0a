package app.wobble.export;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Annotations;
import app.wobble.instruments.Annotator;
import app.wobble.render.Framing;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Theme;
import app.wobble.render.Viewport;
import app.wobble.render.surface.RasterSurface;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Rgba;
import app.wobble.scene.frame.Frame;
import org.jspecify.annotations.Nullable;

/**
 * How to draw a frame for a file.
 *
 * @param size in pixels
 * @param region m: shown whole and centred, with more around it where the picture's proportions differ
 * @param follows whether the region travels with the body that the scene's view follows
 * @param look what is drawn, and on what
 * @param backdrop an opaque colour that takes the place of the background, the grid and the walls
 * @param annotations what is drawn over the scene, and beside it
 */
public record Picture(
        PictureSize size,
        Box region,
        boolean follows,
        Look look,
        @Nullable Rgba backdrop,
        Annotations annotations) {
    /** With no annotations. */
    public Picture(PictureSize size, Box region, boolean follows, Look look, @Nullable Rgba backdrop) {
        this(size, region, follows, look, backdrop, Annotations.NONE);
    }

    public Picture withRegion(Box shown, boolean travels) {
        return new Picture(size, shown, travels, look, backdrop, annotations);
    }

    public Picture withAnnotations(Annotations shown) {
        return new Picture(size, region, follows, look, backdrop, shown);
    }

    /** With other pixels, of which there are so many to a point. */
    public Picture resized(PictureSize pixels, double density) {
        return new Picture(pixels, region, follows, look.withDensity(density), backdrop, annotations);
    }

    /** The look of what lies over the background. */
    public Look foreground() {
        return backdrop == null ? look : look.withTheme(themeOn(backdrop.argb()));
    }

    /** It fits the region into the part of the picture that a plot leaves. */
    public Viewport viewport(Frame frame) {
        Vec2 part = Annotator.sceneSize(annotations, size.width(), size.height());
        Viewport fitted = Viewport.fitting(follows ? Framing.following(region, frame) : region, part.x(), part.y());
        return new Viewport(
                fitted.toWorld(new Vec2(size.width() / 2.0, size.height() / 2.0)),
                fitted.scale(),
                size.width(),
                size.height());
    }

    /** Draws a frame, and over it what an annotator of its annotations has observed. */
    public void paint(Frame frame, Annotator annotator, Surface surface) {
        paint(frame, surface);
        annotator.paint(frame, surface, viewport(frame), foreground());
    }

    public void paint(Frame frame, Surface surface) {
        Viewport viewport = viewport(frame);
        if (backdrop == null) {
            new ScenePainter(surface, viewport, look).paint(frame);
        } else {
            surface.clear(backdrop.argb());
            new ScenePainter(surface, viewport, foreground()).paintContents(frame);
        }
    }

    public RasterSurface blankSurface() {
        return new RasterSurface(size.width(), size.height());
    }

    /** The same picture with fewer pixels, and lines that are thinner to match. */
    public Picture reducedTo(int width, int height) {
        double factor = Math.min(1, Math.min((double) width / size.width(), (double) height / size.height()));
        PictureSize reduced = new PictureSize((int) Math.max(1, Math.round(size.width() * factor)), (int)
                Math.max(1, Math.round(size.height() * factor)));
        return resized(reduced, look.density() * factor);
    }

    private static Theme themeOn(int color) {
        double brightness = 0.21 * (color >> 16 & 255) + 0.72 * (color >> 8 & 255) + 0.07 * (color & 255);
        return brightness < 128 ? Theme.DARK : Theme.LIGHT;
    }
}
