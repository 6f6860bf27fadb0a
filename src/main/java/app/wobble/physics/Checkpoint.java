package app.wobble.physics;

import app.wobble.Internal;
import app.wobble.physics.state.Snapshot;
import org.jspecify.annotations.Nullable;

/** The whole state of one world at one moment, to the bit. Scenes are immutable and are not copied. */
@Internal
public final class Checkpoint {
    private final World world;
    private final Snapshot snapshot;

    /** Shares with the checkpoint before, if there is one, the copies of arrays that have not changed. */
    public Checkpoint(World world, @Nullable Checkpoint before) {
        this.world = world;
        snapshot = new Snapshot(world::transfer, before == null ? null : before.snapshot);
    }

    /** Puts the world back as it was. */
    public void restore() {
        snapshot.restore(world::transfer);
    }

    /** Roughly how much memory it holds beyond the checkpoint before. */
    public long bytes() {
        return snapshot.bytes();
    }
}
