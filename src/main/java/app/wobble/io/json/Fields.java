package app.wobble.io.json;

import app.wobble.scene.InvalidSceneException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The keys of one kind of object. One table serves reading and writing, so the two cannot drift apart. Whatever the
 * file's order, values are set in the table's, so a field may rely on those before it.
 */
final class Fields<T> {
    interface Getter<T, V> {
        @Nullable
        V get(T owner);
    }

    private enum Presence {
        OPTIONAL,
        ALWAYS_WRITTEN,
        REQUIRED
    }

    private record Field<T, V>(
            String key,
            int version,
            Presence presence,
            Codec<V> codec,
            Getter<T, V> getter,
            BiFunction<T, V, T> setter) {
        UnaryOperator<T> read(JsonInput in) throws IOException {
            V value = codec.read(in);
            return owner -> setter.apply(owner, value);
        }

        boolean isWritten(T owner, T defaults) {
            V value = getter.get(owner);
            return value != null && (presence != Presence.OPTIONAL || !value.equals(getter.get(defaults)));
        }

        void write(T owner, JsonOutput out) throws IOException {
            out.key(key, version);
            codec.write(Objects.requireNonNull(getter.get(owner)), out);
        }

        <O> Field<O, V> inside(Function<O, T> part, BiFunction<O, T, O> withPart) {
            return new Field<>(
                    key,
                    version,
                    presence,
                    codec,
                    outer -> getter.get(part.apply(outer)),
                    (outer, value) -> withPart.apply(outer, setter.apply(part.apply(outer), value)));
        }
    }

    private final Supplier<T> blank;
    private final T defaults;
    private final List<Field<T, ?>> fields = new ArrayList<>();
    private final List<String> keys = new ArrayList<>();
    private int version = 1;

    /** A blank holds every default. Each object read gets a new one, and with it an identity of its own. */
    Fields(Supplier<T> blank) {
        this.blank = blank;
        this.defaults = blank.get();
    }

    /** The keys that follow came with this version of the format. */
    Fields<T> since(int next) {
        version = next;
        return this;
    }

    <V> Fields<T> optional(String key, Codec<V> codec, Getter<T, V> getter, BiFunction<T, V, T> setter) {
        return add(new Field<>(key, version, Presence.OPTIONAL, codec, getter, setter));
    }

    /** Optional, but written even at its default, as the object makes little sense to a reader without it. */
    <V> Fields<T> alwaysWritten(String key, Codec<V> codec, Getter<T, V> getter, BiFunction<T, V, T> setter) {
        return add(new Field<>(key, version, Presence.ALWAYS_WRITTEN, codec, getter, setter));
    }

    <V> Fields<T> required(String key, Codec<V> codec, Getter<T, V> getter, BiFunction<T, V, T> setter) {
        return add(new Field<>(key, version, Presence.REQUIRED, codec, getter, setter));
    }

    /** A setter for a draft, which is changed in place. */
    static <D, V> BiFunction<D, V, D> setting(BiConsumer<D, V> set) {
        return (draft, value) -> {
            set.accept(draft, value);
            return draft;
        };
    }

    /** Takes in the keys of a part that has no object of its own in the file. */
    <P> Fields<T> including(Fields<P> partFields, Function<T, P> part, BiFunction<T, P, T> withPart) {
        partFields.fields.forEach(field -> add(field.inside(part, withPart)));
        return this;
    }

    Codec<T> codec(JsonOutput.Layout layout) {
        return new Codec<>(this::read, (owner, out) -> write(owner, layout, out));
    }

    private Fields<T> add(Field<T, ?> field) {
        fields.add(field);
        keys.add(field.key());
        return this;
    }

    private T read(JsonInput in) throws IOException {
        in.beginObject();
        List<@Nullable UnaryOperator<T>> changes = new ArrayList<>(Collections.nCopies(fields.size(), null));
        while (in.nextKey()) {
            int index = keys.indexOf(in.key());
            if (index < 0) {
                in.skipUnknown(keys);
            } else if (!in.knows(fields.get(index).version())) {
                in.skipNewer(fields.get(index).version());
            } else if (!in.isUnset()) {
                changes.set(index, fields.get(index).read(in));
            }
        }
        T owner = blank.get();
        try {
            for (int i = 0; i < fields.size(); i++) {
                UnaryOperator<T> change = changes.get(i);
                if (change != null) {
                    owner = change.apply(owner);
                } else if (fields.get(i).presence() == Presence.REQUIRED) {
                    throw in.refusal(keys.get(i), "is missing");
                }
            }
        } catch (InvalidSceneException invalid) {
            throw in.refusal(invalid.field(), invalid.reason());
        }
        return owner;
    }

    private void write(T owner, JsonOutput.Layout layout, JsonOutput out) throws IOException {
        out.open('{', layout);
        boolean empty = true;
        for (Field<T, ?> field : fields) {
            if (field.isWritten(owner, defaults)) {
                out.beginEntry(empty, layout);
                field.write(owner, out);
                empty = false;
            }
        }
        out.close('}', empty, layout);
    }
}
