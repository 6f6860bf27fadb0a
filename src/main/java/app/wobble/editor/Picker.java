package app.wobble.editor;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.render.LabelPainter;
import app.wobble.scene.Label;
import app.wobble.scene.Link;
import app.wobble.scene.Traits;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Outlines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Finds what lies at a point of a frame. What is drawn later wins. */
public final class Picker {
    /** Points by which the pointer may miss. */
    private static final double REACH = 7;

    /** This many particles within this many points are a crowd: a mesh of about 25 points or finer. */
    private static final int CROWD = 6;

    private static final double CROWD_RADIUS = 40;

    private final Frame frame;
    private final double scale;
    private final double reach;

    Picker(Frame frame, double scale) {
        this.frame = frame;
        this.scale = scale;
        reach = REACH / scale;
    }

    static boolean isPickable(Traits traits) {
        return !traits.hidden() && !traits.locked();
    }

    /** m by which the pointer may miss. */
    public double reach() {
        return reach;
    }

    /** The indices of the bodies whose skin or particles cover a point, from the top down. */
    public int[] bodiesAt(Vec2 point) {
        return bodiesWithin(reach, point);
    }

    /** The same for those that come within so many metres of it. */
    public int[] bodiesWithin(double metres, Vec2 point) {
        Outlines outlines = new Outlines(frame, scale);
        return Arrays.stream(pickableBodies())
                .filter(index -> {
                    BodyFrame body = frame.bodies().get(index);
                    return encloses(body, outlines, point)
                            || isNearEdge(body, point, metres)
                            || IntStream.range(0, body.particleCount())
                                    .anyMatch(i -> body.position(i).distanceTo(point)
                                            <= body.design(i).radius() + metres);
                })
                .toArray();
    }

    public Optional<Link> hinge(Vec2 point) {
        return frame.intactLinks().stream()
                .filter(link -> link.isHingeIn(frame.scene())
                        && hitOn(link).b().position(frame).distanceTo(point) <= reach)
                .findFirst();
    }

    /** A hinge, or else a particle, a label, a filled body, a spring, an obstacle or a zone's border. */
    public Optional<Hit> anything(Vec2 point) {
        return hinge(point)
                .<Hit>map(Picker::hitOn)
                .or(() -> particle(point))
                .or(() -> label(point))
                .or(() -> filledBody(point))
                .or(() -> spring(point))
                .or(() -> obstacle(point, reach))
                .or(() -> zone(figure -> figure.distanceTo(point) <= reach));
    }

