package app.wobble.cli;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
    @TempDir
    Path folder;

    private Path room;

    @BeforeEach
    void saveTheRoom() throws IOException {
        room = Scenes.saved(Scenes.room(), folder);
    }

    @Test
    void theLastFrameIsPrintedInFullPrecision() throws IOException {
        World world = new World(Scenes.room());
        for (int i = 0; i < 30; i++) {
            world.step();
        }
        BodyFrame cluster = world.frame().bodies().get(0);

        String out = simulate(room, "--seconds 0.499");
        JsonNode frame = new ObjectMapper().readTree(out);

        assertThat(out).hasLineCount(1).endsWith("\n");
        assertThat(frame.get("frame").intValue()).isEqualTo(30);
        assertThat(frame.get("time").doubleValue()).isEqualTo(0.5);
        assertThat(frame.at("/energy/kinetic").doubleValue())
                .isEqualTo(world.energy().kinetic());
        assertThat(frame.at("/bodies/0/positions/3/1").doubleValue())
                .isEqualTo(cluster.position(3).y());
        assertThat(frame.at("/bodies/0/velocities/3/0").doubleValue())
                .isEqualTo(cluster.velocity(3).x());
        assertThat(frame.at("/bodies/0/loops/0")).hasSameSizeAs(cluster.loops().get(0));
        assertThat(frame.findValuesAsText("name")).containsExactly(Scenes.NAME, "body 2", "body 3");
    }

    @Test
    void everyPrintsTheMultiplesFromFrameZero() {
        assertThat(simulate(room, "--seconds 1 --every 25").lines().map(line -> line.substring(0, line.indexOf(','))))
                .containsExactly("{\"frame\":0", "{\"frame\":25", "{\"frame\":50");
    }

    @Test
    void theResultDependsOnNeitherThreadsNorTheReportRate() {
        String last = simulate(room, "--seconds 1");

        assertThat(simulate(room, "--seconds 1 --threads 4")).isEqualTo(last);
        assertThat(simulate(room, "--seconds 1 --every 1")).endsWith(last);
    }

    @Test
    void setGivesWhatEditingTheSceneGives() throws IOException {
        Scene scene = Scenes.room();
        Body grid = scene.bodies().get(1);
        Scene edited = scene.withBody(1, grid.withMaterial(grid.material().withStiffness(35)))
                .withSettings(scene.settings().withGravity(new Vec2(1, -3)));

        assertThat(simulate(room, "--seconds 1 --set bodies[1].material.stiffness=35 --set world.gravity=[1,-3]"))
                .isEqualTo(simulate(Scenes.saved(edited, folder), "--seconds 1"));
    }

    @Test
    void csvHasOneHeaderAndARowForEachParticleOfEachFrame() {
        int particles = Scenes.room().bodies().stream()
                .mapToInt(body -> body.particles().size())
                .sum();

        assertThat(simulate(room, "--seconds 1 --every 30 --format csv"))
                .startsWith("frame,time,body,particle,x,y,vx,vy\n0,0.0,")
                .hasLineCount(1 + 3 * particles);
    }

    @Test
    void warningsStayOutOfTheResults() throws IOException {
        Files.writeString(room, Files.readString(room).replace("stiffness", "stifness"));

        Outcome outcome = Outcome.of("simulate", room, "--seconds", 0);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.out()).hasLineCount(1).startsWith("{");
        assertThat(outcome.err()).startsWith("Warning: ").contains("\"stifness\"", "\"stiffness\"");
    }

    @Test
    void aBodyWhoseSpringsOrLinksHadToBeSoftenedIsNamedOnce() throws IOException {
        Body weight = Body.of(List.of(Particle.at(0, 0), Particle.at(0, 1)))
                .withMaterial(Material.DEFAULT.withStiffness(1e12));
        Scene scene = Scene.of(
                        weight.withName("hoist").withSprings(List.of(Spring.between(0, 1))),
                        weight.withName("crane"),
                        weight.withName("load"))
                .plus(Link.between(1, 0, 2, 1));

        Outcome outcome = Outcome.of("simulate", Scenes.saved(scene, folder), "--seconds", 1, "--every", 10);

        assertThat(outcome.status()).isZero();
        assertThat(outcome.err())
                .hasLineCount(2)
                .startsWith("Warning: ")
                .contains("hoist is too stiff", "crane is too stiff");
    }

    @Test
    void anAbsurdSceneStillPrintsOnlyNumbers() throws IOException {
        Particle absurd = Particle.at(0, 1e300).withMass(1e300);

        assertThat(simulate(Scenes.saved(Scene.of(Body.of(List.of(absurd))), folder), "--seconds 1"))
                .doesNotContain("Infinity", "NaN");
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            --every 1                | 2 | --seconds
            --seconds -1             | 2 | --seconds must be from 0
            --seconds 1e12           | 2 | --seconds must be from 0
            --seconds NaN            | 2 | expected a number
            --seconds 1,5            | 2 | expected a number
            --seconds 1 --every 0    | 2 | --every must be at least 1
            --seconds 1 --every 0.5  | 2 | expected a whole number
            --seconds 1 --threads 0  | 2 | --threads must be at least 1
            --seconds 1 --format xml | 2 | one of [json, csv]
            --seconds 1 --evry 2     | 2 | --every
            --seconds 1 --set wrld=1 | 1 | the nearest is "world"
            """)
    void aBadOptionIsNamed(String options, int status, String expected) {
        Outcome.of(List.of("simulate", room), options).failed(status, expected);
    }

    private static String simulate(Path file, String options) {
        return Outcome.of(List.of("simulate", file), options).succeeded();
    }
}
