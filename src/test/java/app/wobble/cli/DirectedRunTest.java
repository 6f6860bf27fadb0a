package app.wobble.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.generate.Ball;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Drive;
import app.wobble.scene.Label;
import app.wobble.scene.Material;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spawn;
import app.wobble.scene.Target;
import app.wobble.scene.View;
import app.wobble.scene.Walls;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** Keys, events, copies, labels and the view on the command line. */
class DirectedRunTest {
    private static final Body DOT = Ball.DEFAULT.at(Vec2.ZERO);
    private static final Scene ROCKET = Scene.of(DOT)
            .withSettings(Settings.DEFAULT.withGravity(Vec2.ZERO))
            .plus(Drive.of(Target.of(Owner.BODY, 0, Property.THRUST_X)).withKeys(Map.of("Right", 4.0)));

    @TempDir
    Path folder;

    @Test
    void keysAreHeldBetweenTheirTimes() throws IOException {
        assertThat(last(ROCKET, "--seconds 3 --hold Right=0.5..1 --hold Right=2..2.25")
                        .at("/bodies/0/velocities/0/0")
                        .asDouble())
                .isCloseTo(3, within(1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --hold right=0..1       | which is not Left
            --hold Right=1          | KEY=FROM..TO
            --hold Right=2..1       | less than TO
            --hold Right=a..1       | a number
            --events --format csv   | --events needs --format json
            """)
    void aBadFlagIsRefused(String flags, String cause) throws IOException {
        simulate(ROCKET, "--seconds 1 " + flags).failed(2, cause);
    }

    @Test
    void aKeyThatNothingUsesEarnsAWarning() throws IOException {
        assertThat(simulate(ROCKET, "--seconds 1 --hold Up=0..1").err()).contains("Warning", "the key Up");
    }

    @Test
    void copiesFollowTheScenesBodiesAndAnAbsentOneIsEmpty() throws IOException {
        JsonNode bodies = last(Scene.of(DOT.withSpawn(new Spawn(0, 1.0, 5, 1.5))), "--seconds 2")
                .get("bodies");
        assertThat(bodies)
                .map(body ->
                        body.path("copyOf").asInt(-1) + " " + body.path("copy").asInt() + " "
                                + body.get("positions").size())
                .containsExactly("-1 0 0", "0 1 1", "0 2 1");
    }

    @Test
    void eventsAreThoseSinceTheFramePrintedBefore() throws IOException {
        Scene fall = Scene.of(DOT.withMaterial(Material.DEFAULT.withBounce(0))).withWalls(Walls.NONE.withBottom(-2));
        List<String> lines = simulate(fall, "--seconds 2 --every 60 --events")
                .succeeded()
                .lines()
                .toList();
        assertThat(lines.get(1))
                .containsPattern(
                        "\"events\":\\[\\{\"frame\":\\d+,\"kind\":\"touch\",\"between\":\\[\"bodies\\[0]\",\"world.walls.bottom\"],\"speed\":5\\.\\d+}]");
        assertThat(List.of(lines.get(0), lines.get(2))).allMatch(line -> line.contains("\"events\":[]"));
        assertThat(simulate(fall, "--seconds 2").succeeded()).doesNotContain("events");
    }

    @Test
    void aLabelStaysTextInAnSvg() throws Exception {
        String text = "</text><script>a & \"b\"</script>";
        Document svg = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(render(Scene.EMPTY.plus(Label.of(text + "\nsecond", Vec2.ZERO)), "a.svg", "")
                        .toFile());
        assertThat(svg.getElementsByTagName("script").getLength()).isZero();
        assertThat(svg.getElementsByTagName("text").item(0).getTextContent()).isEqualTo(text);
        assertThat(svg.getElementsByTagName("text").getLength()).isEqualTo(2);
    }

    @Test
    void aLabelIsDrawnAboutItsPlaceInItsColour() throws IOException {
        assertThat(pixel(
                        Scene.EMPTY.plus(Label.of("I", Vec2.ZERO).withSize(3).withColor(Rgba.parse("#ff0000"))),
                        "--region -2,-2,2,2"))
                .isEqualTo(0xffff0000);
    }

    @Test
    void aPictureShowsTheViewUnlessItIsToldARegion() throws IOException {
        Scene followed = ROCKET.withView(new View(new Box(-1, -1, 1, 1), 0));
        assertThat(pixel(followed, "--seconds 3 --hold Right=0..3")).isNotZero();
        assertThat(pixel(followed, "--seconds 3 --hold Right=0..3 --region -1,-1,1,1"))
                .isZero();
    }

    private int pixel(Scene scene, String flags) throws IOException {
        return ImageIO.read(render(scene, "a.png", "--size 100x100 --transparent " + flags)
                        .toFile())
                .getRGB(50, 50);
    }

    private Path render(Scene scene, String name, String flags) throws IOException {
        Path file = folder.resolve(name);
        Outcome.of(List.of("render", Scenes.saved(scene, folder), "-o", file), flags)
                .succeeded();
        return file;
    }

    private JsonNode last(Scene scene, String flags) throws IOException {
        return new ObjectMapper().readTree(simulate(scene, flags).succeeded());
    }

    private Outcome simulate(Scene scene, String flags) throws IOException {
        return Outcome.of(List.of("simulate", Scenes.saved(scene, folder)), flags);
    }
}
