package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Label;
import app.wobble.scene.Link;
import app.wobble.scene.Owner;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Target;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world at one instant.
 *
 * @param number whole frames since the start
 * @param scene the design that was being run
 * @param bodies in the scene's order
 * @param obstacles internal: how far each has turned and shifted, in the scene's order
 * @param intactLinks the scene's links that have not broken
 * @param contacts internal: metres, as x, y pairs: where things push on each other
 * @param direction internal: spawned copies, driven values and held keys
 * @param energy internal: that of the world, if it was asked to measure
 */
@SuppressWarnings("ArrayRecordComponent") // Frames are compared by identity.
public record Frame(
        int number,
        Scene scene,
        List<BodyFrame> bodies,
        @Internal List<Placement> obstacles,
        List<Link> intactLinks,
        @Internal float[] contacts,
        @Internal DirectionFrame direction,
        @Internal @Nullable Energy energy) {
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
        return new Frame(
                number,
                scene,
                blendedBodies,
                blendedObstacles,
                intactLinks,
                contacts,
                direction.blendedFrom(earlier.direction, share),
                energy);
    }

    /** The corners, or the centre, of the obstacle at this index where they are now, in metres. */
    public List<Vec2> obstaclePoints(int index) {
        return scene.obstacles().get(index).shape().points().stream()
                .map(obstacles.get(index)::apply)
                .toList();
    }

    /** The bodies that are in the world: the scene's own, and then the copies. */
    @Internal
    public Stream<BodyFrame> presentBodies() {
        return Stream.concat(
                bodies.stream().filter(BodyFrame::present),
                direction.copies().stream().map(DirectionFrame.Copy::body));
    }

    /** The shape of the zone at this index, where it is now. */
    @Internal
    public Shape zoneShape(int index) {
        Vec2 shift = direction.zoneShifts().get(index);
        Shape shape = scene.zones().get(index).shape();
        return shift.equals(Vec2.ZERO) ? shape : shape.mapPoints(shift::plus);
    }

    /** m by which the body at this index has moved since frame 0. It is 0 for none. */
    @Internal
    public Vec2 travelOf(@Nullable Integer body) {
        return body == null
                ? Vec2.ZERO
                : bodies.get(body).center().minus(scene.bodies().get(body).startCenter());
    }

    /** m: the middle of a label of its scene. */
    @Internal
    public Vec2 placeOf(Label label) {
        return label.position().plus(travelOf(label.body()));
    }

    /** The present value of a number of its scene, driven or not. */
    @Internal
    public double valueOf(Target target) {
        for (int i = 0; i < scene.drives().size(); i++) {
            if (scene.drives().get(i).target().equals(target)) {
                return direction.values()[i];
            }
        }
        return target.valueIn(scene);
    }

    /** The world's settings or a zone, with the present value of each number that is driven. */
    @Internal
    public <T> T driven(T design, Owner owner, int index) {
        T now = design;
        for (int i = 0; i < scene.drives().size(); i++) {
            Target target = scene.drives().get(i).target();
            if (target.owner() == owner && target.index() == index) {
                now = target.property().set(now, direction.values()[i]);
            }
        }
        return now;
    }

    private static Placement blend(Placement was, Placement is, double share) {
        return new Placement(
                is.from(), was.to().toward(is.to(), share), was.angle() + share * (is.angle() - was.angle()));
    }

    /** The scene's own bodies, in the world or not, as copy 0 of themselves; and then the copies. */
    @Internal
    public List<DirectionFrame.Copy> bodiesAndCopies() {
        return Stream.concat(
                        IntStream.range(0, bodies.size()).mapToObj(i -> new DirectionFrame.Copy(i, 0, bodies.get(i))),
                        direction.copies().stream())
                .toList();
    }
}
