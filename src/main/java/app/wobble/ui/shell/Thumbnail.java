package app.wobble.ui.shell;

import app.wobble.geometry.Box;
import app.wobble.physics.World;
import app.wobble.render.Framing;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Theme;
import app.wobble.render.Viewport;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.Scene;
import java.nio.IntBuffer;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;

/** A small picture of a scene. It can be made on any thread. */
final class Thumbnail {
    /** Points. */
    static final double WIDTH = 208;

    static final double HEIGHT = 124;

    /** Far enough into the run for things to have landed, bent or torn. */
    private static final int FRAMES = 70;

    /** Lines are thinner than on the canvas, to suit the size. */
    private static final double LINE_SCALE = 0.55;

    private Thumbnail() {}

    /** @param density pixels to a point */
    static Image of(Scene scene, Theme theme, double density) {
        int width = (int) Math.round(WIDTH * density);
        int height = (int) Math.round(HEIGHT * density);
        World world = new World(scene);
        Box region = Framing.viewOf(world.frame());
        for (int frame = 0; frame < FRAMES; frame++) {
            world.step();
        }
        Viewport viewport = Viewport.fitting(Framing.following(region, world.frame()), width, height);
        Look look = Look.DEFAULT.with(Layer.GRID, false).withTheme(theme).withDensity(LINE_SCALE * density);
        RasterSurface surface = new RasterSurface(width, height);
        new ScenePainter(surface, viewport, look).paint(world.frame());
        WritableImage image = new WritableImage(width, height);
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        width,
                        height,
                        PixelFormat.getIntArgbPreInstance(),
                        IntBuffer.wrap(surface.data()),
                        width);
        return image;
    }
}
