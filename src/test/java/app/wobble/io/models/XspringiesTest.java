package app.wobble.io.models;

import static app.wobble.io.models.ModelSamples.WEIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.io.imports.Imported;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Walls;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class XspringiesTest {
    private static Imported read(String text) {
        return Xspringies.read(text, "weight");
    }

    @Test
    void aWeightSettlesWhereHookesLawPutsIt() {
        World world = new World(read(WEIGHT).scene());
        for (int frame = 0; frame < 600; frame++) {
            world.step();
        }
        assertThat(world.frame().bodies().get(0).position(1).y()).isCloseTo(4 - 0.8 - 0.4, within(0.005));
    }

    @Test
    void massesWallsAndDragComeInMetresAndSeconds() {
        Imported imported = read(WEIGHT);
        Scene scene = imported.scene();
        Body body = scene.bodies().get(0);
        assertThat(body.particles()).extracting(Particle::pinned).containsExactly(true, false);
        assertThat(body.particles().get(1))
                .isEqualTo(Particle.at(3, 3)
                        .withVelocity(new Vec2(0, -0.5))
                        .withMass(2)
                        .withRadius(0.04)
                        .withBounce(0.5));
        assertThat(body.selfCollide()).isFalse();
        assertThat(scene.settings().drag()).isEqualTo(0.2);
        assertThat(scene.settings().walls())
                .isEqualTo(Walls.NONE.withLeft(0).withRight(6.4).withBottom(0));
        assertThat(imported.notes()).isEmpty();
    }

    @Test
    void gravityIsOffUnlessTheFileTurnsItOn() {
        assertThat(read("#1.0\nmass 1 5 5 0 0 0 1").scene().settings().gravity())
                .isEqualTo(Vec2.ZERO);
        assertThat(read(WEIGHT + "frce 0 1 3 90").scene().settings().gravity().x())
                .isEqualTo(3);
    }

    @Test
    void whatHasNoCounterpartIsListed() {
        Imported imported = read(WEIGHT + "frce 2 1 5 0\nfrce 4 1 0 0\nstck 20\nzoom 2\nmass 5 700 9 0 0 1 1\n");
        assertThat(String.join("\n", imported.notes()))
                .contains("attraction to a point", "stickiness", "\"zoom\"", "walls were moved out");
        assertThat(imported.scene().settings().walls().right()).isGreaterThan(7);
        assertThat(imported.scene().bodies().get(0).selfCollide()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "spng 2 4 8 1 1 10|mass \"8\", which the file does not have",
                "mass 4 1 1 0 0 1 1|a second mass",
                "mass 5 1 1 0|must be followed by 7 values",
                "mass 5 1,5 1 0 0 1 1|x must be a number",
                "mass 5 NaN 1 0 0 1 1|x must be a number",
                "mass 5 1e300 1 0 0 1 1|past the limit",
                "spng 2 4 9 -1 1 10|the stiffness must be 0 or more",
                "frce 0 1|must be followed by 4 values"
            })
    void aFaultIsRefusedWithItsLine(String line, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> read(WEIGHT + line))
                .withMessageContainingAll("line 10", cause);
    }
}
