package app.wobble.game;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Shape;
import app.wobble.scene.Traits;

/** A zone of a {@link Game}. Bodies pass through it, and give events as they enter and leave. */
public final class ZoneHandle extends Handle {
    final long id;

    ZoneHandle(Game game, String name, long id) {
        super(game, name);
        this.id = id;
    }

    /** Its colour and its meta. */
    public Traits traits() {
        return world().scene().zones().get(index).traits();
    }

    /** Where it is now, in metres. */
    public Shape shape() {
        Vec2 shift = world().islands().around.zones().shifts().get(index);
        return world().scene().zones().get(index).shape().mapPoints(shift::plus);
    }

    /** The present value of a number that {@link #set} can set. */
    public double get(String key) {
        return game.driving.get(world(), path(), key);
    }

    /**
     * Sets a number by its key in a scene file, such as {@code push[0]} or {@code liquid.density}, as {@link Game#set} does.
     */
    public void set(String key, double value) {
        game.driving.set(world(), path(), key, value);
    }

    /** Takes it out of the world, with its drives. */
    public void remove() {
        game.contents.remove(this);
    }

    private String path() {
        return "zones[" + checkedIndex() + "]";
    }
}
