package app.wobble.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Region;
import app.wobble.geometry.mesh.Shapes;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JellyTest {
    private static final Region SQUARE = Region.of(new Box(-1, 0.05, 1, 2.05).corners());
    private static final Body GRID =
            Grid.DEFAULT.withRows(9).withColumns(9).withWidth(2).withHeight(2).at(new Vec2(0, 1.05));

    @ParameterizedTest
    @ValueSource(doubles = {0.15, 0.25, 0.4})
    void atAnyMeshSizeItWeighsAsMuchAsAGridAndSagsAboutAsFar(double meshSize) {
        Body jelly = new Jelly(meshSize, 0.05).filling(SQUARE);
        assertThat(mass(jelly)).isCloseTo(mass(GRID), withinPercentage(0.1));
        assertThat(sag(jelly) / sag(GRID)).isBetween(0.9, 1.35);
    }

    @Test
    void aDroppedRingComesBackRoundWithItsHole() {
        Vec2 center = new Vec2(0, 4);
        BodyFrame ring = after(
                420,
                Jelly.DEFAULT.filling(new Region(List.of(Shapes.circle(center, 1.4), Shapes.circle(center, 0.9)))));
        assertThat(ring.loops()).hasSize(2);
        assertThat(Box.around(ring.positions()).height()).isBetween(2.3, 2.9);
        assertThat(ring.stiffnessLimited()).isFalse();
    }

    @Test
    void onlyAShapeWhosePartsCanMeetCollidesWithItself() {
        assertThat(Jelly.DEFAULT
                        .filling(Region.of(Shapes.letterC(Vec2.ZERO, 1.4, 0.8)))
                        .selfCollide())
                .isTrue();
        assertThat(Jelly.DEFAULT.filling(SQUARE).selfCollide()).isFalse();
    }

    @Test
    void aMeshPastTheLimitsIsRefusedBeforeItIsMade() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Jelly.DEFAULT.withMeshSize(1e-6).filling(SQUARE));
    }

    private static double mass(Body body) {
        return body.particles().stream().mapToDouble(Particle::mass).sum();
    }

    /** m by which the top sinks under the body's own weight. */
    private static double sag(Body body) {
        Material material = Material.DEFAULT.withStiffness(400).withDamping(10);
        return 2.05
                - Box.around(after(180, body.withMaterial(material)).positions())
                        .top();
    }

    private static BodyFrame after(int frames, Body body) {
        World world = new World(Scene.of(body).withSettings(Settings.DEFAULT.withWalls(Walls.of(-9, 9, 0, 9))));
        IntStream.range(0, frames).forEach(frame -> world.step());
        return world.frame().bodies().get(0);
    }
}
