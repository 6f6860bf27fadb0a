package app.wobble.playback;

import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Shows today's scene in the pose of a recorded frame. Rewinding moves time, never edits. */
final class Hindsight {
    private final Scene today;

    /** Each body at its start, made when it is first needed. Not by id, as two different bodies may share one. */
    private final IdentityHashMap<Body, BodyFrame> fresh = new IdentityHashMap<>();

    /** At frame 0 the scene itself says where everything is. */
    private @Nullable Frame firstFrame;

    Hindsight(Scene today) {
        this.today = today;
    }

    Scene scene() {
        return today;
    }

    /** Whether a frame was run with today's scene. */
    boolean agreesWith(Frame frame) {
        return frame.scene().equals(today) && ids(frame.scene()).equals(ids(today));
    }

    Frame view(Frame recorded) {
        if (agreesWith(recorded)) {
            return recorded;
        }
        if (recorded.number() == 0) {
            if (firstFrame == null) {
                firstFrame = new World(today).frame();
            }
            return firstFrame;
        }
        Map<Long, BodyFrame> bodies = new HashMap<>();
        recorded.bodies().forEach(body -> bodies.putIfAbsent(body.body().id(), body));
        return new Frame(
                recorded.number(),
                today,
                today.bodies().stream()
                        .map(body -> posed(body, bodies.get(body.id())))
                        .toList(),
                today.obstacles().stream()
                        .map(obstacle -> placed(obstacle, recorded))
                        .toList(),
                recorded.scene().links().equals(today.links()) ? recorded.intactLinks() : today.links(),
                recorded.contacts());
    }

    private BodyFrame posed(Body body, @Nullable BodyFrame was) {
        if (was != null && isBuiltAlike(body, was.body())) {
            return was.showing(body, was.sharedPositions(), was.sharedVelocities());
        }
        BodyFrame start = fresh.computeIfAbsent(
                body,
                alone -> new World(Scene.of(alone.withMotor(null)))
                        .frame()
                        .bodies()
                        .get(0));
        if (was == null) {
            return start;
        }
        Map<Long, Integer> indices = new HashMap<>();
        IntStream.range(0, was.particleCount())
                .forEach(i -> indices.putIfAbsent(was.design(i).id(), i));
        double[] positions = start.positions();
        double[] velocities = start.velocities();
        for (int i = 0; i < start.particleCount(); i++) {
            Integer from = indices.get(start.design(i).id());
            if (from != null) {
                System.arraycopy(was.sharedPositions(), 2 * from, positions, 2 * i, 2);
                System.arraycopy(was.sharedVelocities(), 2 * from, velocities, 2 * i, 2);
            }
        }
        return start.showing(body, positions, velocities);
    }

    private static Placement placed(Obstacle obstacle, Frame recorded) {
        Vec2 pivot = obstacle.shape().pivot();
        int index =
                recorded.scene().obstacles().stream().map(Obstacle::id).toList().indexOf(obstacle.id());
        if (index < 0) {
            return new World(Scene.EMPTY.plus(obstacle)).frame().obstacles().get(0);
        }
        Placement was = recorded.obstacles().get(index);
        return new Placement(pivot, pivot.plus(was.to().minus(was.from())), was.angle());
    }

    private static boolean isBuiltAlike(Body one, Body other) {
        return one.skin() == other.skin()
                && Objects.equals(one.allPairs(), other.allPairs())
                && one.springs().equals(other.springs())
                && one.cells().equals(other.cells())
                && one.particles().size() == other.particles().size()
                && IntStream.range(0, one.particles().size())
                        .allMatch(i -> one.particles().get(i).id()
                                == other.particles().get(i).id());
    }

    /** Ids are no part of a scene's equality, but the selection goes by them. */
    private static List<Long> ids(Scene scene) {
        return Stream.concat(
                        scene.bodies().stream().map(Body::id),
                        scene.obstacles().stream().map(Obstacle::id))
                .toList();
    }
}
