package app.wobble.ui.files;

import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The scenes that come with Wobble. The build copies them from the {@code scenes} folder into the jar. */
public final class Examples {
    public static final Example WELCOME = new Example("Welcome", "welcome.json");

    /** Scenes that are steered or driven. */
    public static final List<Example> GAMES = List.of(
            new Example("Jumping slime", "jumping-slime.json"),
            new Example("Car on the arrow keys", "driving.json"),
            new Example("Flag in the wind", "flag.json"),
            new Example("A title to shove", "title.json"),
            new Example("Ball machine", "machine.json"),
            new Example("Car with soft tyres", "car.json"),
            new Example("Walker", "walker.json"));

    /** What soft bodies can do. */
    public static final List<Example> SHOWS = List.of(
            new Example("Rag doll on stairs", "rag-doll.json"),
            new Example("Rolling through grass", "grass.json"),
            new Example("Jelly room", "jelly-room.json"),
            new Example("Five materials", "materials.json"),
            new Example("Pile of blobs", "blob-pile.json"),
            new Example("Balloons in a press", "balloons.json"),
            new Example("Tearing cloth", "tearing-cloth.json"),
            new Example("Rope bridge", "rope-bridge.json"),
            new Example("Tumbling drum", "tumbling-drum.json"),
            new Example("Clay drop", "clay-drop.json"),
            new Example("Jelly lettering", "jelly-lettering.json"),
            new Example("Pip takes the stairs", "pip.json"),
            new Example("Web of springs", "web.json"),
            new Example("Flung box of sticks", "flung-box.json"));

    /** Each gives in its description the formula that it obeys. */
    public static final List<Example> LESSONS = List.of(
            new Example("Bouncing ball", "bouncing-ball.json"),
            new Example("Projectiles on the Moon", "projectiles.json"),
            new Example("Blocks on a slope", "slope.json"),
            new Example("Ring, disc and block", "rolling-race.json"),
            new Example("Newton's cradle", "newtons-cradle.json"),
            new Example("Cantilevers", "cantilever.json"),
            new Example("Mass on a spring", "mass-on-a-spring.json"),
            new Example("Springs in series and parallel", "series-and-parallel.json"),
            new Example("Pendulum wave", "pendulum-wave.json"),
            new Example("Standing waves", "standing-waves.json"),
            new Example("Resonance", "resonance.json"),
            new Example("Rafts of three densities", "rafts.json"),
            new Example("Orbits", "orbit.json"));

    public static final List<Example> ALL = Stream.of(List.of(WELCOME), GAMES, SHOWS, LESSONS)
            .flatMap(List::stream)
            .toList();

    private Examples() {}

    public record Example(String title, String fileName) {
        public Scene load() {
            try (InputStream content = Objects.requireNonNull(
                    Examples.class.getResourceAsStream("/app/wobble/scenes/" + fileName), fileName)) {
                return SceneFiles.load(fileName, content.readAllBytes()).scene();
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        }
    }
}
