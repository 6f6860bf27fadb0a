package app.wobble.editor.arrange;

import app.wobble.editor.Figure;
import app.wobble.editor.Selection;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.LabelPainter;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where selected things are in a frame. */
public final class Extent {
    private Extent() {}

    /** The box around them, with the radii of their particles and circles. */
    public static Box of(Frame frame, Selection selection) {
        Set<Long> ids = selection.particlesAndEnds();
        Box box = Box.EMPTY;
        for (BodyFrame body : frame.bodies()) {
            box = box.union(of(body, particle -> ids.contains(particle.id())));
        }
        return sceneryBoxes(frame, selection).reduce(box, Box::union);
    }

    /** The places of their particles, corners and centres. */
    public static List<Vec2> points(Frame frame, Selection selection) {
        return Stream.of(
                        particlePlaces(frame, selection.particlesAndEnds()::contains).stream(),
                        Figure.selectedIn(frame, selection).flatMap(figure -> figure.seen().points().stream()),
                        frame.scene().labels().stream().filter(selection::has).map(frame::placeOf))
                .flatMap(places -> places)
                .toList();
    }

    private static Stream<Box> sceneryBoxes(Frame frame, Selection selection) {
        return Stream.concat(
                Figure.selectedIn(frame, selection).map(figure -> figure.seen().bounds()),
                frame.scene().labels().stream()
                        .filter(selection::has)
                        .map(label -> LabelPainter.boundsOf(label, frame.placeOf(label))));
    }

    /** The box of each body and each obstacle. */
    static List<Box> ofEach(Frame frame) {
        return Stream.concat(
                        frame.bodies().stream().map(body -> of(body, particle -> true)),
                        IntStream.range(0, frame.obstacles().size())
                                .mapToObj(
                                        i -> Figure.ofObstacle(frame, i).seen().bounds()))
                .toList();
    }

    /** The box around all of a scene as it starts. */
    static Box atStart(Scene scene) {
        return Stream.of(
                        scene.bodies().stream()
                                .flatMap(body -> body.particles().stream())
                                .map(particle -> around(particle.startOrPosition(), particle.radius())),
                        scene.obstacles().stream().map(Obstacle::shape).map(Shape::bounds),
                        scene.zones().stream().map(zone -> zone.shape().bounds()),
                        scene.labels().stream().map(label -> LabelPainter.boundsOf(label, label.position())))
                .flatMap(boxes -> boxes)
                .reduce(Box.EMPTY, Box::union);
    }

    static List<Vec2> particlePlaces(Frame frame, LongPredicate hasId) {
        return frame.bodies().stream()
                .flatMap(body -> IntStream.range(0, body.particleCount())
                        .filter(i -> hasId.test(body.design(i).id()))
                        .mapToObj(body::position))
                .toList();
    }

    private static Box of(BodyFrame body, Predicate<Particle> chosen) {
        return IntStream.range(0, body.particleCount())
                .filter(i -> chosen.test(body.design(i)))
                .mapToObj(i -> around(body.position(i), body.design(i).radius()))
                .reduce(Box.EMPTY, Box::union);
    }

    private static Box around(Vec2 center, double radius) {
        return Box.between(center, center).grown(radius);
    }
}
