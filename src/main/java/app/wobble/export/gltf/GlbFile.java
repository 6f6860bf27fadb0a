package app.wobble.export.gltf;

import app.wobble.geometry.Numbers;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.StreamWriteFeature;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A binary glTF file in the making: lists of JSON objects that point to each other by index, and one buffer. */
final class GlbFile {
    static final int VERTICES = 34962;
    static final int INDICES = 34963;

    /** For data that is neither. */
    static final int OTHER = 0;

    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    private final Map<String, List<Object>> lists = new TreeMap<>();
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();

    /** Adds an object to a list such as {@code nodes}, and returns its index. */
    int add(String list, Map<String, ?> object) {
        List<Object> items = lists.computeIfAbsent(list, first -> new ArrayList<>());
        items.add(object);
        return items.size() - 1;
    }

    /** Returns the index of a view of some bytes. */
    int view(byte[] bytes, int target) {
        Map<String, Object> view =
                new HashMap<>(Map.of("buffer", 0, "byteOffset", buffer.size(), "byteLength", bytes.length));
        if (target != OTHER) {
            view.put("target", target);
        }
        buffer.writeBytes(bytes);
        buffer.writeBytes(new byte[-bytes.length & 3]);
        return add("bufferViews", view);
    }

    /** Returns the index of an accessor to numbers in groups of so many, with their bounds. */
    int floats(double[] numbers, int width, int target) {
        ByteBuffer bytes = littleEndian(4 * numbers.length);
        List<Double> least = new ArrayList<>(Collections.nCopies(width, Double.POSITIVE_INFINITY));
        List<Double> most = new ArrayList<>(Collections.nCopies(width, Double.NEGATIVE_INFINITY));
        for (int i = 0; i < numbers.length; i++) {
            float number = (float) Numbers.clamp(numbers[i], -Float.MAX_VALUE, Float.MAX_VALUE);
            bytes.putFloat(number);
            least.set(i % width, Math.min(least.get(i % width), number));
            most.set(i % width, Math.max(most.get(i % width), number));
        }
        Map<String, Object> accessor = accessor(bytes, FLOAT, numbers.length, width, target);
        // Positions and times must have them.
        if (width == 1 || (width == 3 && target == VERTICES)) {
            accessor.putAll(Map.of("min", least, "max", most));
        }
        return add("accessors", accessor);
    }

    /** Returns that of the one joint that moves each vertex. */
    int joints(int[] joints) {
        ByteBuffer bytes = littleEndian(8 * joints.length);
        Arrays.stream(joints).forEach(bytes::putLong);
        return add("accessors", accessor(bytes, UNSIGNED_SHORT, 4 * joints.length, 4, VERTICES));
    }

    int indices(int[] corners) {
        ByteBuffer bytes = littleEndian(4 * corners.length);
        Arrays.stream(corners).forEach(bytes::putInt);
        return add("accessors", accessor(bytes, UNSIGNED_INT, corners.length, 1, INDICES));
    }

    /** With some more keys at its root. */
    void write(Map<String, Object> root, OutputStream out) throws IOException {
        Map<String, Object> all = new HashMap<>(root);
        all.putAll(lists);
        if (buffer.size() > 0) {
            all.put("buffers", List.of(Map.of("byteLength", buffer.size())));
        }
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        try (JsonGenerator json = JsonFactory.builder()
                .enable(StreamWriteFeature.USE_FAST_DOUBLE_WRITER)
                .build()
                .createGenerator(text)) {
            write(all, json);
        }
        text.writeBytes(" ".repeat(-text.size() & 3).getBytes(StandardCharsets.US_ASCII));
        int length = 20 + text.size() + (buffer.size() > 0 ? 8 + buffer.size() : 0);
        out.write(littleEndian(20)
                .put(tag("glTF"))
                .putInt(2)
                .putInt(length)
                .putInt(text.size())
                .put(tag("JSON"))
                .array());
        text.writeTo(out);
        if (buffer.size() > 0) {
            out.write(littleEndian(8).putInt(buffer.size()).put(tag("BIN\0")).array());
            buffer.writeTo(out);
        }
    }

    @SuppressWarnings("ByteBufferBackingArray") // It is one of littleEndian's.
    private Map<String, Object> accessor(ByteBuffer bytes, int component, int numbers, int width, int target) {
        String type = width == 1 ? "SCALAR" : width == 16 ? "MAT4" : "VEC" + width;
        return new HashMap<>(Map.of(
                "bufferView",
                view(bytes.array(), target),
                "componentType",
                component,
                "count",
                numbers / width,
                "type",
                type));
    }

    /** Keys are sorted, so that the same animation gives the same bytes. */
    private static void write(Object value, JsonGenerator json) throws IOException {
        if (value instanceof Map<?, ?> object) {
            json.writeStartObject();
            for (Map.Entry<Object, Object> field : new TreeMap<Object, Object>(object).entrySet()) {
                json.writeFieldName(field.getKey().toString());
                write(field.getValue(), json);
            }
            json.writeEndObject();
        } else if (value instanceof List<?> list) {
            json.writeStartArray();
            for (Object item : list) {
                write(item, json);
            }
            json.writeEndArray();
        } else {
            json.writeObject(value);
        }
    }

    private static ByteBuffer littleEndian(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }

    private static byte[] tag(String letters) {
        return letters.getBytes(StandardCharsets.US_ASCII);
    }
}
