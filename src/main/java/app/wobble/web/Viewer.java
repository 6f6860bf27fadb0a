package app.wobble.web;

import app.wobble.editor.direction.PlayMode;
import app.wobble.editor.direction.TargetNames;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.game.BodyHandle;
import app.wobble.game.Game;
import app.wobble.game.GameSnapshot;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.AnnotationText;
import app.wobble.instruments.Annotations;
import app.wobble.instruments.Annotator;
import app.wobble.render.Framing;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.render.Theme;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Particle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Slider;
import app.wobble.scene.frame.Frame;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLImageElement;

/** What a {@code <wobble-scene>} asks of the engine: to run a game, draw it as the editor does, and work its sliders. */
final class Viewer {
    /** Points by which a finger or the pointer may miss a body. */
    private static final double REACH = 14;

    private final Game game;
    private final Host host;
    private final GameSnapshot start;
    private final Map<String, HTMLImageElement> images = new HashMap<>();
    private final Box ownRegion;
    private Picture picture;
    private Viewport viewport;
    private Annotator annotator = new Annotator(Annotations.NONE);

    /** The frame before the latest step, while it plays. */
    private @Nullable Frame earlier;

    /** m: where the hand is. */
    private Vec2 hand = Vec2.ZERO;

    /** The scene that the controls were last asked for. */
    private @Nullable Scene described;

    Viewer(Game game, Host host) {
        this.game = game;
        this.host = host;
        start = game.snapshot();
        Frame first = game.frame();
        ownRegion = Framing.viewOf(first);
        picture = new Picture(new PictureSize(1, 1), ownRegion, true, Look.DEFAULT, null);
        viewport = picture.viewport(first);
    }

    static void define(Host host) {
        new Binding<>(host, Viewer.class)
                .read("dress", (viewer, given) -> viewer.dress(name -> given.text(0, name)))
                .read("controls", (viewer, given) -> viewer.controls())
                .read(
                        "paint",
                        (viewer, given) -> viewer.paint((CanvasRenderingContext2D) given.raw(0), given.number(1)))
                .read("toWorld", (viewer, given) -> viewer.viewport.toWorld(given.point(0)))
                .make("grab", (viewer, given) -> viewer.grab(given.point(0)))
                .act("dragTo", (viewer, given) -> viewer.dragTo(given.point(0)))
                .act("beginStep", (viewer, given) -> viewer.earlier = viewer.observed(viewer.game.frameBeforeStep()))
                .act("slide", (viewer, given) -> viewer.slide(given.whole(0), given.number(1)))
                .act("reset", (viewer, given) -> viewer.reset());
    }

    /** Takes the element's attributes, and says whether the picture is a light one. */
    private boolean dress(UnaryOperator<String> attributes) {
        String background = attributes.apply("background");
        String layers = attributes.apply("layers");
        String region = attributes.apply("region");
        Annotations annotations = AnnotationText.parse(attributes, "the attribute ", game.scene());
        annotator = new Annotator(annotations);
        if (annotations.needMeasures()) {
            game.world().measure();
        }
        Look look = new Look(
                words(layers).map(Viewer::layerOf).collect(Collectors.toSet()),
                background.equals("transparent"),
                1,
                background.equals("light") ? Theme.LIGHT : Theme.DARK);
        Rgba plain = List.of("dark", "light", "transparent").contains(background) ? null : colorOf(background);
        picture = new Picture(
                picture.size(),
                region.isEmpty() ? ownRegion : boxOf(region),
                region.isEmpty(),
                look,
                plain,
                annotations);
        return picture.foreground().theme() == Theme.LIGHT;
    }

    /** What the scene offers to whoever plays it, unless that is as it was when last asked. */
    @SuppressWarnings("ReferenceEquality") // A scene that is unchanged is the very same one.
    private Optional<Map<String, Object>> controls() {
        Scene scene = game.scene();
        if (scene == described) {
            return Optional.empty();
        }
        described = scene;
        return Optional.of(Map.of(
                "title", Objects.requireNonNullElse(scene.title(), ""),
                "description", Objects.requireNonNullElse(scene.description(), ""),
                "followsPointer", scene.followsPointer(),
                "keys",
                        PlayMode.keysOf(scene).entrySet().stream()
                                .map(key -> Map.of("name", key.getKey(), "effect", String.join(", ", key.getValue())))
                                .toList(),
                "sliders",
                        scene.sliders().stream()
                                .map(slider -> {
                                    double value = slider.target().valueIn(scene);
                                    return Map.of(
                                            "name",
                                            TargetNames.of(scene, slider),
                                            "value",
                                            value,
                                            "share",
                                            slider.shareOf(value));
                                })
                                .toList()));
    }

