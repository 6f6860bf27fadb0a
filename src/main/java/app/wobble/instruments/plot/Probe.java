package app.wobble.instruments.plot;

import app.wobble.geometry.PortableMath;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Motion;
import app.wobble.instruments.Subject;
import app.wobble.scene.Owner;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Measures;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** Reads one subject in the frames of one scene. A number that it does not have is NaN. */
final class Probe {
    /** A particle, by the indices of its body and of itself. */
    private record Place(int body, int particle) {}

    /** N and J in whatever joins two particles. */
    private record Load(double tension, double energy) {}

    final Scene scene;

    private final Subject subject;
    private final int[] holders;
    private final boolean wholeBodies;

    /** If it is two particles, those: a pin first, and else in the scene's order. */
    private final List<Place> ends;

    Probe(Subject subject, Scene scene) {
        this.subject = subject;
        this.scene = scene;
        holders = subject.holdersIn(scene);
        wholeBodies = Arrays.stream(holders)
                .allMatch(i -> scene.bodies().get(i).particles().stream().allMatch(subject::has));
        ends = subject.ids().size() != 2
                ? List.of()
                : Arrays.stream(holders)
                        .boxed()
                        .flatMap(body -> Arrays.stream(
                                        subject.indicesIn(scene.bodies().get(body)))
                                .mapToObj(i -> new Place(body, i)))
                        .sorted(Comparator.comparing(end -> !scene.bodies()
                                .get(end.body)
                                .particles()
                                .get(end.particle)
                                .pinned()))
                        .toList();
    }

    double read(Frame frame, Series series) {
        return switch (series) {
            case KINETIC -> energy(frame).kinetic();
            case GRAVITATIONAL -> energy(frame).gravity();
            case ELASTIC -> energy(frame).elastic();
            case TOTAL -> energy(frame).total();
            case X -> ofCentre(frame, motion -> motion.position().x());
            case Y -> ofCentre(frame, motion -> motion.position().y());
            case VX -> ofCentre(frame, motion -> motion.velocity().x());
            case VY -> ofCentre(frame, motion -> motion.velocity().y());
            case SPEED -> ofCentre(frame, motion -> motion.velocity().length());
            case PX ->
                ofCentre(frame, motion -> motion.mass() * motion.velocity().x());
            case PY ->
                ofCentre(frame, motion -> motion.mass() * motion.velocity().y());
            case ANGLE, SPIN -> turning(frame, series);
            case LENGTH ->
                ends.size() == 2 ? between(frame, BodyFrame::position).length() : Double.NaN;
            case TENSION -> load(frame).tension;
            case AX, AY -> Double.NaN;
        };
    }

    private List<BodyFrame> bodies(Frame frame) {
        return Arrays.stream(holders).mapToObj(frame.bodies()::get).toList();
    }

    private double ofCentre(Frame frame, ToDoubleFunction<Motion> reading) {
        return Motion.ofCentre(bodies(frame), subject::has)
                .map(reading::applyAsDouble)
                .orElse(Double.NaN);
    }

    /** Two particles have the angle of the line between them, from straight down, as a pendulum does. */
    private double turning(Frame frame, Series series) {
        if (ends.size() == 2) {
            Vec2 span = between(frame, BodyFrame::position);
            return series == Series.ANGLE
                    ? Math.toDegrees(PortableMath.atan2(span.x(), -span.y()))
                    : span.cross(between(frame, BodyFrame::velocity)) / span.dot(span);
        }
        if (holders.length != 1 || !wholeBodies) {
            return Double.NaN;
        }
        BodyFrame body = frame.bodies().get(holders[0]);
        return series == Series.ANGLE ? Math.toDegrees(body.angle()) : body.spin();
    }

    private Vec2 between(Frame frame, BiFunction<BodyFrame, Integer, Vec2> reading) {
        return reading.apply(frame.bodies().get(ends.get(1).body), ends.get(1).particle)
                .minus(reading.apply(frame.bodies().get(ends.get(0).body), ends.get(0).particle));
    }

    /** The elastic energy of some particles is that of their whole bodies and the links among them, or of what joins two. */
    private Energy energy(Frame frame) {
        Energy whole = frame.energy();
        if (subject.ids().isEmpty() && whole != null) {
            return whole;
        }
        Vec2 gravity = frame.driven(scene.settings(), Owner.WORLD, 0).gravity();
        double kinetic = holders.length == 0 ? Double.NaN : 0;
        double height = kinetic;
        double elastic = wholeBodies ? kinetic : ends.size() == 2 ? load(frame).energy : 0;
        for (BodyFrame body : bodies(frame)) {
            Measures measures = body.measures();
            if (wholeBodies && measures != null) {
                kinetic += measures.energy().kinetic();
                height += measures.energy().gravity();
                elastic += measures.energy().elastic()
                        + PortableStreams.sum(measures.links().stream()
                                .filter(this::holdsBothEnds)
                                .mapToDouble(Measures.LinkLoad::energy));
                continue;
            }
            elastic = wholeBodies ? Double.NaN : elastic;
            for (int i : subject.indicesIn(body.body())) {
                kinetic += body.design(i).mass() * body.velocity(i).dot(body.velocity(i)) / 2;
                height -= body.design(i).mass() * gravity.dot(body.position(i));
            }
        }
        return new Energy(kinetic, height, elastic);
    }

    private boolean holdsBothEnds(Measures.LinkLoad link) {
        return subject.ids().contains(link.a()) && subject.ids().contains(link.b());
    }

    /** Springs and links in parallel add up. */
    private Load load(Frame frame) {
        double tension = ends.size() == 2 ? 0 : Double.NaN;
        double energy = tension;
        for (BodyFrame body : bodies(frame)) {
            Measures measures = body.measures();
            if (measures == null) {
                return new Load(Double.NaN, Double.NaN);
            }
            for (Measures.LinkLoad link : measures.links()) {
                tension += holdsBothEnds(link) ? link.tension() : 0;
                energy += holdsBothEnds(link) ? link.energy() : 0;
            }
            int[] springs = body.topology().springs();
            int[] sticks = body.topology().sticks();
            for (int end = 0; end < springs.length + sticks.length; end += 2) {
                int[] pairs = end < springs.length ? springs : sticks;
                int at = end < springs.length ? end : end - springs.length;
                if (subject.has(body.design(pairs[at])) && subject.has(body.design(pairs[at + 1]))) {
                    double pull = end / 2 < measures.tensions().length ? measures.tensions()[end / 2] : Double.NaN;
                    tension += pull;
                    energy += end < springs.length
                            ? pull
                                    * (body.position(pairs[at]).distanceTo(body.position(pairs[at + 1]))
                                            - body.restLengths()[end / 2])
                                    / 2
                            : 0;
                }
            }
        }
        return new Load(tension, energy);
    }
}
