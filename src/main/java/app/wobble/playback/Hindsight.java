package app.wobble.playback;

import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Label;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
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
                World start = new World(today);
                start.measure();
                firstFrame = start.frame();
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
                IntStream.range(0, today.obstacles().size())
                        .mapToObj(index -> placed(index, recorded))
                        .toList(),
                recorded.scene().links().equals(today.links()) ? recorded.intactLinks() : today.links(),
                recorded.contacts(),
                directed(recorded),
                recorded.energy());
    }

    private BodyFrame posed(Body body, @Nullable BodyFrame was) {
        if (was != null && isBuiltAlike(body, was.body())) {
            return was.showing(body, was.sharedPositions(), was.sharedVelocities());
        }
        BodyFrame start = fresh.computeIfAbsent(
                body,
                alone -> new World(Scene.of(alone.alone())).frame().bodies().get(0));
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

    /** As it was, but for what edits of its offset, its angle and their keyframes have changed. */
    private Placement placed(int index, Frame recorded) {
        Placement keyed = today.keyframedPlacement(index, recorded.time());
        int before = recorded.scene().obstacles().stream()
                .map(Obstacle::id)
                .toList()
                .indexOf(today.obstacles().get(index).id());
        if (before < 0) {
            return keyed;
        }
        Placement was = recorded.obstacles().get(before);
        Placement wasKeyed = recorded.scene().keyframedPlacement(before, recorded.time());
        return new Placement(
                keyed.from(),
                keyed.to().plus(was.to().minus(wasKeyed.to())),
                keyed.angle() + (was.angle() - wasKeyed.angle()));
    }

    private DirectionFrame directed(Frame recorded) {
        DirectionFrame was = recorded.direction();
        Scene before = recorded.scene();
        List<Long> bodies = today.bodies().stream().map(Body::id).toList();
        List<Long> zones = before.zones().stream().map(Zone::id).toList();
        return new DirectionFrame(
                was.copies().stream()
                        .map(copy -> new DirectionFrame.Copy(
                                bodies.indexOf(before.bodies().get(copy.of()).id()), copy.number(), copy.body()))
                        .filter(copy -> copy.of() >= 0)
                        .toList(),
                today.zones().stream()
                        .map(zone ->
                                zones.contains(zone.id()) ? was.zoneShifts().get(zones.indexOf(zone.id())) : Vec2.ZERO)
                        .toList(),
                today.drives().stream()
                        .mapToDouble(drive -> before.drives().contains(drive)
                                ? was.values()[before.drives().indexOf(drive)]
                                : drive.keyframedAt(
                                        recorded.time(), drive.target().valueIn(today)))
                        .toArray(),
                was.heldKeys(),
                was.airDrift());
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
        return Stream.of(
                        scene.bodies().stream().map(Body::id),
                        scene.obstacles().stream().map(Obstacle::id),
                        scene.zones().stream().map(Zone::id),
                        scene.labels().stream().map(Label::id))
                .flatMap(ids -> ids)
                .toList();
    }
}
