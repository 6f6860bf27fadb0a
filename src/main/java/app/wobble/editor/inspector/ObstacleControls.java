package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.objects.ObjectList;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import app.wobble.scene.Sway;
import java.util.List;
import java.util.Objects;

/** The controls of the selected obstacles. */
final class ObstacleControls {
    private static final Sway STILL = Sway.of(Vec2.ZERO, 3);

    private final Editor editor;
    private final Targets<Obstacle> obstacles;

    ObstacleControls(Editor editor) {
        this.editor = editor;
        obstacles = new Targets<>(
                editor,
                () -> editor.scene().obstacles().stream()
                        .filter(editor.selection()::has)
                        .toList(),
                (scene, edit) -> scene.withObstacles(scene.obstacles().stream()
                        .map(obstacle -> editor.selection().has(obstacle) ? edit.apply(obstacle) : obstacle)
                        .toList()));
    }

    Section motion() {
        Scale reach = Scale.linear("m", -4, 4).accepting(-Double.MAX_VALUE, Double.MAX_VALUE);
        return new Section(
                        "Obstacle",
                        () -> subject(obstacles),
                        obstacles::any,
                        List.of(
                                obstacles.knob(
                                        "Spin",
                                        "How fast it turns, counter-clockwise.",
                                        Scale.linear("rad/s", -6, 6).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                        Obstacle::spin,
                                        Obstacle::withSpin),
                                obstacles.knob(
                                        "Sway x",
                                        "How far it swings to each side.",
                                        reach,
                                        obstacle -> sway(obstacle).offset().x(),
                                        (obstacle, x) -> withSway(
                                                obstacle,
                                                sway(obstacle)
                                                        .withOffset(new Vec2(
                                                                x,
                                                                sway(obstacle)
                                                                        .offset()
                                                                        .y())))),
                                obstacles.knob(
                                        "Sway y",
                                        "How far it swings up and down.",
                                        reach,
                                        obstacle -> sway(obstacle).offset().y(),
                                        (obstacle, y) -> withSway(
                                                obstacle,
                                                sway(obstacle)
                                                        .withOffset(new Vec2(
                                                                sway(obstacle)
                                                                        .offset()
                                                                        .x(),
                                                                y)))),
                                obstacles.knob(
                                        "Period",
                                        "The time of one sway there and back.",
                                        Scale.logarithmic("s", 0.3, 20),
                                        obstacle -> sway(obstacle).period(),
                                        (obstacle, period) -> withSway(
                                                obstacle, sway(obstacle).withPeriod(period))),
                                obstacles.knob(
                                        "Phase",
                                        "Where in its sway it begins.",
                                        Scale.linear("cyc", 0, 1).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                        obstacle -> sway(obstacle).phase(),
                                        (obstacle, phase) -> withSway(
                                                obstacle, sway(obstacle).withPhase(phase))),
                                obstacles.knob(
                                        "Friction",
                                        "Its own friction, or at the right end that of whatever touches it.",
                                        Scale.linear("µ", 0, 1.5)
                                                .accepting(0, Double.MAX_VALUE)
                                                .orUnset("body's"),
                                        obstacle -> Targets.orNaN(obstacle.friction()),
                                        (obstacle, value) -> obstacle.withFriction(Targets.orAbsent(value))),
                                obstacles.knob(
                                        "Static friction",
                                        "What holds on it until sliding starts. It is never less than the friction.",
                                        Scale.linear("µ", 0, 1.5).accepting(0, Double.MAX_VALUE),
                                        obstacle -> Math.max(
                                                Objects.requireNonNullElse(obstacle.friction(), 0.0),
                                                Objects.requireNonNullElse(obstacle.staticFriction(), 0.0)),
                                        (obstacle, value) -> obstacle.withStaticFriction(
                                                value > Objects.requireNonNullElse(obstacle.friction(), 0.0)
                                                        ? value
                                                        : null)),
                                obstacles.knob(
                                        "Bounce",
                                        "Its own bounce, or at the right end that of whatever touches it.",
                                        Scale.linear("×", 0, 1).orUnset("body's"),
                                        obstacle -> Targets.orNaN(obstacle.bounce()),
                                        (obstacle, value) -> obstacle.withBounce(Targets.orAbsent(value))),
                                obstacles.button(
                                        "Hold still",
                                        "Removes its spin and its sway.",
                                        obstacle -> obstacle.withSpin(0).withSway(null))))
                .showing(
                        obstacles.where(obstacle -> obstacle.friction() != null || obstacle.staticFriction() != null)
                                ::any,
                        "Static friction");
    }

    Section circle() {
        Targets<Obstacle> discs = obstacles.where(obstacle -> obstacle.shape() instanceof Shape.Circle);
        Targets<Shape.Circle> circles = discs.part(obstacle -> (Shape.Circle) obstacle.shape(), Obstacle::withShape);
        return new Section(
                "Circle",
                () -> subject(discs),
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
        Targets<Obstacle> cornered = obstacles.where(obstacle -> !(obstacle.shape() instanceof Shape.Circle));
        Targets<Shape> shapes = cornered.part(Obstacle::shape, Obstacle::withShape);
        return new Section(
                "Corners",
                () -> subject(cornered),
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
                                (shape, points) -> through(points, shape instanceof Shape.Polygon))));
    }

    private static Shape through(List<Vec2> points, boolean closed) {
        return closed ? new Shape.Polygon(points) : new Shape.Line(points);
    }

    private String subject(Targets<Obstacle> some) {
        List<Obstacle> list = some.list();
        return list.size() != 1
                ? list.size() + " selected"
                : ObjectList.of(editor.scene()).stream()
                        .filter(item -> item.id() == list.get(0).id())
                        .findFirst()
                        .orElseThrow()
                        .name();
    }

    private static Sway sway(Obstacle obstacle) {
        return Objects.requireNonNullElse(obstacle.sway(), STILL);
    }

    private static Obstacle withSway(Obstacle obstacle, Sway sway) {
        return obstacle.withSway(sway.equals(STILL) ? null : sway);
    }
}
