package app.wobble.io.json;

import app.wobble.io.files.Refusal;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** How one kind of value is read from a scene file and written to it. */
record Codec<V>(Reading<V> reading, Writing<V> writing) {
    interface Reading<V> {
        V read(JsonInput in) throws IOException;
    }

    interface Writing<V> {
        void write(V value, JsonOutput out) throws IOException;
    }

    static final Codec<Double> NUMBER =
            new Codec<>(JsonInput::number, (number, out) -> out.literal(JsonOutput.spell(number)));
    static final Codec<Integer> WHOLE =
            new Codec<>(JsonInput::wholeNumber, (number, out) -> out.literal(number.toString()));
    static final Codec<Boolean> FLAG = new Codec<>(JsonInput::flag, (flag, out) -> out.literal(flag.toString()));
    static final Codec<String> TEXT = new Codec<>(JsonInput::text, (text, out) -> out.text(text));

    /** Parsed again on the way out, so that bad text from a program cannot make a file that does not load. */
    static final Codec<String> ANY_JSON = new Codec<>(JsonInput::anyJson, (json, out) -> {
        try {
            out.json(Json.compact(json, out.depth()));
        } catch (StreamConstraintsException tooLarge) {
            throw new Refusal("a meta or a recipe is nested too deeply, or holds a key or a number that is too long");
        } catch (JsonProcessingException | Refusal broken) {
            throw new Refusal("a meta or a recipe must be JSON, but is " + Refusal.quoted(json));
        }
    });

    /** A constant by its name in lower case. */
    static <E extends Enum<E>> Codec<E> word(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        List<String> words = constants.stream()
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        String allowed = words.stream().map(Refusal::quoted).collect(Collectors.joining(", ", "one of ", ""));
        return new Codec<>(
                in -> {
                    int index = words.indexOf(in.text());
                    in.expect(index >= 0, allowed);
                    return constants.get(index);
                },
                (constant, out) -> out.text(words.get(constants.indexOf(constant))));
    }

    V read(JsonInput in) throws IOException {
        return reading.read(in);
    }

    void write(V value, JsonOutput out) throws IOException {
        writing.write(value, out);
    }

    <W> Codec<W> as(Function<V, W> fromFile, Function<W, V> toFile) {
        return new Codec<>(in -> fromFile.apply(read(in)), (value, out) -> write(toFile.apply(value), out));
    }

    /** Counts each value before it is read, so that a limit stops the reading before memory runs out. */
    Codec<V> counted(Consumer<JsonInput> count) {
        return new Codec<>(
                in -> {
                    count.accept(in);
                    return read(in);
                },
                writing);
    }

    Codec<List<V>> list(JsonOutput.Layout layout) {
        return new Codec<>(in -> readList(in, "a list in [ ]"), (items, out) -> writeList(items, layout, out));
    }

    /** An object whose keys are the user's own, in their order. */
    Codec<Map<String, V>> byName() {
        return new Codec<>(
                in -> {
                    in.beginObject();
                    Map<String, V> values = new LinkedHashMap<>();
                    while (in.nextKey()) {
                        if (!in.isUnset()) {
                            values.put(in.key(), read(in));
                        }
                    }
                    return values;
                },
                (values, out) -> {
                    out.open('{', JsonOutput.Layout.ONE_LINE);
                    boolean first = true;
                    for (Map.Entry<String, V> entry : values.entrySet()) {
                        out.beginEntry(first, JsonOutput.Layout.ONE_LINE);
                        out.text(entry.getKey());
                        out.literal(": ");
                        write(entry.getValue(), out);
                        first = false;
                    }
                    out.close('}', first, JsonOutput.Layout.ONE_LINE);
                });
    }

    /** A list of a fixed size. Messages show its form, such as {@code [x, y]}. */
    Codec<List<V>> tuple(int size, String form) {
        return new Codec<>(
                in -> {
                    List<V> items = readList(in, form);
                    if (items.size() != size) {
                        throw in.refusal("must be " + form + ", but is a list of " + items.size());
                    }
                    return items;
                },
                (items, out) -> writeList(items, JsonOutput.Layout.ONE_LINE, out));
    }

    private List<V> readList(JsonInput in, String expected) throws IOException {
        in.beginList(expected);
        List<V> items = new ArrayList<>();
        while (in.nextItem()) {
            items.add(read(in));
        }
        return items;
    }

    private void writeList(List<V> items, JsonOutput.Layout layout, JsonOutput out) throws IOException {
        out.open('[', layout);
        for (int i = 0; i < items.size(); i++) {
            out.beginEntry(i == 0, layout);
            write(items.get(i), out);
        }
        out.close(']', items.isEmpty(), layout);
    }
}
