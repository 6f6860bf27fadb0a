package app.wobble.game;

import app.wobble.scene.Spring;

/** A spring, a stick or a hinge between two bodies of a {@link Game}. It exists until it breaks, or it or a body is removed. */
public final class LinkHandle extends Handle {
    final BodyHandle first;
    final BodyHandle second;
    boolean intact;

    LinkHandle(Game game, BodyHandle first, BodyHandle second) {
        super(game, first.name() + " to " + second.name());
        this.first = first;
        this.second = second;
    }

    @Override
    public boolean exists() {
        return super.exists() && intact;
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
        return game.world.scene().links().get(checkedIndex()).spring();
    }

    /** The present value of a number that {@link #set} can set. */
    public double get(String key) {
        return game.driving.get(path(), key);
    }

    /**
     * Sets a number by its key in a scene file, such as {@code length}, as {@link Game#set} does.
     */
    public void set(String key, double value) {
        game.driving.set(path(), key, value);
    }

    /** Takes it out of the world, with its drive. */
    public void remove() {
        game.editing.removeLink(checkedIndex());
    }

    private String path() {
        return "links[" + checkedIndex() + "]";
    }
}
