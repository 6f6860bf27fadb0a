package app.wobble.geometry;

import app.wobble.Internal;

/** Packs two indices into one key for a hash table. */
@Internal
public final class PairKeys {
    private PairKeys() {}

    /** One number for a and then b. */
    public static long ordered(int a, int b) {
        // Multiplying by an odd constant keeps keys apart and spreads their hash codes.
        return (((long) a << 32) | b) * 0x9E3779B97F4A7C15L;
    }

    /** One number for the pair, in either order. */
    public static long unordered(int a, int b) {
        return ordered(Math.min(a, b), Math.max(a, b));
    }
}
