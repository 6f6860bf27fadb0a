package app.wobble.export.encode;

import app.wobble.geometry.Vec2;
import app.wobble.render.surface.RasterSurface;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Frames on one picture, row by row from the top left, and the atlas that says where each is. Lengths are in pixels. */
public final class SpriteSheet {
    private final SpriteGrid grid;
    private final Packing packing;

    /** For each frame: the part of it that is kept, and where that lies on the sheet. */
    private final List<Rectangle> sources = new ArrayList<>();

    private List<Rectangle> places = List.of();

    /** The grid is where the frames would lie untrimmed. */
    public SpriteSheet(SpriteGrid grid, Packing packing) {
        this.grid = grid;
        this.packing = packing;
    }

    /** Comes before the atlas. Trimmed frames are kept until all are known, and others go straight to their places. */
    public void writePicture(IntFunction<RasterSurface> pictures, OutputStream out) throws IOException {
        List<int[]> kept = new ArrayList<>();
        for (int i = 0; i < grid.count(); i++) {
            if (packing.trim()) {
                RasterSurface frame = pictures.apply(i);
                Rectangle ink = inkOf(frame);
                sources.add(ink);
                kept.add((int[]) frame.image().getRaster().getDataElements(ink.x, ink.y, ink.width, ink.height, null));
            } else {
                sources.add(new Rectangle(grid.frameWidth(), grid.frameHeight()));
            }
        }
        places = shelved(grid.width());
        if (packing.trim()) {
            narrow();
        }
        Rectangle all = boundsOf(places);
        BufferedImage sheet = new BufferedImage(all.width, all.height, BufferedImage.TYPE_INT_ARGB_PRE);
        for (int i = 0; i < grid.count(); i++) {
            Rectangle place = places.get(i);
            sheet.getRaster()
                    .setDataElements(
                            place.x,
                            place.y,
                            place.width,
                            place.height,
                            packing.trim() ? kept.get(i) : pictures.apply(i).data());
        }
        Png.write(sheet, out);
    }

    /** TexturePacker's "JSON (Hash)", with the lists of frames that PixiJS plays and the durations that Aseprite adds. */
    public void writeAtlas(String image, List<Cut> cuts, int fps, OutputStream out) throws IOException {
        JsonGenerator json = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build()
                .createGenerator(out)
                .useDefaultPrettyPrinter();
        json.writeStartObject();
        json.writeObjectFieldStart("frames");
        for (Cut cut : cuts) {
            for (int i = 0; i < cut.count(); i++) {
                writeFrame(frameName(cut, i), cut.first() + i, Delays.of(i, fps, 1000), json);
            }
        }
        json.writeEndObject();
        json.writeObjectFieldStart("animations");
        for (Cut cut : cuts) {
            writeNames(
                    cut.name(),
                    IntStream.range(0, cut.count())
                            .mapToObj(i -> frameName(cut, i))
                            .toList(),
                    json);
        }
        json.writeEndObject();
        json.writeObjectFieldStart("meta");
        json.writeStringField("app", "Wobble");
        json.writeStringField("image", image);
        json.writeStringField("format", "RGBA8888");
        writeSize("size", boundsOf(places).width, boundsOf(places).height, json);
        json.writeStringField("scale", "1");
        json.writeNumberField("fps", fps);
        if (cuts.stream().anyMatch(Cut::loop)) {
            writeNames("loops", cuts.stream().filter(Cut::loop).map(Cut::name).toList(), json);
        }
        json.writeEndObject();
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }

    /** The box around the pixels that are not clear. A clear frame keeps one pixel. */
    private static Rectangle inkOf(RasterSurface frame) {
        Rectangle ink = new Rectangle(0, 0, -1, -1);
        int[] pixels = frame.data();
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] >>> 24 != 0) {
                ink.add(i % frame.width(), i / frame.width());
            }
        }
        return new Rectangle(ink.x, ink.y, Math.max(0, ink.width) + 1, Math.max(0, ink.height) + 1);
    }

    /** In rows no wider than a sheet, each as tall as its tallest frame. */
    private List<Rectangle> shelved(int width) {
        int gap = packing.padding();
        List<Rectangle> shelved = new ArrayList<>();
        int x = gap;
        int y = gap;
        int bottom = gap;
        for (Rectangle source : sources) {
            if (x > gap && x + source.width + gap > width) {
                x = gap;
                y = bottom;
            }
            shelved.add(new Rectangle(x, y, source.width, source.height));
            x += source.width + gap;
            bottom = Math.max(bottom, y + source.height + gap);
        }
        return shelved;
    }

    /** Tries ever narrower sheets, and keeps the one whose longer side is shortest. */
    private void narrow() {
        for (int width = grid.width(); width > 0; width = width * 19 / 20) {
            List<Rectangle> tried = shelved(width);
            places = longerSide(boundsOf(tried)) <= longerSide(boundsOf(places)) ? tried : places;
        }
    }

    private static int longerSide(Rectangle sheet) {
        return Math.max(sheet.width, sheet.height);
    }

    private Rectangle boundsOf(List<Rectangle> frames) {
        Rectangle all = frames.stream().reduce(new Rectangle(), Rectangle::union);
        return new Rectangle(all.width + packing.padding(), all.height + packing.padding());
    }

    private static String frameName(Cut cut, int index) {
        return String.format(Locale.ROOT, "%s_%04d", cut.name(), index);
    }

    private void writeFrame(String name, int index, long millis, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(name);
        writeRectangle("frame", places.get(index), json);
        json.writeBooleanField("rotated", false);
        json.writeBooleanField("trimmed", packing.trim());
        writeRectangle("spriteSourceSize", sources.get(index), json);
        writeSize("sourceSize", grid.frameWidth(), grid.frameHeight(), json);
        Vec2 pivot = packing.pivot();
        if (pivot != null) {
            // Phaser reads either, and PixiJS the second.
            for (String key : List.of("pivot", "anchor")) {
                json.writeObjectFieldStart(key);
                json.writeNumberField("x", pivot.x());
                json.writeNumberField("y", pivot.y());
                json.writeEndObject();
            }
        }
        json.writeNumberField("duration", millis);
        json.writeEndObject();
    }

    private static void writeNames(String key, List<String> names, JsonGenerator json) throws IOException {
        json.writeFieldName(key);
        json.writeArray(names.toArray(String[]::new), 0, names.size());
    }

    private static void writeRectangle(String key, Rectangle box, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(key);
        json.writeNumberField("x", box.x);
        json.writeNumberField("y", box.y);
        json.writeNumberField("w", box.width);
        json.writeNumberField("h", box.height);
        json.writeEndObject();
    }

    private static void writeSize(String key, int width, int height, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(key);
        json.writeNumberField("w", width);
        json.writeNumberField("h", height);
        json.writeEndObject();
    }
}
