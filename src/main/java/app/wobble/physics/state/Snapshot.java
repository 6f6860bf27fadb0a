package app.wobble.physics.state;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A copy of some state, to the bit. A class with state has one {@code transfer} method that passes each changing
 * field through here, as in {@code age = snapshot.value(age)}. The same method saves and restores, so the two cannot
 * drift apart. Restoring writes into the objects that were saved.
 */
public final class Snapshot {
    private final List<@Nullable Object> references = new ArrayList<>();

    /** The copy of each array. Those that have not changed are shared with the snapshot before. */
    private final IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();

    private long[] numbers = new long[64];
    private int nextNumber;
    private int nextReference;
    private @Nullable Snapshot before;
    private boolean restoring;
    private long bytes;

    /** Saves whatever {@code state} transfers. */
    public Snapshot(Consumer<Snapshot> state, @Nullable Snapshot before) {
        this.before = before;
        state.accept(this);
        this.before = null;
        numbers = Arrays.copyOf(numbers, nextNumber);
        // Twice over, as the objects themselves may be kept alive by this alone.
        bytes = 2 * (bytes + 8L * numbers.length + 8L * references.size() + 32L * copies.size());
        restoring = true;
    }

    /** Gives {@code state} back what it transferred. */
    public void restore(Consumer<Snapshot> state) {
        nextNumber = 0;
        nextReference = 0;
        state.accept(this);
    }

    /** Whether fields are being overwritten, so that what is derived from them must be worked out again. */
    public boolean isRestoring() {
        return restoring;
    }

    /** Roughly how much memory it holds beyond the snapshot before. */
    public long bytes() {
        return bytes;
    }

    public double value(double value) {
        return Double.longBitsToDouble(bits(Double.doubleToRawLongBits(value)));
    }

    public int value(int value) {
        return (int) bits(value);
    }

    public boolean value(boolean value) {
        return bits(value ? 1 : 0) != 0;
    }

    /** Keeps which object a field refers to, and nothing of that object's own state. */
    public <T> T reference(T object) {
        return Objects.requireNonNull(nullable(object));
    }

    @SuppressWarnings("unchecked") // The same call saved it.
    public <T> @Nullable T nullable(@Nullable T object) {
        if (restoring) {
            return (T) references.get(nextReference++);
        }
        references.add(object);
        return object;
    }

    /** Keeps copies of some objects, which are only made when it saves. */
    public <T> T[] copies(Supplier<T[]> copier, int bytesEach) {
        T[] kept = Objects.requireNonNull(nullable(restoring ? null : copier.get()));
        bytes += restoring ? 0 : (long) bytesEach * kept.length;
        return kept;
    }

    /** Keeps which objects a list holds. */
    public <T> void members(List<T> list) {
        List<T> saved = reference(List.copyOf(list));
        if (restoring) {
            list.clear();
            list.addAll(saved);
        }
    }

    /** Keeps an array and its content. */
    public double[] array(double[] array) {
        double[] kept = reference(array);
        return content(kept, kept.length, Double.BYTES, kept::clone);
    }

    public long[] array(long[] array) {
        long[] kept = reference(array);
        return content(kept, kept.length, Long.BYTES, kept::clone);
    }

    public int[] array(int[] array) {
        int[] kept = reference(array);
        return content(kept, kept.length, Integer.BYTES, kept::clone);
    }

    private <T> T content(T array, int length, int bytesEach, Supplier<T> copier) {
        if (restoring) {
            System.arraycopy(Objects.requireNonNull(copies.get(array)), 0, array, 0, length);
            return array;
        }
        Object earlier = before == null ? null : before.copies.get(array);
        if (earlier != null && Objects.deepEquals(earlier, array)) {
            copies.put(array, earlier);
        } else {
            copies.put(array, copier.get());
            bytes += (long) bytesEach * length;
        }
        return array;
    }

    private long bits(long bits) {
        if (restoring) {
            return numbers[nextNumber++];
        }
        if (nextNumber == numbers.length) {
            numbers = Arrays.copyOf(numbers, 2 * nextNumber);
        }
        numbers[nextNumber++] = bits;
        return bits;
    }
}
