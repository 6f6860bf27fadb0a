package app.wobble.scene;

import app.wobble.Internal;
import org.jspecify.annotations.Nullable;

/**
 * How a body or an obstacle is named, shown and picked. None of it affects the physics.
 *
 * @param name any text
 * @param color its colour, if one was chosen
 * @param hidden whether it is left undrawn
 * @param locked whether the canvas refuses to select it
 * @param meta JSON text of the user's own
 */
public record Traits(
        @Nullable String name,
        @Nullable Rgba color,
        boolean hidden,
        boolean locked,
        @Nullable String meta) {
    /** Shown and selectable, with an automatic name and colour. */
    public static final Traits NONE = new Traits(null, null, false, false, null);

    @Internal
    public Traits {}

    /** With this name, or null for an automatic one. */
    public Traits withName(@Nullable String name) {
        return new Traits(name, color, hidden, locked, meta);
    }

    /** With this colour, or null for an automatic one. */
    public Traits withColor(@Nullable Rgba color) {
        return new Traits(name, color, hidden, locked, meta);
    }

    /** Left undrawn, or drawn. */
    public Traits withHidden(boolean hidden) {
        return new Traits(name, color, hidden, locked, meta);
    }

    /** Kept from being selected on the canvas, or not. */
    public Traits withLocked(boolean locked) {
        return new Traits(name, color, hidden, locked, meta);
    }

    /** With this JSON text of the user's own, or null for none. Saving drops its spaces and comments. */
    public Traits withMeta(@Nullable String meta) {
        return new Traits(name, color, hidden, locked, meta);
    }
}
