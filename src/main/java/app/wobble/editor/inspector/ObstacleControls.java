package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.direction.Keyframes;
import app.wobble.editor.objects.ObjectList;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Sway;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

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
        Scale reach = Scale.bothWays("m", 4);
        return new Section(
                        "Obstacle",
                        this::subject,
                        obstacles::any,
                        List.of(
                                obstacles.knob(
                                        "Spin",
                                        "How fast it turns, counter-clockwise.",
                                        Scale.bothWays("rad/s", 6),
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

    Section placement() {
        Scale reach = Scale.bothWays("m", 6);
        return new Section(
                        "Obstacle direction",
                        this::subject,
                        obstacles::any,
                        List.of(
                                new Control.Buttons(
                                        "Animate",
                                        "Gives it keyframes. Then move the timeline's cursor, and move or turn it on the canvas.",
                                        List.of(new Control.Action("Animate on the timeline", this::animate))),
                                obstacles.knob(
                                        "Offset x",
                                        "Moves it to the right, on top of its sway.",
                                        reach,
                                        Property.OFFSET_X),
                                obstacles.knob(
                                        "Offset y", "Moves it up, on top of its sway.", reach, Property.OFFSET_Y),
                                obstacles.knob(
                                        "Angle",
                                        "Turns it counter-clockwise, on top of its spin.",
                                        Scale.bothWays("°", 180),
                                        Property.ANGLE,
                                        Targets.DEGREES),
                                obstacles.toggle(
                                        "Bodies hit it",
                                        "If not, it is a mere handle for pins.",
                                        Obstacle::collide,
                                        Obstacle::withCollide),
                                obstacles.toggle(
                                        "Follows the pointer",
                                        "In play mode it chases the pointer, and so shoves bodies.",
                                        Obstacle::followsPointer,
                                        Obstacle::withFollowsPointer)))
                .showing(() -> !unanimated().isEmpty(), "Animate");
    }

    Targets<Obstacle> chosen() {
        return obstacles;
    }

    private void animate() {
        editor.setPlaying(false);
        editor.edit("Animate", scene -> {
            Scene animated = scene;
            for (int index : unanimated()) {
                animated = Keyframes.withPose(animated, index, 0, Vec2.ZERO, 0);
            }
            return animated;
        });
    }

    private List<Integer> unanimated() {
        Scene scene = editor.scene();
        return IntStream.range(0, scene.obstacles().size())
                .filter(index ->
                        editor.selection().has(scene.obstacles().get(index)) && !Keyframes.isAnimated(scene, index))
                .boxed()
                .toList();
    }

    private String subject() {
        return ObjectList.describe(
                editor.scene(), obstacles.list().stream().map(Obstacle::id).toList());
    }

    private static Sway sway(Obstacle obstacle) {
        return Objects.requireNonNullElse(obstacle.sway(), STILL);
    }

    private static Obstacle withSway(Obstacle obstacle, Sway sway) {
        return obstacle.withSway(sway.equals(STILL) ? null : sway);
    }
}
