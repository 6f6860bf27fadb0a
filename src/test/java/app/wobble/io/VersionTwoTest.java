package app.wobble.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Air;
import app.wobble.scene.AngleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Home;
import app.wobble.scene.Label;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Motor;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Solid;
import app.wobble.scene.Spawn;
import app.wobble.scene.Spring;
import app.wobble.scene.Zone;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every later build must open the files of version 2 whole, and a scene gets that version only when it needs it. */
class VersionTwoTest {
    private static final Body DOT = Body.of(List.of(Particle.at(0, 0)));

    @Test
    void everyMaterialFieldIsReadIntoItsOwnPlace() throws IOException {
        Body sheet = Body.of(List.of(Particle.at(0, 0), Particle.at(1, 0), Particle.at(0, 1)))
                .withCells(List.of(Cell.of(0, 1, 2)))
                .withMaterial(Material.DEFAULT.withBending(0.5).withStaticFriction(0.75))
                .withSolid(new Solid(0.875));
        Body wheel = Body.of(List.of(Particle.at(1, 0)))
                .withRigid(new Rigid(0.25, -3.0))
                .withMotor(new Motor(4, 2.5, 0));

        assertOpensAs(
                "materials.json",
                Scene.of(sheet, wheel)
                        .plus(Obstacle.of(Shape.circle(new Vec2(0, -3), 1)).withStaticFriction(1.5))
                        .plus(Link.hinge(0, 1, 1, 0).withLimits(AngleRange.of(-0.5, 1.25))));
    }

    @Test
    void whatIsLeftOutKeepsItsDefault() throws IOException {
        assertOpensAs(
                "material-defaults.json",
                Scene.of(
                                DOT.withSolid(new Solid(0.3)).withMotor(new Motor(0, 10, null)),
                                Body.of(List.of(Particle.at(1, 0))).withRigid(new Rigid(null, null)))
                        .plus(Link.between(0, 0, 1, 0).withLimits(AngleRange.of(0, 0))));
    }

    static Stream<Scene> scenesWithOneNewKey() {
        return Stream.of(
                Scene.of(DOT.withSolid(Solid.DEFAULT)),
                Scene.of(DOT.withStretch(2)),
                Scene.of(DOT.withHome(Home.DEFAULT)),
                Scene.of(DOT.withSpawn(Spawn.DEFAULT)),
                Scene.EMPTY.withSettings(Settings.DEFAULT.withAir(Air.STILL.withDensity(1))),
                Scene.EMPTY.plus(Zone.of(Shape.circle(Vec2.ZERO, 1))),
                Scene.EMPTY.plus(Label.of("a", Vec2.ZERO)),
                Scene.EMPTY
                        .plus(Obstacle.of(Shape.circle(Vec2.ZERO, 1)))
                        .plus(DOT.mapParticles(pin -> pin.withPinnedTo(0))),
                Scene.of(DOT.withRigid(Rigid.DEFAULT)),
                Scene.of(DOT.withMotor(Motor.DEFAULT)),
                Scene.of(DOT.withMaterial(Material.DEFAULT.withBending(1))),
                Scene.of(DOT.withMaterial(Material.DEFAULT.withStaticFriction(1.0))),
                Scene.of(DOT).plus(Obstacle.of(Shape.circle(Vec2.ZERO, 1)).withStaticFriction(1.0)),
                Scene.of(DOT, DOT).plus(Link.hinge(0, 0, 1, 0).withLimits(AngleRange.of(0, 1))));
    }

    @ParameterizedTest
    @MethodSource("scenesWithOneNewKey")
    void aNewKeyRaisesTheVersionAndIsIgnoredWithAdviceInAnOldFile(Scene scene) throws IOException {
        String text = SceneFiles.text(scene);
        LoadedScene old = Samples.load(text.replace("\"version\": 2", "\"version\": 1"));

        assertThat(text).contains("\"version\": 2");
        assertThat(old.warnings()).singleElement().asString().contains("unknown key", "raise \"version\" to 2");
        assertThat(SceneFiles.text(old.scene())).contains("\"version\": 1");
    }

    @Test
    void anOverrideMaySetANewKeyInAnOldFile() throws IOException {
        LoadedScene loaded = SceneFiles.load(
                FrozenFiles.VERSION_1.resolve("defaults.json"), List.of("bodies[0].material.bending=2"));

        assertThat(loaded.warnings()).isEmpty();
        assertThat(loaded.scene().bodies().get(0).material().bending()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'bodies': [{}, {'solid': {}, 'rigid': {}}]            | bodies[1].rigid cannot go with
            'bodies': [{'solid': {'poisson': 0.96}}]              | bodies[0].solid.poisson must be from 0 to 0.95
            'bodies': [{'rigid': {'inertia': 0}}]                 | bodies[0].rigid.inertia must be above 0
            'bodies': [{'rigid': true}]                           | bodies[0].rigid must be an object
            'bodies': [{'motor': {'torque': -1}}]                 | bodies[0].motor.torque must be 0 or more
            'bodies': [{'motor': {'against': 1}}]                 | bodies[0].motor.against points to body 1, but
            'bodies': [{'motor': {'against': 0}}]                 | bodies[0].motor.against points to body 0, which is
            'bodies': [{'material': {'bending': -1}}]             | bodies[0].material.bending must be 0 or more
            'links': [{'a': [0, 0], 'b': [1, 0], 'limits': [1, 0]}] | links[0].limits must be in rising order
            """)
    void aBadValueIsRefusedByItsPlace(String keys, String message) {
        assertThatThrownBy(() -> Samples.load(Samples.scene(keys).replace("\"version\": 1", "\"version\": 2")))
                .hasMessageContaining(message);
    }

    @Test
    void theFilesAreAsTheyWereReleased() throws IOException {
        assertThat(FrozenFiles.digestOf(FrozenFiles.VERSION_2))
                .isEqualTo("20dd94835b86adcb9fa847be7c2d23b79a364f5ae38c0586e9674c22726671f8");
    }

    private static void assertOpensAs(String name, Scene expected) throws IOException {
        LoadedScene loaded = SceneFiles.load(FrozenFiles.VERSION_2.resolve(name));

        assertThat(loaded.scene()).isEqualTo(expected);
        assertThat(loaded.warnings()).isEmpty();
    }

    @Test
    void aCoilIsKeptAndNeedsVersionTwo() throws Exception {
        LoadedScene loaded = SceneFiles.load(FrozenFiles.COILS.resolve("coils.json"));
        assertThat(loaded.warnings()).isEmpty();
        assertThat(List.of(
                        loaded.scene().bodies().get(0).springs().get(0),
                        loaded.scene().links().get(0).spring()))
                .allMatch(Spring::coil);
        assertThat(SceneFiles.text(loaded.scene())).contains("\"version\": 2", "\"coil\": true");
    }
}
