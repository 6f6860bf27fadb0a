package app.wobble.editor.arrange;

import app.wobble.editor.Editor;
import app.wobble.editor.Figure;
import app.wobble.editor.Join;
import app.wobble.editor.Selection;
import app.wobble.editor.Shift;
import app.wobble.editor.direction.Keyframes;
import app.wobble.editor.edits.Hinges;
import app.wobble.editor.edits.Poses;
import app.wobble.editor.edits.Riding;
import app.wobble.geometry.Linear;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.AngleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Label;
import app.wobble.scene.Link;
import app.wobble.scene.Motor;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import app.wobble.scene.Sway;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * What a transform makes of the selected things, as they are seen in a frame. A body that lies as it was built has its
 * rest shape changed. Any other keeps its pose as its start, and its rest shape takes only the new size or handedness.
 */
public final class Transformed {
    /** Significant digits of a scaled length: enough to hide rounding, so that doubling 0.15 gives 0.3. */
    private static final int DIGITS = 14;

    private final Frame frame;
    private final Selection selection;
    private final Set<Long> moved;
    private final Transform transform;

    /** The indices of the obstacles that get a keyframe, and keep their shape. */
    private final List<Integer> keyframed;

    public Transformed(Frame frame, Selection selection, Transform transform) {
        this.frame = frame;
        this.selection = selection;
        this.transform = transform;
        keyframed = IntStream.range(0, frame.obstacles().size())
                .filter(index -> !transform.reshapes()
                        && selection.has(frame.scene().obstacles().get(index))
                        && Keyframes.isAnimated(frame.scene(), index))
                .boxed()
                .toList();
        // A keyframe takes its obstacle's riders along by itself.
        Set<Long> animated = keyframed.stream()
                .map(index -> frame.scene().obstacles().get(index).id())
                .collect(Collectors.toSet());
        moved = new HashSet<>(selection.particlesAndEnds());
        moved.addAll(transform.reshapes() ? Set.of() : Riding.carriedBy(frame.scene(), selection.scenery()));
        moved.removeAll(Riding.carriedBy(frame.scene(), animated));
    }

    /** Shows it as the gesture in progress, and says whether it was allowed. */
    public boolean preview(Editor editor, String name) {
        if (!keyframed.isEmpty()) {
            editor.setPlaying(false);
        }
        return editor.preview(name, committed -> Riding.dropped(editor, scene(), droppedPins()), shift());
    }

    Scene scene() {
        Scene before = frame.scene();
        Scene after = before.withBodies(frame.bodies().stream().map(this::body).toList());
        Scene scene = after.withLinks(before.links().stream()
                        .map(link -> link(withStops(link), after))
                        .toList())
                .withObstacles(IntStream.range(0, before.obstacles().size())
                        .mapToObj(this::obstacle)
                        .toList())
                .withZones(IntStream.range(0, before.zones().size())
                        .mapToObj(this::zone)
                        .toList())
                .withLabels(before.labels().stream().map(this::label).toList());
        for (int index : keyframed) {
            Placement now = frame.obstacles().get(index);
            Vec2 along = transform.warp().xAxis();
            scene = Keyframes.withPose(
                    scene,
                    index,
                    frame.time(),
                    transform.apply(now.to()).minus(now.to()),
                    StrictMath.atan2(along.y(), along.x()));
        }
        return scene;
    }

    /** Where each pin that is moved by itself, or with its body, is put down. */
    private Map<Long, Vec2> droppedPins() {
        Map<Long, Vec2> places = new HashMap<>();
        for (BodyFrame body : selection.scenery().isEmpty() ? frame.bodies() : List.<BodyFrame>of()) {
            IntStream.range(0, body.body().particles().size())
                    .filter(i -> body.design(i).pinned() && moves(body.design(i)))
                    .forEach(i -> places.put(body.design(i).id(), transform.apply(body.position(i))));
        }
        return places;
    }

