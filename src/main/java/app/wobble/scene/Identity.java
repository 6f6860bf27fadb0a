package app.wobble.scene;

import app.wobble.Internal;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Tells one particle, body or obstacle from another across edits. It lives in memory only, and all identities are
 * equal, so that a record which holds one compares by its content alone.
 */
@Internal
public final class Identity {
    private static final AtomicLong ISSUED = new AtomicLong();

    private final long serial;

    private Identity(long serial) {
        this.serial = serial;
    }

    static Identity fresh() {
        return new Identity(ISSUED.incrementAndGet());
    }

    /** That of a spawned copy, counted from 1. It is the same each time, and negative, so that no other has it. */
    Identity ofCopy(int copy) {
        return new Identity(-(serial + ((long) copy << 32)));
    }

    long serial() {
        return serial;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Identity;
    }

    @Override
    public int hashCode() {
        return 0;
    }

    @Override
    public String toString() {
        return "#" + serial;
    }
}
