package app.wobble.web.standin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** For jackson-core, on one thread. */
public final class AtomicReferenceArray<T> {
    private final List<@Nullable T> items;

    public AtomicReferenceArray(int length) {
        items = new ArrayList<>(Collections.nCopies(length, null));
    }

    public @Nullable T get(int index) {
        return items.get(index);
    }

    public void set(int index, @Nullable T item) {
        items.set(index, item);
    }

    public @Nullable T getAndSet(int index, @Nullable T item) {
        return items.set(index, item);
    }
}
