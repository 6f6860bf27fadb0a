package app.wobble.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.export.encode.BakedWriter;
import app.wobble.export.encode.GifWriter;
import app.wobble.export.encode.Mp4Writer;
import app.wobble.export.encode.Png;
import app.wobble.export.encode.SpriteSheet;
import app.wobble.export.page.WebPage;
import app.wobble.export.tables.CsvTableWriter;
import app.wobble.io.SceneFileException;
import app.wobble.io.files.FileBatch;
import app.wobble.render.surface.RasterSurface;
import app.wobble.render.surface.SvgSurface;
import app.wobble.scene.frame.Frame;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One export, checked and ready to be written. What its format cannot hold is refused by the constructor, with an
 * {@link IllegalArgumentException} whose message is a sentence for the user.
 */
public record Export(Format format, Picture picture, Clip clip) {
    public Export {
        if (format == Format.GIF && clip.fps() > GifWriter.HIGHEST_RATE) {
            throw new IllegalArgumentException("A GIF holds at most " + GifWriter.HIGHEST_RATE
                    + " frames a second, not " + clip.fps() + ". Lower the frame rate, or make an MP4.");
        }
        if (format == Format.CSV && clip.fps() > Frame.PER_SECOND) {
            throw new IllegalArgumentException("A table holds only the frames that were simulated, which is "
                    + Frame.PER_SECOND + " a second. Lower the frame rate.");
        }
        if (format == Format.MP4 && picture.look().transparent()) {
            throw new IllegalArgumentException(
                    "An MP4 cannot be transparent. Give it a background, or make numbered PNGs.");
        }
        if (format == Format.MP4
                && Math.min(picture.size().width(), picture.size().height()) < Mp4Writer.SHORTEST_SIDE) {
            throw new IllegalArgumentException("An MP4 is at least " + Mp4Writer.SHORTEST_SIDE + " pixels a side.");
        }
        if (format == Format.SHEET) {
            sheetOf(picture, clip);
        }
    }

    /** The size of each picture file. */
    public PictureSize fileSize() {
        PictureSize size = picture.size();
        if (format == Format.SHEET) {
            SpriteSheet sheet = sheetOf(picture, clip);
            return new PictureSize(sheet.width(), sheet.height());
        }
        return format == Format.MP4
                ? new PictureSize(Mp4Writer.padded(size.width()), Mp4Writer.padded(size.height()))
                : size;
    }

    /** All that {@link #save} makes or replaces. */
    public Stream<Path> files(Path file) {
        return switch (format) {
            case NUMBERED -> IntStream.range(0, clip.count()).mapToObj(i -> Numbering.file(file, i));
            case SHEET -> Stream.of(file, atlasFor(file));
            default -> Stream.of(file);
        };
    }

    /**
     * Makes any missing folder. After a failure, or once the progress has cancelled it, every file is as it was.
     *
     * @param file for numbered files, a {@link Numbering} pattern
     */
    public void save(Run run, Path file, Progress progress) throws SceneFileException {
        Reel reel = new Reel(run, clip, progress);
        try (FileBatch batch = new FileBatch()) {
            switch (format) {
                case PNG ->
                    batch.write(file, out -> Png.write(pictures(reel).apply(0).image(), out));
                case SVG -> batch.write(file, out -> writeSvg(reel.frame(0), out));
                case GIF ->
                    batch.write(
                            file,
                            out -> GifWriter.write(
                                    pictures(reel),
                                    clip.count(),
                                    clip.fps(),
                                    picture.look().transparent(),
                                    out));
                case MP4 ->
                    batch.writeSeeking(file, out -> Mp4Writer.write(pictures(reel), clip.count(), clip.fps(), out));
                case HTML -> batch.write(file, out -> WebPage.write(reel.frame(0), picture, out));
                case NUMBERED -> writeNumbered(pictures(reel), file, batch);
                case SHEET -> writeSheet(pictures(reel), file, batch);
                case BAKED -> batch.write(file, out -> BakedWriter.write(reel::frame, clip.count(), clip.fps(), out));
                case CSV -> batch.write(file, out -> writeTable(reel, out));
            }
            progress.reached(1);
            batch.commit();
        }
    }

    /** Each is drawn over the one before, on a single surface. */
    private IntFunction<RasterSurface> pictures(Reel reel) {
        RasterSurface surface = picture.blankSurface();
        return index -> {
            picture.paint(reel.frame(index), surface);
            return surface;
        };
    }

    private void writeSvg(Frame frame, OutputStream out) throws IOException {
        SvgSurface surface =
                new SvgSurface(picture.size().width(), picture.size().height());
        picture.paint(frame, surface);
        out.write(surface.document().getBytes(UTF_8));
    }

    private void writeNumbered(IntFunction<RasterSurface> pictures, Path pattern, FileBatch batch)
            throws SceneFileException {
        for (int i = 0; i < clip.count(); i++) {
            int index = i;
            batch.write(
                    Numbering.file(pattern, index),
                    out -> Png.write(pictures.apply(index).image(), out));
        }
    }

    private void writeSheet(IntFunction<RasterSurface> pictures, Path file, FileBatch batch) throws SceneFileException {
        SpriteSheet sheet = sheetOf(picture, clip);
        batch.write(
                atlasFor(file),
                out -> sheet.writeAtlas(String.valueOf(file.getFileName()), stemOf(file), clip.fps(), out));
        batch.write(file, out -> sheet.writePicture(pictures, out));
    }

    private void writeTable(Reel reel, OutputStream out) throws IOException {
        CsvTableWriter table = new CsvTableWriter(out);
        for (int i = 0; i < clip.count(); i++) {
            table.write(reel.nearestFrame(i));
        }
    }

    private static SpriteSheet sheetOf(Picture picture, Clip clip) {
        return SpriteSheet.of(picture.size().width(), picture.size().height(), clip.count(), PictureSize.LONGEST_SIDE);
    }

    /** Not plain .json, which is likely to be the name of the scene itself. */
    private static Path atlasFor(Path sheet) {
        return sheet.resolveSibling(stemOf(sheet) + ".atlas.json");
    }

    private static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