    public Optional<Hit.OnParticle> particle(Vec2 point) {
        Hit.OnParticle best = null;
        double least = Double.POSITIVE_INFINITY;
        for (int index : pickableBodies()) {
            BodyFrame body = frame.bodies().get(index);
            for (int i = 0; i < body.particleCount(); i++) {
                double distance = body.position(i).distanceTo(point);
                if (distance < least
                        && distance <= Math.max(reach, body.design(i).radius() + reach / 3)) {
                    least = distance;
                    best = new Hit.OnParticle(index, i);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    public Optional<Hit.OnSpring> spring(Vec2 point) {
        Hit.OnSpring best = null;
        double least = reach;
        for (Link link : frame.intactLinks()) {
            Hit.OnSpring hit = hitOn(link);
            double distance =
                    Segments.distance(point, hit.a().position(frame), hit.b().position(frame));
            if (distance < least
                    && isPickable(frame.scene().bodies().get(link.bodyA()).traits())) {
                least = distance;
                best = hit;
            }
        }
        for (int index : pickableBodies()) {
            BodyFrame body = frame.bodies().get(index);
            for (int[] pairs : isNear(body, point)
                    ? List.of(body.topology().sticks(), body.topology().springs())
                    : List.<int[]>of()) {
                for (int i = 0; i < pairs.length; i += 2) {
                    double distance = Segments.distance(point, body.position(pairs[i]), body.position(pairs[i + 1]));
                    if (distance < least) {
                        least = distance;
                        best = new Hit.OnSpring(
                                new Hit.OnParticle(index, pairs[i]), new Hit.OnParticle(index, pairs[i + 1]));
                    }
                }
            }
        }
        return Optional.ofNullable(best);
    }

    /** Those of these springs and links that have not broken. */
    public List<Hit.OnSpring> springs(Set<Join> joins) {
        List<Hit.OnSpring> found =
                new ArrayList<>(frame.intactLinks().stream().map(Picker::hitOn).toList());
        Set<Long> ends = new Selection(Set.of(), Set.of(), joins).particlesAndEnds();
        for (int index = 0; index < frame.bodies().size(); index++) {
            BodyFrame body = frame.bodies().get(index);
            boolean[] isEnd = new boolean[body.particleCount()];
            IntStream.range(0, isEnd.length)
                    .forEach(i -> isEnd[i] = ends.contains(body.design(i).id()));
            for (int[] pairs : List.of(body.topology().sticks(), body.topology().springs())) {
                for (int i = 0; i < pairs.length; i += 2) {
                    if (isEnd[pairs[i]] && isEnd[pairs[i + 1]]) {
                        found.add(hitOn(Link.between(index, pairs[i], index, pairs[i + 1])));
                    }
                }
            }
        }
        return found.stream().filter(hit -> joins.contains(hit.join(frame))).toList();
    }

    private static Hit.OnSpring hitOn(Link link) {
        return new Hit.OnSpring(
                new Hit.OnParticle(link.bodyA(), link.spring().a()),
                new Hit.OnParticle(link.bodyB(), link.spring().b()));
    }

    /** Whether a body's joined particles lie so close around a point that the pointer can hardly miss them all. */
    public boolean isDense(int index, Vec2 point) {
        BodyFrame body = frame.bodies().get(index);
        return body.topology().springs().length
                                + body.topology().sticks().length
                                + body.topology().cells().length
                        > 0
                && IntStream.range(0, body.particleCount())
                                .filter(i -> body.position(i).distanceTo(point) <= CROWD_RADIUS / scale)
                                .count()
                        >= CROWD;
    }

    private Optional<Hit.OnBody> filledBody(Vec2 point) {
        Outlines outlines = new Outlines(frame, scale);
        return Arrays.stream(pickableBodies())
                .filter(index -> encloses(frame.bodies().get(index), outlines, point))
                .mapToObj(Hit.OnBody::new)
                .findFirst();
    }

    private boolean encloses(BodyFrame body, Outlines outlines, Vec2 point) {
        return isNear(body, point)
                && body.topology().shells().stream()
                        .anyMatch(shell -> outlines.of(body, shell, 0).stream()
                                                .filter(loop -> Polygons.contains(loop, point))
                                                .count()
                                        % 2
                                == 1);
    }

    /** Near a strand, or the rim of a closed skin. */
    private static boolean isNearEdge(BodyFrame body, Vec2 point, double metres) {
        int[] strands = body.topology().strands();
        BiPredicate<Integer, Integer> near = (a, b) -> Segments.distance(point, body.position(a), body.position(b))
                <= body.design(a).radius() + metres;
        return IntStream.range(0, strands.length / 2).anyMatch(k -> near.test(strands[2 * k], strands[2 * k + 1]))
                || body.loops().stream()
                        .anyMatch(loop -> IntStream.range(0, loop.length)
                                .anyMatch(k -> near.test(loop[k], loop[(k + 1) % loop.length])));
    }

    /** The topmost obstacle that a point is within, or no more than so many metres off. */
    public Optional<Hit.OnObstacle> obstacle(Vec2 point, double metres) {
        return topmost(
                        frame.obstacles().size(),
                        index -> Figure.ofObstacle(frame, index),
                        figure -> figure.covers(point, metres))
                .map(Hit.OnObstacle::new);
    }

    /** The topmost zone that a point is within. */
    public Optional<Hit.OnZone> zoneAround(Vec2 point) {
        return zone(figure -> figure.covers(point, 0));
    }

    private Optional<Hit.OnZone> zone(Predicate<Figure> test) {
        return topmost(frame.scene().zones().size(), index -> Figure.ofZone(frame, index), test)
                .map(Hit.OnZone::new);
    }

    private Optional<Hit.OnLabel> label(Vec2 point) {
        List<Label> labels = frame.scene().labels();
        return downward(labels.size())
                .filter(i -> LabelPainter.boundsOf(labels.get(i), frame.placeOf(labels.get(i)))
                        .contains(point))
                .mapToObj(Hit.OnLabel::new)
                .findFirst();
    }

    private static Optional<Integer> topmost(int count, IntFunction<Figure> figures, Predicate<Figure> test) {
        return downward(count)
                .filter(i -> isPickable(figures.apply(i).traits()) && test.test(figures.apply(i)))
                .boxed()
                .findFirst();
    }

    private static IntStream downward(int count) {
        return IntStream.range(0, count).map(i -> count - 1 - i);
    }

    private boolean isNear(BodyFrame body, Vec2 point) {
        Box box = Box.around(body.positions());
        return box.grown(box.longerSide() / 2 + reach).contains(point);
    }

    /** From the top down. */
    private int[] pickableBodies() {
        return downward(frame.bodies().size())
                .filter(i -> isPickable(frame.scene().bodies().get(i).traits()))
                .toArray();
    }
}
