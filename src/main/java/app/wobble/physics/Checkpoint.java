package app.wobble.physics;

import app.wobble.Internal;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The whole state of one world at one moment, to the bit. It is taken by walking the world's objects, so no field of
 * the solver can be forgotten, and it is restored into those same objects. Scenes are immutable and are not copied.
 * This is internal to Wobble.
 */
@Internal
public final class Checkpoint {
    /** Rough bytes of bookkeeping for each object. */
    private static final int OVERHEAD = 24;

    private final List<Object> objects = new ArrayList<>();
    private final List<@Nullable Object> references = new ArrayList<>();
    private final long[] numbers;

    /** Each array, bit set and collection, and a copy of its content. */
    private final IdentityHashMap<Object, Object> contents = new IdentityHashMap<>();

    private long bytes;

    /** Shares with the checkpoint before, if there is one, the copies of arrays that have not changed. */
    public Checkpoint(World world, @Nullable Checkpoint before) {
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Deque<Object> waiting = new ArrayDeque<>(List.of(world));
        Consumer<@Nullable Object> visit = found -> {
            if (found != null && !StateFields.isImmutable(found) && seen.add(found)) {
                waiting.add(found);
            }
        };
        LongStream.Builder saved = LongStream.builder();
        seen.add(world);
        while (!waiting.isEmpty()) {
            Object next = waiting.remove();
            if (StateFields.isSolverState(next)) {
                objects.add(next);
                StateFields.of(next).save(next, saved, references::add, visit);
            } else {
                saveContent(next, before == null ? null : before.contents.get(next), visit);
            }
        }
        numbers = saved.build().toArray();
        // The objects themselves may be kept alive by this alone.
        bytes += 2 * (8L * numbers.length + 4L * references.size()) + (long) OVERHEAD * seen.size();
    }

    /** Roughly how much memory it holds beyond the checkpoint before. */
    public long bytes() {
        return bytes;
    }

    /** Puts the world back as it was. */
    public void restore() {
        PrimitiveIterator.OfLong number = Arrays.stream(numbers).iterator();
        Iterator<@Nullable Object> reference = references.iterator();
        objects.forEach(object -> StateFields.of(object).restore(object, number, reference));
        contents.forEach(Checkpoint::restoreContent);
    }

    private void saveContent(Object container, @Nullable Object earlier, Consumer<@Nullable Object> visit) {
        if (container instanceof Object[] array) {
            Arrays.stream(array).forEach(visit);
            contents.put(array, array.clone());
            bytes += 4L * array.length;
        } else if (container.getClass().isArray()) {
            contents.put(
                    container, earlier != null && Objects.deepEquals(earlier, container) ? earlier : copy(container));
        } else if (container instanceof BitSet bits) {
            contents.put(bits, bits.clone());
        } else if (container instanceof Collection<?> collection) {
            collection.forEach(visit);
            contents.put(collection, new ArrayList<>(collection));
        } else if (container instanceof Map<?, ?> map) {
            map.values().forEach(visit);
            contents.put(map, new LinkedHashMap<>(map));
        } else {
            throw new IllegalStateException(
                    "A checkpoint cannot hold a " + container.getClass().getName());
        }
    }

    private Object copy(Object array) {
        int length = Array.getLength(array);
        Object copy = Array.newInstance(array.getClass().getComponentType(), length);
        System.arraycopy(array, 0, copy, 0, length);
        bytes += 2L * length * (array instanceof double[] || array instanceof long[] ? 8 : 4);
        return copy;
    }

    /** A collection that is as it was is left alone, as it may be one that cannot change. */
    @SuppressWarnings({"unchecked", "UndefinedEquals"})
    private static void restoreContent(Object container, Object content) {
        if (container.getClass().isArray()) {
            System.arraycopy(content, 0, container, 0, Array.getLength(content));
        } else if (container instanceof BitSet bits) {
            bits.clear();
            bits.or((BitSet) content);
        } else if (container instanceof Collection<?> collection && !new ArrayList<>(collection).equals(content)) {
            collection.clear();
            ((Collection<Object>) collection).addAll((Collection<?>) content);
        } else if (container instanceof Map<?, ?> map && !map.equals(content)) {
            map.clear();
            ((Map<Object, Object>) map).putAll((Map<?, ?>) content);
        }
    }
}
