package app.wobble.instruments;

import java.util.stream.IntStream;

/** Picks a few of many things to draw. */
final class Spread {
    private Spread() {}

    /**
     * At most {@code most} indices below {@code count}. Steps of the golden ratio fall in with no pattern of the
     * indices, and as {@code most} changes the earlier picks stay, so nothing flickers.
     */
    static int[] of(int count, int most) {
        return count <= most
                ? IntStream.range(0, count).toArray()
                : IntStream.range(0, most)
                        .map(k -> (int) ((Integer.toUnsignedLong(k * 0x9e3779b9) * count) >>> 32))
                        .toArray();
    }
}
