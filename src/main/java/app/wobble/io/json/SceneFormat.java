package app.wobble.io.json;

import static app.wobble.io.json.Codec.ANY_JSON;
import static app.wobble.io.json.Codec.FLAG;
import static app.wobble.io.json.Codec.NUMBER;
import static app.wobble.io.json.Codec.TEXT;
import static app.wobble.io.json.Codec.WHOLE;
import static app.wobble.io.json.JsonOutput.Layout.LINE_EACH;
import static app.wobble.io.json.JsonOutput.Layout.ONE_LINE;
import static app.wobble.io.json.SharedFormat.VECTOR;

import app.wobble.scene.AngleRange;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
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

    private static final Codec<Settings> WORLD = new Fields<>(() -> Settings.DEFAULT)
            .optional("gravity", VECTOR, Settings::gravity, Settings::withGravity)
            .optional("drag", NUMBER, Settings::drag, Settings::withDrag)
            .optional("walls", WALLS, Settings::walls, Settings::withWalls)
            .optional("substeps", WHOLE, Settings::substeps, Settings::withSubsteps)
            .optional("sleep", FLAG, Settings::sleep, Settings::withSleep)
            .optional("wave", WAVE, Settings::wave, Settings::withWave)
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

    /** {@link Header} has judged the format and the version. Bodies come before the links that point to them. */
    static Codec<Scene> scene(int version) {
        return new Fields<>(() -> Scene.EMPTY)
                .optional("$schema", TEXT, Scene::schema, Scene::withSchema)
                .required("format", TEXT, scene -> Header.FORMAT, (scene, format) -> scene)
                .required("version", WHOLE, scene -> version, (scene, read) -> scene)
                .optional("title", TEXT, Scene::title, Scene::withTitle)
                .optional("description", TEXT, Scene::description, Scene::withDescription)
                .optional("meta", ANY_JSON, Scene::meta, Scene::withMeta)
                .optional("world", WORLD, Scene::settings, Scene::withSettings)
                .optional("bodies", BodyFormat.BODY.list(LINE_EACH), Scene::bodies, Scene::withBodies)
                .optional("obstacles", ObstacleFormat.OBSTACLE.list(LINE_EACH), Scene::obstacles, Scene::withObstacles)
                .optional("links", LINK.list(LINE_EACH), Scene::links, Scene::withLinks)
                .codec(LINE_EACH);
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
