package app.wobble.export.encode;

import app.wobble.render.surface.RasterSurface;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Locale;
import java.util.function.IntFunction;

/** Frames of one size in a grid with no gaps, row by row from the top left. Lengths are in pixels. */
public record SpriteSheet(int frameWidth, int frameHeight, int count, int columns) {
    /**
     * The layout whose longer side is shortest, as that is what a graphics card limits.
     *
     * @throws IllegalArgumentException with a sentence for the user, if the frames do not fit
     */
    public static SpriteSheet of(int frameWidth, int frameHeight, int count, int longestSide) {
        int mostColumns = longestSide / frameWidth;
        int room = mostColumns * (longestSide / frameHeight);
        if (count > room) {
            throw new IllegalArgumentException(
                    "A sprite sheet is at most " + longestSide + " pixels a side, which holds " + room + " of these "
                            + count + " frames. Make them smaller or fewer.");
        }
        SpriteSheet best = new SpriteSheet(frameWidth, frameHeight, count, 1);
        for (int columns = 2; columns <= Math.min(count, mostColumns); columns++) {
            SpriteSheet wider = new SpriteSheet(frameWidth, frameHeight, count, columns);
            if (Math.max(wider.width(), wider.height()) <= Math.max(best.width(), best.height())) {
                best = wider;
            }
        }
        return best;
    }

    public int width() {
        return columns * frameWidth;
    }

    /** Held to what an int can say, for layouts that are only being compared. */
    public int height() {
        return (int) Math.min(Integer.MAX_VALUE, (long) ((count + columns - 1) / columns) * frameHeight);
    }

    public void writePicture(IntFunction<RasterSurface> pictures, OutputStream out) throws IOException {
        BufferedImage sheet = new BufferedImage(width(), height(), BufferedImage.TYPE_INT_ARGB_PRE);
        for (int i = 0; i < count; i++) {
            sheet.getRaster()
                    .setDataElements(
                            left(i),
                            top(i),
                            frameWidth,
                            frameHeight,
                            pictures.apply(i).data());
        }
        Png.write(sheet, out);
    }

    /** TexturePacker's "JSON (Hash)", with the list of frames that PixiJS plays and the durations that Aseprite adds. */
    public void writeAtlas(String image, String name, int fps, OutputStream out) throws IOException {
        JsonGenerator json = JsonFactory.builder()
                .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
                .build()
                .createGenerator(out)
                .useDefaultPrettyPrinter();
        json.writeStartObject();
        json.writeObjectFieldStart("frames");
        for (int i = 0; i < count; i++) {
            json.writeObjectFieldStart(frameName(name, i));
            writeRectangle("frame", left(i), top(i), json);
            json.writeBooleanField("rotated", false);
            json.writeBooleanField("trimmed", false);
            writeRectangle("spriteSourceSize", 0, 0, json);
            writeSize("sourceSize", frameWidth, frameHeight, json);
            json.writeNumberField("duration", Delays.of(i, fps, 1000));
            json.writeEndObject();
        }
        json.writeEndObject();
        json.writeObjectFieldStart("animations");
        json.writeArrayFieldStart(name);
        for (int i = 0; i < count; i++) {
            json.writeString(frameName(name, i));
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeObjectFieldStart("meta");
        json.writeStringField("app", "Wobble");
        json.writeStringField("image", image);
        json.writeStringField("format", "RGBA8888");
        writeSize("size", width(), height(), json);
        json.writeStringField("scale", "1");
        json.writeNumberField("fps", fps);
        json.writeEndObject();
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }

    private int left(int index) {
        return index % columns * frameWidth;
    }

    private int top(int index) {
        return index / columns * frameHeight;
    }

    private static String frameName(String name, int index) {
        return String.format(Locale.ROOT, "%s_%04d", name, index);
    }

    private void writeRectangle(String key, int x, int y, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(key);
        json.writeNumberField("x", x);
        json.writeNumberField("y", y);
        json.writeNumberField("w", frameWidth);
        json.writeNumberField("h", frameHeight);
        json.writeEndObject();
    }

    private static void writeSize(String key, int width, int height, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart(key);
        json.writeNumberField("w", width);
        json.writeNumberField("h", height);
        json.writeEndObject();
    }
}
