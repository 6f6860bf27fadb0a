package app.wobble.io.json;

import static app.wobble.io.json.Codec.ANY_JSON;
import static app.wobble.io.json.Codec.FLAG;
import static app.wobble.io.json.Codec.NUMBER;
import static app.wobble.io.json.Codec.TEXT;
import static app.wobble.io.json.Codec.WHOLE;
import static app.wobble.io.json.Fields.setting;
import static app.wobble.io.json.JsonOutput.Layout.LINE_EACH;
import static app.wobble.io.json.JsonOutput.Layout.ONE_LINE;
import static app.wobble.io.json.SharedFormat.VECTOR;

import app.wobble.scene.Air;
import app.wobble.scene.AngleRange;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.SceneDraft;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import app.wobble.scene.Wave;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a scene, its world and its links stand in a file. */
final class SceneFormat {
    private static final Codec<Walls> WALLS = new Fields<>(() -> Walls.NONE)
            .optional("left", NUMBER, Walls::left, Walls::withLeft)
            .optional("right", NUMBER, Walls::right, Walls::withRight)
            .optional("bottom", NUMBER, Walls::bottom, Walls::withBottom)
            .optional("top", NUMBER, Walls::top, Walls::withTop)
            .codec(ONE_LINE);

    private static final Codec<Wave> WAVE = new Fields<>(() -> Wave.DEFAULT)
            .optional("frequency", NUMBER, Wave::frequency, Wave::withFrequency)
            .optional("amplitude", NUMBER, Wave::amplitude, Wave::withAmplitude)
            .optional("phase", NUMBER, Wave::phase, Wave::withPhase)
            .optional("autoReverse", FLAG, Wave::autoReverse, Wave::withAutoReverse)
            .codec(ONE_LINE);

    private static final Codec<Air> AIR = new Fields<>(() -> Air.STILL)
            .optional("density", NUMBER, Air::density, Air::withDensity)
            .optional("wind", VECTOR, Air::wind, Air::withWind)
            .optional("gusts", NUMBER, Air::gusts, Air::withGusts)
            .codec(ONE_LINE);

    private static final Codec<Settings> WORLD = new Fields<>(() -> Settings.DEFAULT)
            .optional("gravity", VECTOR, Settings::gravity, Settings::withGravity)
            .optional("drag", NUMBER, Settings::drag, Settings::withDrag)
            .optional("walls", WALLS, Settings::walls, Settings::withWalls)
            .optional("substeps", WHOLE, Settings::substeps, Settings::withSubsteps)
            .optional("sleep", FLAG, Settings::sleep, Settings::withSleep)
            .optional("wave", WAVE, Settings::wave, Settings::withWave)
            .since(2)
            .optional("air", AIR, Settings::air, Settings::withAir)
            .codec(LINE_EACH);

    private static final Codec<List<Integer>> LINK_END = WHOLE.tuple(2, "[body, particle]");

    private static final Codec<Link> LINK = new Fields<>(() -> Link.between(0, 0, 0, 0))
            .required("a", LINK_END, link -> List.of(link.bodyA(), link.spring().a()), SceneFormat::withEndA)
            .required("b", LINK_END, link -> List.of(link.bodyB(), link.spring().b()), SceneFormat::withEndB)
            .including(SharedFormat.SPRING_OPTIONS, Link::spring, Link::withSpring)
            .since(2)
            .optional(
                    "limits",
                    NUMBER.tuple(2, "[least, most]"),
                    SceneFormat::limitsOf,
                    (link, limits) -> link.withLimits(AngleRange.of(limits.get(0), limits.get(1))))
            .codec(ONE_LINE)
            .counted(JsonInput::countSpring);

    private SceneFormat() {}

    /** {@link Header} has judged the format and the version. Indices are judged once all is read. */
    static Codec<Scene> scene(int version) {
        Codec<SceneDraft> drafts = new Fields<>(() -> new SceneDraft(Scene.EMPTY))
                .optional("$schema", TEXT, draft -> draft.schema, setting((draft, value) -> draft.schema = value))
                .required("format", TEXT, draft -> Header.FORMAT, (draft, format) -> draft)
                .required("version", WHOLE, draft -> version, (draft, read) -> draft)
                .optional("title", TEXT, draft -> draft.title, setting((draft, value) -> draft.title = value))
                .optional(
                        "description",
                        TEXT,
                        draft -> draft.description,
                        setting((draft, value) -> draft.description = value))
                .optional("meta", ANY_JSON, draft -> draft.meta, setting((draft, value) -> draft.meta = value))
                .optional("world", WORLD, draft -> draft.settings, setting((draft, value) -> draft.settings = value))
                .optional(
                        "bodies",
                        BodyFormat.BODY.list(LINE_EACH),
                        draft -> draft.bodies,
                        setting((draft, value) -> draft.bodies = value))
                .optional(
                        "obstacles",
                        ObstacleFormat.OBSTACLE.list(LINE_EACH),
                        draft -> draft.obstacles,
                        setting((draft, value) -> draft.obstacles = value))
                .optional(
                        "links",
                        LINK.list(LINE_EACH),
                        draft -> draft.links,
                        setting((draft, value) -> draft.links = value))
                .since(2)
                .optional(
                        "zones",
                        DirectionFormat.ZONE.list(LINE_EACH),
                        draft -> draft.zones,
                        setting((draft, value) -> draft.zones = value))
                .optional(
                        "drives",
                        DirectionFormat.DRIVE.list(LINE_EACH),
                        draft -> draft.drives,
                        setting((draft, value) -> draft.drives = value))
                .optional(
                        "labels",
                        DirectionFormat.LABEL.list(LINE_EACH),
                        draft -> draft.labels,
                        setting((draft, value) -> draft.labels = value))
                .optional(
                        "sliders",
                        DirectionFormat.SLIDER.list(LINE_EACH),
                        draft -> draft.sliders,
                        setting((draft, value) -> draft.sliders = value))
                .optional(
                        "view",
                        DirectionFormat.VIEW,
                        draft -> draft.view,
                        setting((draft, value) -> draft.view = value))
                .codec(LINE_EACH);
        return new Codec<>(
                in -> {
                    SceneDraft draft = drafts.read(in);
                    try {
                        return draft.build();
                    } catch (InvalidSceneException invalid) {
                        throw in.refusal(invalid.field(), invalid.reason());
                    }
                },
                (scene, out) -> drafts.write(new SceneDraft(scene), out));
    }

    private static Link withEndA(Link link, List<Integer> end) {
        Spring spring = link.spring();
        return link.withBodies(end.get(0), link.bodyB()).withSpring(spring.withEnds(end.get(1), spring.b()));
    }

    private static Link withEndB(Link link, List<Integer> end) {
        Spring spring = link.spring();
        return link.withBodies(link.bodyA(), end.get(0)).withSpring(spring.withEnds(spring.a(), end.get(1)));
    }

    private static @Nullable List<Double> limitsOf(Link link) {
        AngleRange limits = link.limits();
        return limits == null ? null : List.of(limits.least(), limits.most());
    }
}