    /** Returns the metres across the shorter side of the picture. */
    private double paint(CanvasRenderingContext2D context, double density) {
        Surface surface = new CanvasSurface(context, host, images);
        Frame frame = observed(game.frame());
        Frame shown = earlier != null && earlier.number() + 1 == frame.number()
                ? frame.blendedFrom(earlier, game.progress())
                : frame;
        picture = picture.resized(new PictureSize(surface.width(), surface.height()), density);
        viewport = picture.viewport(shown);
        picture.paint(shown, annotator, surface);
        game.world().heldPoint().ifPresent(held -> {
            int ink = picture.foreground().theme().ink();
            surface.line(viewport.toPixel(held), viewport.toPixel(hand), 1.5 * density, ink);
            surface.disc(viewport.toPixel(held), 4 * density, ink);
            surface.disc(viewport.toPixel(hand), 3 * density, ink);
        });
        return Math.min(viewport.width(), viewport.height()) / viewport.scale();
    }

    private Frame observed(Frame frame) {
        annotator.observe(frame);
        return frame;
    }

    /** Takes hold of the topmost body at a point, or else of one within reach, and says whether there was any. */
    private boolean grab(Vec2 point) {
        Vec2 reach = new Vec2(1, 1).times(REACH * picture.look().density() / viewport.scale());
        Optional<BodyHandle> hit = Stream.concat(
                        game.queryPoint(point).stream(), game.queryBox(point.minus(reach), point.plus(reach)).stream())
                .filter(BodyHandle.class::isInstance)
                .map(BodyHandle.class::cast)
                .filter(body -> !body.design().traits().hidden()
                        && !body.design().particles().stream().allMatch(Particle::pinned))
                .findFirst();
        hit.ifPresent(body -> {
            body.grab(point);
            dragTo(point);
        });
        return hit.isPresent();
    }

    private void dragTo(Vec2 point) {
        hand = point;
        game.dragTo(point);
    }

    private void slide(int index, double share) {
        Slider slider = game.scene().sliders().get(index);
        game.edit(slider.target(), slider.valueAt(share));
    }

    /** Goes back to the start, with the sliders where they are. */
    private void reset() {
        Scene edited = game.scene();
        Map<String, Queue<Double>> values = new HashMap<>();
        edited.sliders()
                .forEach(slider -> values.computeIfAbsent(TargetNames.of(edited, slider), name -> new ArrayDeque<>())
                        .add(slider.target().valueIn(edited)));
        game.restore(start);
        annotator = new Annotator(picture.annotations());
        earlier = null;
        Scene first = game.scene();
        for (Slider slider : first.sliders()) {
            Double value = values.getOrDefault(TargetNames.of(first, slider), new ArrayDeque<>())
                    .poll();
            if (value != null && value != slider.target().valueIn(first)) {
                game.edit(slider.target(), value);
            }
        }
    }

    private static Stream<String> words(String text) {
        return Arrays.stream(text.split("[ ,]+", -1)).filter(word -> !word.isEmpty());
    }

    private static Layer layerOf(String name) {
        return Arrays.stream(Layer.values())
                .filter(layer -> layer.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> refusal("layers", "any of particles, springs, hull and grid", name));
    }

    private static Rgba colorOf(String hex) {
        try {
            return Rgba.parse(hex);
        } catch (IllegalArgumentException noColor) {
            throw refusal("background", "dark, light, transparent or a colour such as #ffffff", hex);
        }
    }

    private static Box boxOf(String region) {
        try {
            double[] sides = words(region).mapToDouble(Double::parseDouble).toArray();
            if (sides.length == 4 && sides[0] < sides[2] && sides[1] < sides[3]) {
                return new Box(sides[0], sides[1], sides[2], sides[3]);
            }
        } catch (NumberFormatException noNumber) {
            // It is refused below, as any other fault is.
        }
        throw refusal("region", "left, bottom, right and top in metres", region);
    }

    private static IllegalArgumentException refusal(String attribute, String expected, String found) {
        return new IllegalArgumentException(
                "The attribute " + attribute + " must be " + expected + ", but has \"" + found + "\".");
    }
}
