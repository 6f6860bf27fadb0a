package app.wobble.editor.arrange;

import app.wobble.editor.Selection;
import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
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
        for (int index : obstacles(frame, selection).toArray()) {
            box = box.union(of(frame.scene().obstacles().get(index).shape(), frame.obstaclePoints(index)));
        }
        return box;
    }

    /** The places of their particles, corners and centres. */
    public static List<Vec2> points(Frame frame, Selection selection) {
        return Stream.concat(
                        particlePlaces(frame, selection.particlesAndEnds()::contains).stream(),
                        obstacles(frame, selection)
                                .mapToObj(frame::obstaclePoints)
                                .flatMap(List::stream))
                .toList();
    }

    /** The indices of the selected obstacles. */
    public static IntStream obstacles(Frame frame, Selection selection) {
        List<Obstacle> obstacles = frame.scene().obstacles();
        return IntStream.range(0, obstacles.size()).filter(i -> selection.has(obstacles.get(i)));
    }

    /** The box of each body and each obstacle. */
    static List<Box> ofEach(Frame frame) {
        List<Obstacle> obstacles = frame.scene().obstacles();
        return Stream.concat(
                        frame.bodies().stream().map(body -> of(body, particle -> true)),
                        IntStream.range(0, obstacles.size())
                                .mapToObj(i -> of(obstacles.get(i).shape(), frame.obstaclePoints(i))))
                .toList();
    }

    /** The box around all of a scene as it starts. */
    static Box atStart(Scene scene) {
        return Stream.concat(
                        scene.bodies().stream()
                                .flatMap(body -> body.particles().stream())
                                .map(particle -> around(particle.startOrPosition(), particle.radius())),
                        scene.obstacles().stream().map(Obstacle::shape).map(shape -> of(shape, shape.points())))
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

    private static Box of(Shape shape, List<Vec2> points) {
        return Box.around(Polygons.flatten(points)).grown(shape instanceof Shape.Circle circle ? circle.radius() : 0);
    }

    private static Box around(Vec2 center, double radius) {
        return Box.between(center, center).grown(radius);
    }
}
