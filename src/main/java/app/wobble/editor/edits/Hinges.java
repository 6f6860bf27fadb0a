package app.wobble.editor.edits;

import app.wobble.editor.Join;
import app.wobble.editor.Selection;
import app.wobble.generate.Meshing;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AngleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Merging;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Skin;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Joins bodies by hinges. What is hinged together shares a group, as it overlaps and must not collide. */
public final class Hinges {

    /** The most of a body's mass that the particle for a hinge adds. */
    private static final double MASS_SHARE = 0.02;

    private Hinges() {}

    /**
     * Hinges the body at one index to that at another, or with -1 to the room. The hinge is the scene's last link.
     *
     * @param point m: where, as the frame shows the bodies. It moves to a particle that is within {@code reach}
     */
    public static Scene between(Frame frame, int base, int body, Vec2 point, double reach) {
        Vec2 at = snapped(frame, base, snapped(frame, body, point, reach), reach);
        Scene scene = withPivot(frame.scene(), frame, body, at);
        scene = base < 0 ? withNail(scene, at) : withPivot(scene, frame, base, at);
        return joined(scene, base < 0 ? scene.bodies().size() - 1 : base, body, at);
    }

    /** Adds a body as the last, and hinges it by the particle that starts at a point. */
    public static Scene withAdded(Frame frame, int base, String kind, Body added, Vec2 at) {
        Scene scene = base < 0 ? withNail(frame.scene(), at) : withPivot(frame.scene(), frame, base, at);
        int index = scene.bodies().size();
        return joined(Additions.withBody(scene, kind, added), base < 0 ? index - 1 : base, index, at);
    }

    /** Where a hinge that is asked for at a point goes on a body. A ring or a string can take no new particle. */
    public static Vec2 snapped(Frame frame, int index, Vec2 point, double reach) {
        if (index < 0) {
            return point;
        }
        Body body = Poses.kept(frame.bodies().get(index));
        Particle nearest = body.particles().get(nearest(body, point));
        boolean near = nearest.startOrPosition().distanceTo(point) <= Math.max(reach, nearest.radius() / 3);
        return near || !takesParticles(body) ? nearest.startOrPosition() : point;
    }

    /** The hinges that have a selected end, or are picked. */
    public static Predicate<Link> chosen(Scene scene, Selection selection) {
        return link -> {
            Join join = Join.of(scene, link);
            return link.isHingeIn(scene)
                    && (selection.has(join)
                            || selection.particles().contains(join.low())
                            || selection.particles().contains(join.high()));
        };
    }

    /** Radians of a link's body b less those of its body a, without whole turns that lie far outside its limits. */
    public static double angle(Frame frame, Link link) {
        double angle = frame.bodies().get(link.bodyB()).angle()
                - frame.bodies().get(link.bodyA()).angle();
        AngleRange limits = link.limits();
        return limits != null && Math.abs(angle - Numbers.clamp(angle, limits.least(), limits.most())) <= Math.PI
                ? angle
                : Numbers.unwrapped(angle, 0);
    }

    /** Limits count from how the bodies start. Where an edit has turned a start, this keeps the stops where they were. */
    @SuppressWarnings("ReferenceEquality") // Limits that an edit leaves alone are the very same ones.
    public static Scene withStopsKept(Scene before, Scene after) {
        Map<Join, Link> limited = new HashMap<>();
        before.links().stream()
                .filter(link -> link.limits() != null)
                .forEach(link -> limited.put(Join.of(before, link), link));
        return limited.isEmpty() || before == after
                ? after
                : after.withLinks(after.links().stream()
                        .map(link -> {
                            Link was = limited.get(Join.of(after, link));
                            AngleRange limits = link.limits();
                            if (was == null || limits == null || was.limits() != limits) {
                                return link;
                            }
                            double turn = turnOfStart(
                                            before.bodies().get(was.bodyB()),
                                            after.bodies().get(link.bodyB()))
                                    - turnOfStart(
                                            before.bodies().get(was.bodyA()),
                                            after.bodies().get(link.bodyA()));
                            double offset = Numbers.unwrapped(turn, (limits.least() + limits.most()) / 2);
                            return Math.abs(turn) < 1e-9
                                    ? link
                                    : link.withLimits(AngleRange.of(limits.least() - offset, limits.most() - offset));
                        })
                        .toList());
    }

    private static double turnOfStart(Body was, Body is) {
        if (was.particles().equals(is.particles())) {
            return 0;
        }
        Map<Long, Vec2> starts = new HashMap<>();
        was.particles().forEach(particle -> starts.put(particle.id(), particle.startOrPosition()));
        List<Particle> common = is.particles().stream()
                .filter(particle -> starts.containsKey(particle.id()))
                .toList();
        return Placement.bestFit(
                        common.stream()
                                .map(particle -> Objects.requireNonNull(starts.get(particle.id())))
                                .toList(),
                        common.stream().map(Particle::startOrPosition).toList(),
                        i -> common.get(i).mass())
                .angle();
    }

    /** Keeps a body's pose, and gives it a particle at a point if it has none there. */
    private static Scene withPivot(Scene scene, Frame frame, int index, Vec2 at) {
        Body body = Poses.kept(frame.bodies().get(index));
        Particle nearest = body.particles().get(nearest(body, at));
        if (nearest.startOrPosition().equals(at) || !takesParticles(body)) {
            return scene.withBody(index, body);
        }
        double mass = Math.min(nearest.mass(), Numbers.rounded(MASS_SHARE * body.mass(), 3));
        Body grown = Poses.withParticle(
                        frame,
                        index,
                        Particle.at(at).withMass(mass).withRadius(0).withVelocity(nearest.velocity()))
                .bodies()
                .get(index);
        return scene.withBody(index, body.rigid() != null ? grown : Meshing.withStraysTied(grown));
    }

    private static boolean takesParticles(Body body) {
        return body.skin() != Skin.RING
                && (body.rigid() != null
                        || (body.skin() != Skin.SPRINGS
                                && (body.allPairs() != null
                                        || !body.springs().isEmpty()
                                        || !body.cells().isEmpty())));
    }

    /** A pinned point stands for the room, so that the hinge is a link like any other and can have limits. */
    private static Scene withNail(Scene scene, Vec2 at) {
        return Additions.withBody(
                scene, "nail", Body.of(List.of(Particle.at(at).withRadius(0).withPinned(true))));
    }

    private static Scene joined(Scene scene, int base, int body, Vec2 at) {
        Body first = scene.bodies().get(base);
        Body second = scene.bodies().get(body);
        String group = first.group() != null
                ? first.group()
                : second.group() != null ? second.group() : Merging.freshGroup(scene.bodies());
        List<Body> grouped = new ArrayList<>(scene.bodies());
        grouped.replaceAll(
                each -> second.group() != null && second.group().equals(each.group()) ? each.withGroup(group) : each);
        grouped.set(base, first.withGroup(group));
        grouped.set(body, second.withGroup(group));
        return scene.withBodies(grouped).plus(Link.hinge(base, nearest(first, at), body, nearest(second, at)));
    }

    private static int nearest(Body body, Vec2 point) {
        return IntStream.range(0, body.particles().size())
                .boxed()
                .min(Comparator.comparingDouble(
                        i -> body.particles().get(i).startOrPosition().distanceTo(point)))
                .orElseThrow();
    }
}
