package app.wobble.generate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import org.junit.jupiter.api.Test;

class GeneratorTest {
    @Test
    void aClusterIsDecidedByItsSeedAndLiesInItsDisc() {
        Body cluster = Cluster.DEFAULT.withSeed(7).withCount(50).withRadius(2).at(new Vec2(5, 5));
        assertThat(cluster)
                .isEqualTo(
                        Cluster.DEFAULT.withSeed(7).withCount(50).withRadius(2).at(new Vec2(5, 5)))
                .isNotEqualTo(
                        Cluster.DEFAULT.withSeed(8).withCount(50).withRadius(2).at(new Vec2(5, 5)));
        assertThat(cluster.particles())
                .hasSize(50)
                .allMatch(particle -> particle.position().distanceTo(new Vec2(5, 5)) <= 2);
        assertThat(springs(cluster)).isEqualTo(50 * 49 / 2);
    }

    @Test
    void aDistanceLimitJoinsOnlyNearPairs() {
        Body cluster = Cluster.DEFAULT.withWithin(0.6).at(Vec2.ZERO);
        long near = cluster.particles().stream()
                .mapToLong(a -> cluster.particles().stream()
                        .filter(b -> a.id() < b.id() && a.position().distanceTo(b.position()) <= 0.6)
                        .count())
                .sum();
        assertThat(springs(cluster)).isPositive().isEqualTo(near);
    }

    @Test
    void massFollowsSizeAndIgnoresTheNumberOfParticles() {
        assertThat(mass(Cluster.DEFAULT.withCount(300))).isCloseTo(mass(Cluster.DEFAULT), withinPercentage(0.001));
        assertThat(mass(Cluster.DEFAULT.withRadius(2)))
                .isCloseTo(4 * mass(Cluster.DEFAULT.withRadius(1)), withinPercentage(0.001));
        assertThat(mass(Grid.DEFAULT.withRows(20))).isCloseTo(mass(Grid.DEFAULT), withinPercentage(0.001));
        assertThat(mass(Cloth.DEFAULT.withColumns(5))).isCloseTo(mass(Cloth.DEFAULT), withinPercentage(0.001));
        assertThat(mass(Rope.DEFAULT.withLinks(99))).isCloseTo(mass(Rope.DEFAULT), withinPercentage(0.001));
        assertThat(mass(Balloon.DEFAULT.withCount(9))).isCloseTo(mass(Balloon.DEFAULT), withinPercentage(0.001));
    }

    @Test
    void crossBracesAddTwoSpringsToEachSquare() {
        Grid grid = Grid.DEFAULT.withRows(3).withColumns(4);
        assertThat(springs(grid.withBraced(false).at(Vec2.ZERO))).isEqualTo(17);
        assertThat(springs(grid.at(Vec2.ZERO))).isEqualTo(17 + 12);
    }

    @Test
    void aClothHangsFromItsTopEdgeAndBothCorners() {
        assertThat(Cloth.DEFAULT
                        .withColumns(6)
                        .withWidth(5)
                        .withHeight(2)
                        .at(Vec2.ZERO)
                        .particles())
                .filteredOn(Particle::pinned)
                .extracting(particle -> Math.round(10 * particle.position().x()) + ","
                        + particle.position().y())
                .containsExactly("-25,1.0", "15,1.0", "25,1.0");
    }

    @Test
    void aBodyPastALimitIsRefusedByName() {
        assertThatThrownBy(() -> Cluster.DEFAULT.withCount(4000).at(Vec2.ZERO))
                .hasMessageContaining("5,000,000 springs");
        assertThatThrownBy(() ->
                        Grid.DEFAULT.withRows(100_000).withColumns(100_000).at(Vec2.ZERO))
                .hasMessageContaining("500,000 particles");
    }

    private static long springs(Body body) {
        return new World(Scene.of(body)).frame().bodies().get(0).topology().springs().length / 2;
    }

    private static double mass(Generator generator) {
        return generator.at(Vec2.ZERO).particles().stream()
                .mapToDouble(Particle::mass)
                .sum();
    }
}
