package app.wobble.io.models;

import static app.wobble.io.models.ModelSamples.TRIANGLE;
import static app.wobble.io.models.ModelSamples.dump;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import app.wobble.scene.Muscle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Walls;
import app.wobble.scene.Wave;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SodaTest {
    private static Imported read(String xml) {
        return Soda.read(xml, "triangle");
    }

    @Test
    void pixelsAndTicksBecomeMetresAndSeconds() {
        Scene scene = read(TRIANGLE).scene();
        Body body = scene.bodies().get(0);
        assertThat(scene.title()).isEqualTo("Café");
        assertThat(scene.settings().gravity()).isEqualTo(new Vec2(0, -10));
        assertThat(scene.settings().drag()).isCloseTo(2.565, within(0.001));
        assertThat(scene.settings().walls()).isEqualTo(Walls.of(0, 6, 0, 4));
        assertThat(scene.settings().wave()).isEqualTo(new Wave(-0.5, 0.5, -0.25, true));
        assertThat(body.material().stiffness()).isEqualTo(1250);
        assertThat(body.material().friction()).isEqualTo(2);
        assertThat(body.material().bounce()).isEqualTo(0.75);
        assertThat(body.particles().get(0).velocity()).isEqualTo(new Vec2(0.5, 0));
        assertThat(body.springs().get(0).length()).isEqualTo(0.6);
        assertThat(body.springs().get(0).muscle()).isEqualTo(Muscle.of(0.4, 0.25));
    }

    @Test
    void theObjectDumpGivesTheSameScene() {
        assertThat(read(dump(1))).isEqualTo(read(TRIANGLE));
    }

    @Test
    void whatIsNotKnownIsReported() {
        assertThat(read(dump(3)).notes()).anyMatch(note -> note.contains("gravity direction \"3\""));
        assertThat(read(TRIANGLE.replace("<links>", "<links><rope/>").replace("vx=\"1\"", "spin=\"1\""))
                        .notes())
                .anyMatch(note -> note.contains("\"spin\", \"rope\""));
    }

    @Test
    void barsBecomeOneLineAndANodeWithASpringStaysAPin() {
        Scene scene = read(TRIANGLE.replace(
                                "</nodes>",
                                "<node id='p' x='0' y='0'/><node id='q' x='100' y='50'/>"
                                        + "<node id='r' x='300' y='0'/></nodes>")
                        .replace(
                                "</links>",
                                "<fixedbar a='p' b='q'/><fixedbar a='q' b='r'/>"
                                        + "<spring a='r' b='m2' restlength='9'/></links>"))
                .scene();
        assertThat(scene.obstacles())
                .singleElement()
                .matches(bar ->
                        bar.shape().equals(new Shape.Line(List.of(Vec2.ZERO, new Vec2(1, 0.5), new Vec2(3, 0)))));
        assertThat(scene.bodies().get(0).particles()).hasSize(4).last().matches(particle -> particle.pinned());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "b=\"m2\"|b=\"m7\"|line 17, there is a link to mass \"m7\"",
                "x=\"160\"|x=\"1,6\"|line 12, x must be a number",
                "x=\"160\"|''|line 12, the mass has no \"x\"",
                "id=\"m1\"|id=\"m0\"|line 12, a second mass",
                "springyness=\"0.5\"|''|has no \"springyness\"",
                "</model>|''|broken or cut short"
            })
    void aFaultIsRefusedWithItsLine(String good, String bad, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(TRIANGLE.replace(good, bad)))
                .withMessageContaining(cause);
    }

    @Test
    void deepNestingIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read("<model>".repeat(65)))
                .withMessageContaining("64 levels");
    }

    @Test
    void noOtherFileIsRead(@TempDir Path folder) throws IOException {
        Path other = Files.writeString(folder.resolve("other.txt"), "words");
        String xml = TRIANGLE.replaceFirst("SYSTEM \".*\"", "[<!ENTITY other SYSTEM '" + other.toUri() + "'>]")
                .replace("Café", "&other;");
        assertThatIllegalArgumentException().isThrownBy(() -> read(xml)).withMessageContaining("another file");
    }
}
