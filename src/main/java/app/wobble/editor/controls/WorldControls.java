package app.wobble.editor.controls;

import app.wobble.editor.Editor;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Wave;
import java.util.List;
import java.util.stream.Stream;

/** The controls of what holds for the whole scene. */
final class WorldControls {
    private static final Vec2 DOWN = new Vec2(0, -1);

    private final Editor editor;
    private final Targets<Settings> settings;
    private final Targets<Wave> wave;

    WorldControls(Editor editor) {
        this.editor = editor;
        settings = new Targets<>(
                editor,
                () -> List.of(editor.scene().settings()),
                (scene, edit) -> scene.withSettings(edit.apply(scene.settings())));
        wave = new Targets<>(
                editor,
                () -> List.of(editor.scene().settings().wave()),
                (scene, edit) -> scene.withSettings(
                        scene.settings().withWave(edit.apply(scene.settings().wave()))));
    }

    Section world() {
        return new Section(
                "World",
                () -> "",
                () -> true,
                List.of(
                        settings.knob(
                                "Gravity",
                                "Its strength. Earth has 9.81, and the Moon 1.62.",
                                Scale.linear("m/s²", 0, 30).accepting(0, Double.MAX_VALUE),
                                world -> world.gravity().length(),
                                (world, strength) ->
                                        world.withGravity((world.gravity().length() > 0
                                                        ? world.gravity().unit()
                                                        : DOWN)
                                                .times(strength))),
                        settings.knob(
                                "Air drag",
                                "The share of its speed that everything loses each second.",
                                Scale.square("1/s", 10),
                                Settings::drag,
                                Settings::withDrag)));
    }

    Section wave() {
        return new Section(
                "Wave",
                () -> "all muscles",
                this::hasMuscles,
                List.of(
                        wave.knob(
                                "Frequency",
                                "How fast the muscles swing. Below 0 the wave runs backwards.",
                                Scale.linear("Hz", -4, 4).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                Wave::frequency,
                                Wave::withFrequency),
                        wave.knob(
                                "Amplitude",
                                "Scales the swing of every muscle.",
                                Scale.linear("×", 0, 2).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                Wave::amplitude,
                                Wave::withAmplitude),
                        wave.toggle(
                                "Turns round at walls",
                                "The wave reverses when something reaches a side wall.",
                                Wave::autoReverse,
                                Wave::withAutoReverse)));
    }

    private boolean hasMuscles() {
        Scene scene = editor.scene();
        return Stream.concat(
                        scene.bodies().stream().flatMap(body -> body.springs().stream()),
                        scene.links().stream().map(Link::spring))
                .anyMatch(spring -> spring.muscle() != null);
    }
}
