package app.wobble.physics.state;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Things by id. Those that a program made from one another share an id, so they queue up and are matched in order. */
public final class Namesakes<T> {
    private final Map<Long, Queue<T>> unclaimed = new HashMap<>();

    public void offer(long id, T thing) {
        unclaimed.computeIfAbsent(id, first -> new ArrayDeque<>(1)).add(thing);
    }

    public @Nullable T claim(long id) {
        Queue<T> namesakes = unclaimed.get(id);
        return namesakes == null ? null : namesakes.poll();
    }
}
