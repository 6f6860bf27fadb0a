package app.wobble.game;

import app.wobble.geometry.Placement;
import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Vec2;
import app.wobble.physics.collision.LiveObstacle;
import app.wobble.scene.Obstacle;
import java.util.List;

/** An obstacle of a {@link Game}. Units are metres and radians. */
public final class ObstacleHandle extends Handle {
    final long id;

    /** Its corners, or its centre, as designed. */
    private final List<Vec2> points;

    private final double[] placed;

    /** Where it is, and where it was before the latest step of {@link Game#advance}. */
    private Placement now;

    private Placement before;

    ObstacleHandle(Game game, String name, LiveObstacle live) {
        super(game, name);
        id = live.design.id();
        points = live.design.shape().points();
        placed = new double[2 * points.size()];
        now = live.placement();
        before = now;
    }

    /** As it was designed, before any move. */
    public Obstacle design() {
        return world().scene().obstacles().get(index);
    }

    /** Where the pivot of its shape is now. */
    public Vec2 center() {
        checkedIndex();
        return now.to();
    }

    /** How far it is turned from its design, counter-clockwise. */
    public double angle() {
        checkedIndex();
        return now.angle();
    }

    /**
     * Moves its pivot to a place in the course of the next step, so that it pushes and carries what it touches, and takes
     * its pins along. Any sway comes on top.
     */
    public void moveTo(Vec2 place) {
        Vec2 offset = Arguments.finite("place", place).minus(design().shape().pivot());
        set("offset[0]", offset.x());
        set("offset[1]", offset.y());
    }

    /** Turns it to an angle from its design in the same way. Any spin comes on top. */
    public void turnTo(double angle) {
        set("angle", angle);
    }

    /** The present value of a number that {@link #set} can set. */
    public double get(String key) {
        return game.driving.get(world(), path(), key);
    }

    /**
     * Sets a number by its key in a scene file, such as {@code spin}, as {@link Game#set} does.
     */
    public void set(String key, double value) {
        game.driving.set(world(), path(), key, value);
    }

    /** Fills an array with its corners, or a circle's centre, as {@link Mesh#positions} does with a body's particles. */
    public int corners(float[] into) {
        checkedIndex();
        return Drawing.copy(pointsAt(game.drawing.progress()), into);
    }

    /** Takes it out of the world, with its drives. What was pinned to it stays pinned where it is. */
    public void remove() {
        game.contents.remove(this);
    }

    void follow(LiveObstacle live) {
        now = live.placement();
    }

    void remember() {
        before = now;
    }

    /** x, y pairs at a share of the way from where it was to where it is. They hold until the next call. */
    double[] pointsAt(double share) {
        double back = 1 - share;
        double angle = now.angle() + back * (before.angle() - now.angle());
        double x = now.to().x() + back * (before.to().x() - now.to().x());
        double y = now.to().y() + back * (before.to().y() - now.to().y());
        double cos = PortableMath.cos(angle);
        double sin = PortableMath.sin(angle);
        for (int i = 0; i < points.size(); i++) {
            double dx = points.get(i).x() - now.from().x();
            double dy = points.get(i).y() - now.from().y();
            placed[2 * i] = x + cos * dx - sin * dy;
            placed[2 * i + 1] = y + sin * dx + cos * dy;
        }
        return placed;
    }

    private String path() {
        return "obstacles[" + checkedIndex() + "]";
    }
}