    private Zone zone(int index) {
        Zone zone = frame.scene().zones().get(index);
        return !selection.has(zone)
                ? zone
                : zone.withShape(reshaped(
                                Figure.ofZone(frame, index),
                                Figure.ofZone(frame, index).now()))
                        .withPush(transform.warp().steer(zone.push()))
                        .withSwirl(transform.mirrors() ? 0 - zone.swirl() : zone.swirl());
    }

    /** One that travels with a body keeps its place on that, wherever the body now starts. */
    private Label label(Label label) {
        Integer body = label.body();
        boolean carried = body != null
                && frame.scene().bodies().get(body).particles().stream().anyMatch(this::moves);
        if (!carried && !selection.has(label)) {
            return label;
        }
        Vec2 place = transform.apply(frame.placeOf(label)).minus(carried ? Vec2.ZERO : frame.travelOf(body));
        return label.withPosition(place)
                .withSize(scaled(label.size(), selection.has(label) ? transform.roundGrowth() : 1));
    }

    /** The design that is seen as the transform makes it, when it is placed like this. */
    private Shape reshaped(Figure figure, Placement placed) {
        if (transform.warp().isIdentity()) {
            return figure.design().mapPoints(transform::apply);
        }
        Shape seen =
                figure.design().mapPoints(point -> transform.apply(figure.now().apply(point)));
        return Poses.designed(
                seen instanceof Shape.Circle circle
                        ? new Shape.Circle(circle.center(), scaled(circle.radius(), transform.roundGrowth()))
                        : seen,
                placed);
    }

    private Shift shift() {
        if (transform.warp().isIdentity() || moved.isEmpty()) {
            return new Shift(moved, transform.offset());
        }
        Vec2 middle = Polygons.mean(Extent.particlePlaces(frame, moved::contains));
        return new Shift(moved, transform.apply(middle).minus(middle), transform.warp());
    }

    private boolean moves(Particle particle) {
        return moved.contains(particle.id());
    }

    private Body body(BodyFrame running) {
        if (running.body().particles().stream().noneMatch(this::moves)) {
            return running.body();
        }
        Body posed = Poses.kept(running);
        boolean whole = posed.particles().stream().allMatch(this::moves);
        UnaryOperator<Vec2> toRest = restMap(posed);
        Body placed = posed.mapParticles(particle -> !moves(particle)
                ? particle
                : Poses.startingAt(
                                particle.withPosition(toRest.apply(particle.position())),
                                transform.apply(particle.startOrPosition()))
                        .withVelocity(transform.warp().steer(particle.velocity()))
                        .withRadius(scaled(particle.radius(), whole ? transform.roundGrowth() : 1)));
        if (!transform.reshapes()) {
            return placed;
        }
        AllPairs rule = posed.allPairs();
        return (whole ? withTurning(placed) : placed)
                .withSprings(posed.springs().stream()
                        .map(spring -> spring(spring, posed, placed))
                        .toList())
                .withAllPairs(
                        whole && rule != null && rule.within() != null
                                ? rule.withWithin(scaled(rule.within(), transform.greatestGrowth()))
                                : rule);
    }

    /** A mirror image turns the other way, and an inertia grows with the square of the size. */
    private Body withTurning(Body body) {
        double sense = transform.mirrors() ? -1 : 1;
        Rigid rigid = body.rigid();
        Motor motor = body.motor();
        return body.withMotor(motor == null ? null : motor.withSpeed(0 + sense * motor.speed()))
                .withRigid(
                        rigid == null
                                ? null
                                : rigid.withSpin(rigid.spin() == null ? null : Double.valueOf(0 + sense * rigid.spin()))
                                        .withInertia(
                                                rigid.inertia() == null
                                                        ? null
                                                        : Double.valueOf(scaled(
                                                                rigid.inertia(),
                                                                transform.roundGrowth() * transform.roundGrowth()))));
    }

