package app.wobble.geometry;

import app.wobble.Internal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What the engine uses in the place of stream methods that differ between the JVM and the WebAssembly build. */
@Internal
public final class PortableStreams {
    private PortableStreams() {}

    /** From first to last. {@link DoubleStream#sum} may compensate for rounding, and each library does so in its own way. */
    public static double sum(DoubleStream numbers) {
        return numbers.reduce(0, Double::sum);
    }

    /** The first of the indices with the highest score. Libraries differ in which of equals is the greatest. */
    public static OptionalInt best(IntStream indices, IntToDoubleFunction score) {
        return indices.reduce((best, next) -> score.applyAsDouble(next) > score.applyAsDouble(best) ? next : best);
    }

    /** The indices of the bits that are set. TeaVM's own stream of them may never end. */
    public static IntStream members(BitSet bits) {
        IntList members = new IntList();
        for (int i = bits.nextSetBit(0); i >= 0; i = bits.nextSetBit(i + 1)) {
            members.add(i);
        }
        return Arrays.stream(members.toArray());
    }
}
