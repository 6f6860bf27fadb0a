package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.objects.ObjectList;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import app.wobble.scene.Zone;
import java.util.List;
import java.util.stream.Stream;

/** The controls of the shapes of the selected obstacles and zones. */
final class ShapeControls {
    private final Editor editor;
    private final Targets<Shape> all;

    ShapeControls(Editor editor, Targets<Obstacle> obstacles, Targets<Zone> zones) {
        this.editor = editor;
        all = obstacles.part(Obstacle::shape, Obstacle::withShape).and(zones.part(Zone::shape, Zone::withShape));
    }

    Section circle() {
        Targets<Shape.Circle> circles = all.where(shape -> shape instanceof Shape.Circle)
                .part(shape -> (Shape.Circle) shape, (old, circle) -> circle);
        return new Section(
                "Circle",
                this::subject,
                circles::any,
                List.of(
                        circles.vector(
                                "Centre",
                                "Its x and y.",
                                "m",
                                Shape.Circle::center,
                                (circle, center) -> new Shape.Circle(center, circle.radius())),
                        circles.number(
                                "Radius",
                                "Its size.",
                                Scale.positive("m"),
                                Shape.Circle::radius,
                                (circle, radius) -> new Shape.Circle(circle.center(), radius))));
    }

    Section corners() {
        Targets<Shape> shapes = all.where(shape -> !(shape instanceof Shape.Circle));
        return new Section(
                        "Corners",
                        this::subject,
                        shapes::any,
                        List.of(
                                shapes.toggle(
                                        "Closed and solid",
                                        "Otherwise it is a thin line that blocks from both sides.",
                                        shape -> shape instanceof Shape.Polygon,
                                        (shape, closed) -> through(shape.points(), closed)),
                                shapes.table(
                                        "Points",
                                        "One corner on each line: its x and y in metres.",
                                        Table.POINTS,
                                        Shape::points,
                                        (shape, points) -> through(points, shape instanceof Shape.Polygon))))
                .showing(() -> editor.scene().zones().stream().noneMatch(editor.selection()::has), "Closed and solid");
    }

    private static Shape through(List<Vec2> points, boolean closed) {
        return closed ? new Shape.Polygon(points) : new Shape.Line(points);
    }

    private String subject() {
        return ObjectList.describe(
                editor.scene(),
                Stream.concat(
                                editor.scene().obstacles().stream().map(Obstacle::id),
                                editor.scene().zones().stream().map(Zone::id))
                        .filter(editor.selection().scenery()::contains)
                        .toList());
    }
}
