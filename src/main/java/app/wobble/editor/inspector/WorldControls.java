package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Air;
import app.wobble.scene.Limits;
import app.wobble.scene.Link;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import app.wobble.scene.Wave;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** The controls of what holds for the whole scene. */
final class WorldControls {
    private static final Vec2 DOWN = new Vec2(0, -1);

    /** Enough to lift the editor's cloth in a wind of a few m/s. The drag is in 1/s. */
    private static final Air BREEZE = new Air(0.3, Vec2.ZERO, 0.6);

    private static final double BREEZE_DRAG = 4;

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

    Section air() {
        Scale speed = Scale.bothWays("m/s", 15);
        // Wind acts through drag and density, so the first of it brings some of both.
        Targets<Settings> blown = settings.part(
                world -> world,
                (before, after) -> !before.air().blows()
                                && after.air().blows()
                                && after.drag() + after.air().density() == 0
                        ? after.withDrag(BREEZE_DRAG)
                                .withAir(BREEZE.withWind(after.air().wind()))
                        : after);
        return new Section(
                "Air and wind",
                () -> "",
                () -> true,
                List.of(
                        blown.knob(
                                "Wind x",
                                "To the right. Air drag carries things along with it.",
                                speed,
                                Property.WIND_X),
                        blown.knob("Wind y", "Upward.", speed, Property.WIND_Y),
                        settings.knob(
                                "Gusts",
                                "The share by which the wind varies. They make a flag flutter.",
                                Scale.linear("×", 0, 1).accepting(0, Double.MAX_VALUE),
                                Property.GUSTS),
                        settings.knob(
                                "Air density",
                                "How hard the air presses on skins and ropes that move through it.",
                                Scale.square("kg/m²", 3),
                                Property.AIR_DENSITY)));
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
                                Scale.bothWays("Hz", 4),
                                Wave::frequency,
                                Wave::withFrequency),
                        wave.knob(
                                "Amplitude",
                                "Scales the swing of every muscle.",
                                Scale.linear("×", 0, 2).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                                Wave::amplitude,
                                Wave::withAmplitude),
                        wave.number(
                                "Starts at",
                                "The wave's phase when the run begins.",
                                Scale.any("cyc"),
                                Wave::phase,
                                Wave::withPhase),
                        wave.toggle(
                                "Turns round at walls",
                                "The wave reverses when something reaches a side wall.",
                                Wave::autoReverse,
                                Wave::withAutoReverse)));
    }

    Section room() {
        Scale side = Scale.any("m").orUnset("open");
        return new Section(
                "Walls and solver",
                () -> "",
                () -> true,
                List.of(
                        new Control.Fields(
                                "Left, right",
                                "The x of the side walls. An empty side is open.",
                                "m",
                                List.of(
                                        wall("Left wall", side, Walls::left, Walls::withLeft, Double.NEGATIVE_INFINITY),
                                        wall(
                                                "Right wall",
                                                side,
                                                Walls::right,
                                                Walls::withRight,
                                                Double.POSITIVE_INFINITY))),
                        new Control.Fields(
                                "Floor, ceiling",
                                "The y of the bottom and the top. An empty side is open.",
                                "m",
                                List.of(
                                        wall("Floor", side, Walls::bottom, Walls::withBottom, Double.NEGATIVE_INFINITY),
                                        wall("Ceiling", side, Walls::top, Walls::withTop, Double.POSITIVE_INFINITY))),
                        settings.vector(
                                "Gravity x, y",
                                "Gravity as a vector, to tilt it. y points up.",
                                "m/s²",
                                Settings::gravity,
                                Settings::withGravity),
                        settings.knob(
                                "Tilt",
                                "The part of gravity that pulls to the right, for a drive or a slider to set.",
                                Scale.bothWays("m/s²", 15),
                                Property.GRAVITY_X),
                        settings.number(
                                "Substeps",
                                "Solver steps in each frame. More carry stiffer springs, and take longer.",
                                Scale.whole(1, Limits.SUBSTEPS, Limits.SUBSTEPS).orUnset("automatic"),
                                world -> world.substeps() == null ? Double.NaN : world.substeps(),
                                (world, count) -> world.withSubsteps(count.isNaN() ? null : count.intValue())),
                        settings.toggle(
                                "Resting bodies sleep",
                                "The solver skips them until they are touched or edited.",
                                Settings::sleep,
                                Settings::withSleep)));
    }

    Section about() {
        Targets<Scene> scene = new Targets<>(editor, () -> List.of(editor.scene()), (whole, edit) -> edit.apply(whole));
        return new Section(
                "About the scene",
                () -> "",
                () -> true,
                List.of(
                        scene.text("Title", "What the scene is called.", "none", Scene::title, Scene::withTitle),
                        scene.paragraph(
                                "Description",
                                "Its first line is shown when the scene opens.",
                                Scene::description,
                                Scene::withDescription),
                        scene.json(
                                "Scene meta",
                                "Any JSON of your own. It is kept in the file.",
                                Scene::meta,
                                Scene::withMeta)));
    }

    /** @param open where the side is when there is no wall */
    private Entry wall(
            String name,
            Scale scale,
            ToDoubleFunction<Walls> read,
            BiFunction<Walls, Double, Walls> write,
            double open) {
        return settings.numberEntry(
                name,
                scale,
                world -> read.applyAsDouble(world.walls()),
                (world, place) -> world.withWalls(write.apply(world.walls(), place.isNaN() ? open : place)));
    }

    private boolean hasMuscles() {
        Scene scene = editor.scene();
        return Stream.concat(
                        scene.bodies().stream().flatMap(body -> body.springs().stream()),
                        scene.links().stream().map(Link::spring))
                .anyMatch(spring -> spring.muscle() != null);
    }
}
