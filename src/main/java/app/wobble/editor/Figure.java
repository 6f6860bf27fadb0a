package app.wobble.editor;

import app.wobble.editor.edits.Poses;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Traits;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An obstacle or a zone of a frame. Both have a shape, which is picked and edited where it is seen.
 *
 * @param design its shape in the scene
 * @param now how far the run has turned and moved it
 * @param withDesign gives the frame's scene with another shape for it
 */
public record Figure(long id, Traits traits, Shape design, Placement now, Function<Shape, Scene> withDesign) {
    public static Figure ofObstacle(Frame frame, int index) {
        Scene scene = frame.scene();
        Obstacle obstacle = scene.obstacles().get(index);
        return new Figure(
                obstacle.id(),
                obstacle.traits(),
                obstacle.shape(),
                frame.obstacles().get(index),
                shape -> scene.withObstacles(replaced(scene.obstacles(), index, obstacle.withShape(shape))));
    }

    public static Figure ofZone(Frame frame, int index) {
        Scene scene = frame.scene();
        Zone zone = scene.zones().get(index);
        Vec2 pivot = zone.shape().pivot();
        return new Figure(
                zone.id(),
                zone.traits(),
                zone.shape(),
                new Placement(pivot, pivot.plus(frame.direction().zoneShifts().get(index)), 0),
                shape -> scene.withZones(replaced(scene.zones(), index, zone.withShape(shape))));
    }

    /** The obstacles, and then the zones. */
    public static Stream<Figure> allIn(Frame frame) {
        return Stream.concat(
                IntStream.range(0, frame.obstacles().size()).mapToObj(index -> ofObstacle(frame, index)),
                IntStream.range(0, frame.scene().zones().size()).mapToObj(index -> ofZone(frame, index)));
    }

    public static Stream<Figure> selectedIn(Frame frame, Selection selection) {
        return selection.scenery().isEmpty()
                ? Stream.of()
                : allIn(frame).filter(figure -> selection.scenery().contains(figure.id));
    }

    public Shape seen() {
        return design.mapPoints(now::apply);
    }

    /** The frame's scene, in which it is now seen to have this shape. */
    public Scene withSeen(Shape shape) {
        return withDesign.apply(Poses.designed(shape, now));
    }

    /** m from a point to its border. */
    public double distanceTo(Vec2 point) {
        Vec2 local = now.inverse().apply(point);
        List<Vec2> points = design.points();
        if (design instanceof Shape.Circle circle) {
            return Math.abs(local.distanceTo(circle.center()) - circle.radius());
        }
        return IntStream.range(design instanceof Shape.Polygon ? 0 : 1, points.size())
                .mapToDouble(
                        i -> Segments.distance(local, points.get(Math.floorMod(i - 1, points.size())), points.get(i)))
                .min()
                .orElseThrow();
    }

    /** Whether a point is within it, or no more than so many metres off. */
    public boolean covers(Vec2 point, double reach) {
        return design.contains(now.inverse().apply(point)) || distanceTo(point) <= reach;
    }

    private static <T> List<T> replaced(List<T> items, int index, T item) {
        List<T> copy = new ArrayList<>(items);
        copy.set(index, item);
        return copy;
    }
}
