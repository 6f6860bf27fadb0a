package app.wobble.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.export.encode.BakedWriter;
import app.wobble.export.encode.FilmQuality;
import app.wobble.export.encode.GifWriter;
import app.wobble.export.encode.Mp4Writer;
import app.wobble.export.encode.Packing;
import app.wobble.export.encode.Png;
import app.wobble.export.encode.SpriteGrid;
import app.wobble.export.encode.SpriteSheet;
import app.wobble.export.gltf.GltfWriter;
import app.wobble.export.page.WebPage;
import app.wobble.export.tables.CsvTableWriter;
import app.wobble.instruments.Annotations;
import app.wobble.io.SceneFileException;
import app.wobble.io.files.FileBatch;
import app.wobble.render.surface.RasterSurface;
import app.wobble.render.surface.SvgSurface;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One export, checked and ready to be written. What its format cannot hold is refused by the constructor, with an
 * {@link IllegalArgumentException} whose message is a sentence for the user.
 */
public record Export(
        Format format, Picture picture, List<Clip> clips, Shot shot, Packing packing, FilmQuality quality) {
    public Export {
        clips = List.copyOf(clips);
        Clip clip = clips.get(0);
        checkClips(format, clips, picture.annotations());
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
        if (packing.trim() && !picture.look().transparent()) {
            throw new IllegalArgumentException(
                    "Trimming cuts off what is transparent, so it needs a transparent background.");
        }
        if (format == Format.SHEET) {
            gridOf(picture, packing, countOf(clips));
        }
    }

    public Export(Format format, Picture picture, List<Clip> clips, Shot shot, Packing packing) {
        this(format, picture, clips, shot, packing, FilmQuality.HIGH);
    }

    /** One clip of the whole scene. */
    public Export(Format format, Picture picture, Clip clip) {
        this(format, picture, List.of(clip), Shot.WHOLE, Packing.GRID);
    }

    public int fps() {
        return clips.get(0).fps();
    }

    /** How many frames it has, or the most that it can have if a clip loops. */
    public int count() {
        return countOf(clips);
    }

    /** The size of each picture file, or the most that a trimmed or looping sheet can have. */
    public PictureSize fileSize() {
        PictureSize size = picture.size();
        if (format == Format.SHEET) {
            SpriteGrid grid = gridOf(picture, packing, count());
            return new PictureSize(grid.width(), grid.height());
        }
        return format == Format.MP4
                ? new PictureSize(Mp4Writer.padded(size.width()), Mp4Writer.padded(size.height()))
                : size;
    }

    /** All that {@link #save} may make or replace. */
    public Stream<Path> files(Path file) {
        return switch (format) {
            case NUMBERED -> IntStream.range(0, count()).mapToObj(i -> Numbering.file(file, i));
            case SHEET -> Stream.of(file, atlasFor(file));
            default -> Stream.of(file);
        };
    }

    /**
     * What was written.
     *
     * @param count frames
     * @param note what the format could not hold, as a sentence; or empty
     */
    public record Outcome(int count, String note) {}

    /**
     * Makes any missing folder. After a failure, or once the progress has cancelled it, every file is as it was.
     *
     * @param file for numbered files, a {@link Numbering} pattern
     */
    public Outcome save(Run run, Path file, Progress progress) throws SceneFileException {
        Montage montage = new Montage(this, run, progress);
        int count = montage.count();
        String note = "";
        try (FileBatch batch = new FileBatch()) {
            switch (format) {
                case PNG ->
                    batch.write(
                            file, out -> Png.write(pictures(montage).apply(0).image(), out));
                case SVG -> batch.write(file, out -> writeSvg(montage, out));
                case GIF ->
                    batch.write(
                            file,
                            out -> GifWriter.write(
                                    pictures(montage),
                                    count,
                                    fps(),
                                    picture.look().transparent(),
                                    out));
                case MP4 ->
                    batch.writeSeeking(file, out -> Mp4Writer.write(pictures(montage), count, fps(), quality, out));
                case HTML -> batch.write(file, out -> writePage(montage, out));
                case NUMBERED -> writeNumbered(montage, file, batch);
                case SHEET -> writeSheet(montage, file, batch);
                case BAKED -> batch.write(file, out -> BakedWriter.write(montage::frame, count, fps(), out));
                case GLB -> {
                    GltfWriter gltf = new GltfWriter(montage.cuts(stemOf(file)), fps(), shot.followed() != null);
                    batch.write(file, out -> gltf.write(montage::frame, out));
                    note = gltf.note();
                }
                case CSV -> batch.write(file, out -> writeTable(montage, out));
            }
            progress.reached(1);
            batch.commit();
        }
        return new Outcome(count, note);
    }

    /** Each is drawn over the one before, on a single surface. */
    private IntFunction<RasterSurface> pictures(Montage montage) {
        RasterSurface surface = picture.blankSurface();
        return index -> {
            montage.paint(index, montage.picture(), surface);
            return surface;
        };
    }

    private void writeSvg(Montage montage, OutputStream out) throws IOException {
        SvgSurface surface =
                new SvgSurface(picture.size().width(), picture.size().height());
        montage.paint(0, montage.picture(), surface);
        out.write(surface.document().getBytes(UTF_8));
    }

    private void writePage(Montage montage, OutputStream out) throws IOException {
        Picture shown = montage.picture();
        Picture small = shown.reducedTo(WebPage.PICTURE_SIDE, WebPage.PICTURE_SIDE);
        RasterSurface still = small.blankSurface();
        montage.paint(0, small, still);
        Scene scene = montage.frame(0).scene();
        WebPage.write(
                shot.followed() == null ? scene : scene.withView(scene.view().withRegion(shown.region())),
                shown,
                still,
                out);
    }

    private void writeNumbered(Montage montage, Path pattern, FileBatch batch) throws SceneFileException {
        IntFunction<RasterSurface> pictures = pictures(montage);
        for (int i = 0; i < montage.count(); i++) {
            int index = i;
            batch.write(
                    Numbering.file(pattern, index),
                    out -> Png.write(pictures.apply(index).image(), out));
        }
    }

    private void writeSheet(Montage montage, Path file, FileBatch batch) throws SceneFileException {
        SpriteSheet sheet = new SpriteSheet(gridOf(picture, packing, montage.count()), packing);
        batch.write(file, out -> sheet.writePicture(pictures(montage), out));
        batch.write(
                atlasFor(file),
                out -> sheet.writeAtlas(String.valueOf(file.getFileName()), montage.cuts(stemOf(file)), fps(), out));
    }

    private static void writeTable(Montage montage, OutputStream out) throws IOException {
        CsvTableWriter.markAsUnicode(out);
        CsvTableWriter table = new CsvTableWriter(out);
        for (int i = 0; i < montage.count(); i++) {
            table.write(montage.frame(i));
        }
    }

    private static void checkClips(Format format, List<Clip> clips, Annotations annotations) {
        if (clips.size() > 1 && !format.holdsClips()) {
            throw new IllegalArgumentException("Only a sprite sheet or a glTF file holds several clips.");
        }
        if (clips.size() > 1
                && clips.stream()
                                .map(Clip::name)
                                .filter(Objects::nonNull)
                                .distinct()
                                .count()
                        < clips.size()) {
            throw new IllegalArgumentException("Each clip needs a name of its own.");
        }
        for (Clip clip : clips.stream().filter(Clip::loop).toList()) {
            if (!format.canLoop()) {
                throw new IllegalArgumentException("Only an animation can loop.");
            }
            if (clip.count() < Looping.LEAST_FRAMES || clip.count() > Looping.MOST_FRAMES) {
                throw new IllegalArgumentException("A loop is found among " + Looping.LEAST_FRAMES + " to "
                        + Looping.MOST_FRAMES + " frames, but this clip has " + clip.count() + ".");
            }
            if (annotations.memory() > 0) {
                throw new IllegalArgumentException("A loop has no past, so it cannot show trails or a plot.");
            }
        }
    }

    private static int countOf(List<Clip> clips) {
        return clips.stream().mapToInt(Clip::count).sum();
    }

    private static SpriteGrid gridOf(Picture picture, Packing packing, int count) {
        return SpriteGrid.of(
                picture.size().width(), picture.size().height(), packing.padding(), count, PictureSize.LONGEST_SIDE);
    }

    /** Not plain .json, which is likely to be the name of the scene itself. */
    private static Path atlasFor(Path sheet) {
        return sheet.resolveSibling(stemOf(sheet) + ".atlas.json");
    }

    private static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "");
    }
}