    /** The stops of a hinge that is mirrored with both its bodies change sides. */
    private Link withStops(Link link) {
        AngleRange limits = link.limits();
        Join join = Join.of(frame.scene(), link);
        if (limits == null || !transform.mirrors() || !moved.contains(join.low()) || !moved.contains(join.high())) {
            return link;
        }
        double now = Hinges.angle(frame, link);
        return link.withLimits(AngleRange.of(now - limits.most(), now - limits.least()));
    }

    /** Where a moved particle goes in the rest shape, which may lie at any angle to the pose that is stretched. */
    private UnaryOperator<Vec2> restMap(Body posed) {
        if (isAsBuilt(posed)) {
            return transform::apply;
        }
        if (!transform.reshapes()) {
            return point -> point;
        }
        List<Particle> chosen = posed.particles().stream().filter(this::moves).toList();
        Placement fit = Placement.bestFit(
                chosen.stream().map(Particle::position).toList(),
                chosen.stream().map(Particle::startOrPosition).toList());
        Linear warp = Linear.turn(fit.angle()).then(transform.warp()).then(Linear.turn(-fit.angle()));
        return point -> warp.apply(point.minus(fit.from())).plus(fit.from());
    }

    private Spring spring(Spring spring, Body before, Body after) {
        Double length = spring.length();
        if (length == null
                || !moves(before.particles().get(spring.a()))
                || !moves(before.particles().get(spring.b()))) {
            return spring;
        }
        double span = restSpan(before, before, spring);
        return spring.withLength(
                scaled(length, span > 0 ? restSpan(after, after, spring) / span : transform.roundGrowth()));
    }

    /** A link without a length spans two rest shapes, so it gets one where those no longer say what is meant. */
    private Link link(Link link, Scene after) {
        Spring spring = link.spring();
        BodyFrame from = frame.bodies().get(link.bodyA());
        BodyFrame to = frame.bodies().get(link.bodyB());
        boolean inside = moves(from.design(spring.a())) && moves(to.design(spring.b()));
        double growth = inside ? transform.growthAlong(to.position(spring.b()).minus(from.position(spring.a()))) : 1;
        if (spring.length() != null) {
            return link.withSpring(spring.withLength(scaled(spring.length(), growth)));
        }
        Body first = after.bodies().get(link.bodyA());
        Body second = after.bodies().get(link.bodyB());
        double wanted = scaled(restSpan(from.body(), to.body(), spring), growth);
        return wanted == restSpan(first, second, spring) || (isAsBuilt(first) && isAsBuilt(second))
                ? link
                : link.withSpring(spring.withLength(wanted));
    }

    private Obstacle obstacle(int index) {
        Obstacle obstacle = frame.scene().obstacles().get(index);
        if (!selection.has(obstacle) || keyframed.contains(index)) {
            return obstacle;
        }
        Figure figure = Figure.ofObstacle(frame, index);
        Placement now = figure.now();
        if (!transform.mirrors()) {
            return obstacle.withShape(reshaped(figure, now));
        }
        Sway sway = obstacle.sway();
        Placement mirrored =
                new Placement(Vec2.ZERO, transform.warp().steer(now.to().minus(now.from())), now.angle());
        return obstacle.withShape(reshaped(figure, mirrored))
                .withOffset(transform.warp().steer(obstacle.offset()).plus(Vec2.ZERO))
                .withSpin(0 - obstacle.spin())
                .withSway(sway == null ? null : sway.withOffset(transform.warp().steer(sway.offset())));
    }

    private static boolean isAsBuilt(Body body) {
        return body.particles().stream().allMatch(particle -> particle.start() == null);
    }

    private static double restSpan(Body from, Body to, Spring spring) {
        return from.particles()
                .get(spring.a())
                .position()
                .distanceTo(to.particles().get(spring.b()).position());
    }

    private static double scaled(double length, double factor) {
        return factor == 1 ? length : Numbers.rounded(length * factor, DIGITS);
    }
}
