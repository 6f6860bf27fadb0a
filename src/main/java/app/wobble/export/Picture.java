package app.wobble.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.geometry.Box;
import app.wobble.io.AtomicFile;
import app.wobble.io.SceneFileException;
import app.wobble.render.Look;
import app.wobble.render.RasterSurface;
import app.wobble.render.ScenePainter;
import app.wobble.render.SvgSurface;
import app.wobble.render.Viewport;
import app.wobble.scene.frame.Frame;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/**
 * How to draw a frame into a file.
 *
 * @param format the kind of file
 * @param size in pixels
 * @param region m: shown whole and centred, with more around it where the picture's proportions differ
 * @param look what is drawn, and on what
 */
public record Picture(PictureFormat format, PictureSize size, Box region, Look look) {
    /** Replaces the file in one step. After a failure it is as it was. */
    public void save(Frame frame, Path file) throws SceneFileException {
        AtomicFile.write(
                file,
                switch (format) {
                    case PNG -> out -> writePng(frame, out);
                    case SVG -> out -> writeSvg(frame, out);
                });
    }

    private void writePng(Frame frame, OutputStream out) throws IOException {
        RasterSurface surface = new RasterSurface(size.width(), size.height());
        new ScenePainter(surface, viewport(), look).paint(frame);
        // Encoded in memory: ImageIO would leave a cache file about, and hide the cause of a failed write.
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream encoded = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(surface.image(), "png", encoded);
        }
        png.writeTo(out);
    }

    private void writeSvg(Frame frame, OutputStream out) throws IOException {
        SvgSurface surface = new SvgSurface(size.width(), size.height());
        new ScenePainter(surface, viewport(), look).paint(frame);
        out.write(surface.document().getBytes(UTF_8));
    }

    private Viewport viewport() {
        return Viewport.fitting(region, size.width(), size.height());
    }
}
