package app.wobble.game;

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

    /** In its list of the running scene. */
    int index = GONE;

    private final String name;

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
        return index != GONE;
    }

    /** Its name. */
    @Override
    public final String toString() {
        return name;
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
