package app.wobble.scene;

import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** Reads and replaces one part of an immutable whole. */
record Lens<W, P>(Getter<W, P> getter, BiFunction<W, P, W> setter) {
    interface Getter<W, P> {
        @Nullable
        P get(W whole);
    }

    /** A part of this part. Where this one is absent so is that, and setting it changes nothing. */
    <Q> Lens<W, Q> then(Lens<P, Q> inner) {
        return new Lens<>(
                whole -> {
                    P part = getter.get(whole);
                    return part == null ? null : inner.getter.get(part);
                },
                (whole, value) -> {
                    P part = getter.get(whole);
                    return part == null ? whole : setter.apply(whole, inner.setter.apply(part, value));
                });
    }

    <Q> Lens<W, Q> then(Getter<P, Q> get, BiFunction<P, Q, P> set) {
        return then(new Lens<>(get, set));
    }
}
