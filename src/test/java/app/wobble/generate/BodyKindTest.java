package app.wobble.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Box;
import app.wobble.physics.Runs;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Skin;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Any body can be made of springs, solid or rigid, and stays much the same body. */
class BodyKindTest {
    static Stream<Body> bodies() {
        return Stream.<Generator>of(
                        Cluster.DEFAULT,
                        Cluster.DEFAULT.withCount(80).withSeed(7),
                        Grid.DEFAULT,
                        Balloon.DEFAULT,
                        Ball.DEFAULT,
                        StickBox.DEFAULT,
                        Rope.DEFAULT.withPins(0))
                .map(generator -> generator.at(0, 1.2));
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void throughEveryKindItKeepsItsParticlesAndItsMassAndLandsWhole(Body original) {
        Body body = original;
        for (BodyKind kind : List.of(
                BodyKind.RIGID, BodyKind.SOLID, BodyKind.RIGID, BodyKind.SPRINGS, BodyKind.SOLID, BodyKind.SPRINGS)) {
            body = kind.applyTo(body);
            BodyFrame landed = landed(body);

            assertThat(BodyKind.of(body)).isEqualTo(kind);
            assertThat(body.restShape()).startsWith(original.restShape());
            assertThat(mass(body)).isCloseTo(mass(original), withinPercentage(0.1));
            assertThat(landed.stiffnessLimited()).isFalse();
            assertThat(height(landed))
                    .isGreaterThanOrEqualTo(0.7 * Box.around(body.restShape()).height());
            assertThat(kind != BodyKind.SOLID
                            || (!body.cells().isEmpty() && body.springs().isEmpty() && body.allPairs() == null))
                    .isTrue();
        }
    }

    @Test
    void aJellySagsAboutAsFarAsASolidAndBackAgain() {
        for (Body springs :
                List.of(Grid.DEFAULT.at(0, 0.75), Jelly.DEFAULT.filling(new Box(0, 0.03, 1.4, 1.43).corners()))) {
            Body solid = BodyKind.SOLID.applyTo(springs);
            double sag = 1.4 - height(landed(springs));

            assertThat((1.4 - height(landed(solid))) / sag).isBetween(2.0 / 3, 1.5);
            assertThat((1.4 - height(landed(BodyKind.SPRINGS.applyTo(solid)))) / sag)
                    .isBetween(2.0 / 3, 1.5);
        }
    }

    @Test
    void aClusterKeepsItsHullAndIsAClusterAgainAfterwards() {
        Body cluster = Cluster.DEFAULT.at(0, 0);
        Body solid = BodyKind.SOLID.applyTo(cluster);
        Body back = BodyKind.SPRINGS.applyTo(solid);

        assertThat(solid.skin()).isEqualTo(Skin.HULL);
        assertThat(back.allPairs()).isEqualTo(AllPairs.SPRINGS);
        assertThat(back.material().stiffness()).isCloseTo(cluster.material().stiffness(), withinPercentage(20));
    }

    private static BodyFrame landed(Body body) {
        return Runs.after(
                        Scene.of(body).withSettings(Settings.DEFAULT.withDrag(3).withWalls(Walls.NONE.withBottom(0))),
                        3)
                .bodies()
                .get(0);
    }

    private static double height(BodyFrame body) {
        return Box.around(body.positions()).height();
    }

    private static double mass(Body body) {
        return body.particles().stream().mapToDouble(Particle::mass).sum();
    }
}
