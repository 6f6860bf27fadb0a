package app.wobble.game;

import app.wobble.physics.World;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing in a {@link Game}. It is the same object for as long as the thing is there, whatever else comes and goes, so
 * handles compare with {@code ==}. Once the thing is gone, all but {@link #name} and {@link #exists} throw {@link
 * IllegalStateException}. Restoring a snapshot in which it was there makes the handle valid again.
 *
 * <p>A later release may add kinds.
 */
public abstract class Handle {
    static final int GONE = -1;

    final Game game;

    /** In its list of the scene of its world. */
    int index = GONE;

    /** Whether it has gone, and its world has yet to hear of it. */
    boolean removed;

    private final String name;
    private @Nullable Handles home;

    Handle(Game game, String name) {
        this.game = game;
        this.name = name;
    }

    /** The name that the scene gave it, or else one such as {@code body 3}. Several things may share a name. */
    public final String name() {
        return name;
    }

    /** Whether it is in the world now. */
    public boolean exists() {
        return index != GONE && !removed;
    }

    /** Its name. */
    @Override
    public final String toString() {
        return name;
    }

    /** It and the others of its world. */
    final Handles home() {
        return Objects.requireNonNull(home);
    }

    /** The game's, or the one that it waits in until the next step. Refuses a stale handle. */
    final World world() {
        checkedIndex();
        return home().world;
    }

    final void attach(Handles handles, int position) {
        home = handles;
        index = position;
    }

    final void detach() {
        home = null;
        index = GONE;
        removed = false;
    }

    /** Whether it leaves the scene with the next step. */
    boolean isDropped() {
        return removed;
    }

    /** Refuses a stale handle. */
    final int checkedIndex() {
        if (!exists()) {
            throw new IllegalStateException('"' + name
                    + "\" is not in the world: it was removed, has broken or has yet to enter. Ask exists() first.");
        }
        return index;
    }
}
