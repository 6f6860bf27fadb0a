package app.wobble.game;

import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A spring, a stick or a hinge between two bodies of a {@link Game}. It exists until it breaks, or it or a body is removed. */
public final class LinkHandle extends Handle {
    /** The index of one that was joined since the latest step, and is in no world yet. */
    private static final int WAITING = -2;

    final BodyHandle first;
    final BodyHandle second;
    boolean intact;

    /** For one that a program has joined: its two bodies and itself, as a scene. */
    private final @Nullable Scene pair;

    LinkHandle(Game game, BodyHandle first, BodyHandle second, @Nullable Scene pair) {
        super(game, first.name() + " to " + second.name());
        this.first = first;
        this.second = second;
        this.pair = pair;
    }

    @Override
    public boolean exists() {
        return super.exists() && intact && first.exists() && second.exists();
    }

    /** The body that holds the spring's particle {@code a}. */
    public BodyHandle bodyA() {
        checkedIndex();
        return first;
    }

    /** The body that holds its particle {@code b}. */
    public BodyHandle bodyB() {
        checkedIndex();
        return second;
    }

    /** Its particles and its numbers, as they were designed. */
    public Spring spring() {
        checkedIndex();
        return design().spring();
    }

    /** The present value of a number that {@link #set} can set. */
    public double get(String key) {
        return checkedIndex() == WAITING
                ? Driving.designed(Objects.requireNonNull(pair), "links[0]", key)
                : game.driving.get(world(), path(), key);
    }

    /**
     * Sets a number by its key in a scene file, such as {@code length}, as {@link Game#set} does.
     */
    public void set(String key, double value) {
        if (checkedIndex() == WAITING) {
            Driving.checkedTarget(Objects.requireNonNull(pair), "links[0]", key, value);
            game.contents.commit();
        }
        game.driving.set(world(), path(), key, value);
    }

    /** Takes it out of the world, with its drive. */
    public void remove() {
        game.contents.remove(this);
    }

    Link design() {
        return index == WAITING
                ? Objects.requireNonNull(pair).links().get(0)
                : home().world.scene().links().get(index);
    }

    void await() {
        index = WAITING;
        intact = true;
    }

    /** Whether it no longer holds, though both its bodies are there. */
    boolean isBroken() {
        return !intact && first.exists() && second.exists();
    }

    @Override
    boolean isDropped() {
        return removed || first.isDropped() || second.isDropped();
    }

    private String path() {
        return "links[" + checkedIndex() + "]";
    }
}
