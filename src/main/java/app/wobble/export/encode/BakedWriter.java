package app.wobble.export.encode;

import app.wobble.render.Palette;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
import app.wobble.scene.frame.Filling;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Topology;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes meshes that a game can play without any physics. A body has its positions in every frame, and each other
 * field only when it differs from the frame before.
 */
public final class BakedWriter {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
            .disable(StreamWriteFeature.AUTO_CLOSE_TARGET)
            .build();

    /** Five decimals: a hundredth of a millimetre, or a twelfth of a pixel of the largest picture. */
    private static final double PRECISION = 1e5;

    private final JsonGenerator json;

    /** For each place in the list of bodies, the fields as they were last written. */
    private final List<Map<String, @Nullable Object>> written = new ArrayList<>();

    private final List<Filling> triangles = new ArrayList<>();

    private BakedWriter(JsonGenerator json) {
        this.json = json;
    }

    public static void write(IntFunction<Frame> frames, int count, int fps, OutputStream out) throws IOException {
        JsonGenerator json = FACTORY.createGenerator(out);
        BakedWriter writer = new BakedWriter(json);
        json.writeStartObject();
        json.writeStringField("format", "wobble-animation");
        json.writeNumberField("version", 1);
        json.writeNumberField("fps", fps);
        json.writeArrayFieldStart("frames");
        for (int i = 0; i < count; i++) {
            writer.writeFrame(frames.apply(i), (double) i / fps);
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeRaw('\n');
        json.close();
    }

    private void writeFrame(Frame frame, double time) throws IOException {
        List<DirectionFrame.Copy> all = frame.bodiesAndCopies();
        int bodies = all.size();
        written.subList(Math.min(bodies, written.size()), written.size()).clear();
        json.writeStartObject();
        json.writeNumberField("time", time);
        json.writeArrayFieldStart("bodies");
        for (int i = 0; i < bodies; i++) {
            if (i == written.size()) {
                written.add(new HashMap<>());
            }
            if (i == triangles.size()) {
                triangles.add(new Filling());
            }
            writeBody(frame.scene(), all.get(i), i);
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void writeBody(Scene scene, DirectionFrame.Copy copy, int index) throws IOException {
        BodyFrame body = copy.body();
        Map<String, @Nullable Object> before = written.get(index);
        json.writeStartObject();
        writeIfNew("name", copy.nameIn(scene), before);
        writeIfNew("color", new Rgba(Palette.colorOf(body.body(), copy.of())).hex(), before);
        writeIfNew("hidden", body.body().traits().hidden() || !body.present(), before);
        writeIfNew("image", body.body().image(), before);
        writeIfNew(
                "triangles",
                triangles.get(index).of(body.topology(), body.sharedPositions()).toArray(),
                before);
        writeIfNew("lines", linesOf(body.topology()), before);
        writeIfNew("uvs", rounded(body.topology().textureCoordinates(body.body())), before);
        writeIfNew("radii", rounded(radii(body)), before);
        json.writeFieldName("positions");
        writeValue(rounded(body.positions()));
        json.writeEndObject();
    }

    private void writeIfNew(String key, @Nullable Object value, Map<String, @Nullable Object> before)
            throws IOException {
        if (!before.containsKey(key) || !Objects.deepEquals(before.get(key), value)) {
            before.put(key, value);
            json.writeFieldName(key);
            writeValue(value);
        }
    }

    private void writeValue(@Nullable Object value) throws IOException {
        if (value instanceof int[] indices) {
            json.writeArray(indices, 0, indices.length);
        } else if (value instanceof double[] numbers) {
            json.writeArray(numbers, 0, numbers.length);
        } else {
            json.writeObject(value);
        }
    }

    /** What shows a body that has no filled skin. */
    private static int[] linesOf(Topology topology) {
        if (topology.strands().length > 0 || !topology.shells().isEmpty()) {
            return topology.strands();
        }
        return Stream.of(topology.springs(), topology.sticks())
                .flatMapToInt(Arrays::stream)
                .toArray();
    }

    private static double[] radii(BodyFrame body) {
        return IntStream.range(0, body.particleCount())
                .mapToDouble(i -> body.design(i).radius())
                .toArray();
    }

    /** A particle with none of its own gets its place in the box around the rest shape. */
    private static double[] rounded(double[] numbers) {
        return Arrays.stream(numbers)
                .map(number -> Math.abs(number) < 1e9 ? Math.rint(number * PRECISION) / PRECISION : number)
                .toArray();
    }
}
