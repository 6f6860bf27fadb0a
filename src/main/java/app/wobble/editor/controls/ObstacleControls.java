package app.wobble.editor.controls;

import app.wobble.editor.Editor;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Sway;
import java.util.List;
import java.util.Objects;

/** The controls of the selected obstacles. */
final class ObstacleControls {
    private static final Sway STILL = Sway.of(Vec2.ZERO, 3);

    private ObstacleControls() {}

    static Section section(Editor editor) {
        Targets<Obstacle> obstacles = new Targets<>(
                editor,
                () -> editor.scene().obstacles().stream()
                        .filter(editor.selection()::has)
                        .toList(),
                (scene, edit) -> scene.withObstacles(scene.obstacles().stream()
                        .map(obstacle -> editor.selection().has(obstacle) ? edit.apply(obstacle) : obstacle)
                        .toList()));
        Scale reach = Scale.linear("m", -4, 4).accepting(-Double.MAX_VALUE, Double.MAX_VALUE);
        return new Section(
                "Obstacle",
                () -> subject(obstacles.list()),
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
                                                        sway(obstacle).offset().y())))),
                        obstacles.knob(
                                "Sway y",
                                "How far it swings up and down.",
                                reach,
                                obstacle -> sway(obstacle).offset().y(),
                                (obstacle, y) -> withSway(
                                        obstacle,
                                        sway(obstacle)
                                                .withOffset(new Vec2(
                                                        sway(obstacle).offset().x(), y)))),
                        obstacles.knob(
                                "Period",
                                "The time of one sway there and back.",
                                Scale.logarithmic("s", 0.3, 20),
                                obstacle -> sway(obstacle).period(),
                                (obstacle, period) ->
                                        withSway(obstacle, sway(obstacle).withPeriod(period))),
                        obstacles.knob(
                                "Friction",
                                "Its own friction, or at the right end that of whatever touches it.",
                                Scale.linear("µ", 0, 1.5)
                                        .accepting(0, Double.MAX_VALUE)
                                        .orUnset("body's"),
                                obstacle -> Targets.orNaN(obstacle.friction()),
                                (obstacle, value) -> obstacle.withFriction(Targets.orAbsent(value))),
                        obstacles.knob(
                                "Bounce",
                                "Its own bounce, or at the right end that of whatever touches it.",
                                Scale.linear("×", 0, 1).orUnset("body's"),
                                obstacle -> Targets.orNaN(obstacle.bounce()),
                                (obstacle, value) -> obstacle.withBounce(Targets.orAbsent(value)))));
    }

    private static String subject(List<Obstacle> obstacles) {
        String name = obstacles.size() == 1 ? obstacles.get(0).traits().name() : null;
        return name != null ? name : obstacles.size() + " selected";
    }

    private static Sway sway(Obstacle obstacle) {
        return Objects.requireNonNullElse(obstacle.sway(), STILL);
    }

    private static Obstacle withSway(Obstacle obstacle, Sway sway) {
        return obstacle.withSway(sway.equals(STILL) ? null : sway);
    }
}
