package app.wobble.physics.state;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Things by what identifies them. Some share that, as parallel links do, so they queue up and are matched in order. */
public final class Namesakes<T> {
    private final Map<Object, Queue<T>> unclaimed = new HashMap<>();

    public void offer(Object id, T thing) {
        unclaimed.computeIfAbsent(id, first -> new ArrayDeque<>(1)).add(thing);
    }

    public @Nullable T claim(Object id) {
        Queue<T> namesakes = unclaimed.get(id);
        return namesakes == null ? null : namesakes.poll();
    }
}
