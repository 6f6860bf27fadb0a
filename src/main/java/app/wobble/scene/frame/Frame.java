package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A world at one instant.
 *
 * @param number whole frames since the start
 * @param scene the design that was being run
 * @param bodies in the scene's order
 * @param obstacles internal: how far each has turned and shifted, in the scene's order
 * @param intactLinks the scene's links that have not broken
 * @param contacts internal: metres, as x, y pairs: where things push on each other
 */
@SuppressWarnings("ArrayRecordComponent") // Frames are compared by identity.
public record Frame(
        int number,
        Scene scene,
        List<BodyFrame> bodies,
        @Internal List<Placement> obstacles,
        List<Link> intactLinks,
        @Internal float[] contacts) {
    /** Frames in a second. */
    public static final int PER_SECOND = 60;

    @Internal
    public Frame {}

    /** Seconds since the start. */
    public double time() {
        return (double) number / PER_SECOND;
    }

    /** This frame with things set back toward an earlier one: {@code share} 0 is that one, and 1 is this. */
    @Internal
    public Frame blendedFrom(Frame earlier, double share) {
        if (share >= 1 || earlier.bodies.size() != bodies.size() || earlier.obstacles.size() != obstacles.size()) {
            return this;
        }
        List<BodyFrame> blendedBodies = IntStream.range(0, bodies.size())
                .mapToObj(i -> bodies.get(i).blendedFrom(earlier.bodies.get(i), share))
                .toList();
        List<Placement> blendedObstacles = IntStream.range(0, obstacles.size())
                .mapToObj(i -> blend(earlier.obstacles.get(i), obstacles.get(i), share))
                .toList();
        return new Frame(number, scene, blendedBodies, blendedObstacles, intactLinks, contacts);
    }

    /** The corners, or the centre, of the obstacle at this index where they are now, in metres. */
    public List<Vec2> obstaclePoints(int index) {
        return scene.obstacles().get(index).shape().points().stream()
                .map(obstacles.get(index)::apply)
                .toList();
    }

    private static Placement blend(Placement was, Placement is, double share) {
        return new Placement(
                is.from(), was.to().toward(is.to(), share), was.angle() + share * (is.angle() - was.angle()));
    }
}
