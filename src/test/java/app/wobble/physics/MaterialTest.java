package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.tether;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.area;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.distortion;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.period;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Balloon;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Muscle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import app.wobble.scene.Wave;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pressure, yield, tearing, muscles and links. */
class MaterialTest {
    @Test
    void aBalloonSwellsUntilItsSkinBalancesTheGas() {
        Body balloon = Balloon.DEFAULT
                .withCount(24)
                .withRadius(1)
                .at(Vec2.ZERO)
                .withMaterial(Material.DEFAULT
                        .withStiffness(500)
                        .withDamping(6)
                        .withPressure(40)
                        .withInflate(2));
        BodyFrame end = first(after(scene(SPACE, balloon), 6));
        double radius = end.position(0).distanceTo(center(end));
        double tension = 500 * (radius - 1) * 2 * Math.sin(Math.PI / 24);
        assertThat(tension)
                .isPositive()
                .isCloseTo(40 * (2 / (radius * radius) - 1) * radius * Math.cos(Math.PI / 24), withinPercentage(0.1));
    }

    @Test
    void pressureAlsoFillsAHullAndAMesh() {
        for (Body body : List.of(blob(0, 0, 20, 1), block(0, 0, 1, 5))) {
            Scene scene = scene(
                    SPACE,
                    made(
                            body,
                            material ->
                                    material.withPressure(200).withInflate(1.5).withDamping(6)));
            assertThat(area(first(after(scene, 4))) / area(first(after(scene, 0))))
                    .isBetween(1.1, 1.5);
        }
    }

    @Test
    void clayKeepsADentThatJellyLoses() {
        Body lump = made(thrown(block(0, 0.7, 1, 6), 0, -10), material -> material.withDamping(6));
        Settings floor = FLOOR.withGravity(Vec2.ZERO);
        assertThat(distortion(first(after(scene(floor, lump), 4)))).isLessThan(0.001);
        assertThat(distortion(first(after(scene(floor, made(lump, material -> material.withYieldStrain(0.05))), 4))))
                .isGreaterThan(0.1);
    }

    @ParameterizedTest
    @CsvSource({"0.95, false", "1.05, true"})
    void aSpringTearsOnlyPastItsLimit(double load, boolean tears) {
        Body weight = tether(
                Particle.at(0, -1).withMass(load * 30 / G),
                Spring.between(0, 1),
                LOSSLESS.withStiffness(100).withTear(0.3));
        assertThat(first(after(scene(Settings.DEFAULT.withDrag(15), weight), 8))
                        .topology()
                        .springs())
                .hasSize(tears ? 0 : 2);
    }

    @Test
    void aMuscleFollowsTheWave() {
        Body arm = tether(
                Particle.at(1, 0),
                Spring.between(0, 1).withDashpot(5).withMuscle(Muscle.of(0.4, 0)),
                Material.DEFAULT.withStiffness(3000));
        double[] reach = track(
                film(scene(SPACE.withWave(Wave.DEFAULT.withFrequency(0.5).withAmplitude(0.5)), arm), 9),
                body -> body.position(1).x());
        assertThat(reach[30]).isCloseTo(1.2, within(0.002));
        assertThat(period(reach, 1.1)).isCloseTo(2, withinPercentage(0.1));
    }

    @Test
    void theWaveRunsBackFromWhereItIsWhenAParticleReachesASideWall() {
        Body arm = tether(Particle.at(0, 1), Spring.stick(0, 1).withMuscle(Muscle.of(0.2, 0)), Material.DEFAULT);
        Settings settings = SPACE.withWalls(Walls.NONE.withRight(3))
                .withWave(Wave.DEFAULT.withFrequency(0.1).withAutoReverse(true));
        double[] reach = track(
                film(scene(settings, arm, thrown(ball(1.901, 0, 0.1), 1, 0)), 2),
                body -> body.position(1).y());
        assertThat(reach[90]).isCloseTo(reach[30], within(1e-3)).isLessThan(reach[60] - 0.04);
    }

    @Test
    void aLinkIsASpringBetweenBodiesThatTearsLikeTheFirstOne() {
        Link link = Link.between(0, 0, 1, 0);
        Body hook = body(Particle.at(0, 0).withPinned(true)).withMaterial(Material.DEFAULT.withStiffness(50));
        Scene scene = scene(Settings.DEFAULT.withDrag(4), hook, weighing(1, ball(0, -1, 0.05)))
                .plus(link);
        assertThat(after(scene, 8).bodies().get(1).position(0).y()).isCloseTo(-1 - G / 50, within(1e-5));
        assertThat(after(scene.withBody(0, made(hook, material -> material.withTear(0.1))), 2)
                        .intactLinks())
                .isEmpty();
    }

    @Test
    void theBuzzOfAStiffSpringDiesFasterThanTheDampingAloneWouldHaveIt() {
        Body spring = body(Particle.at(0, 0), Particle.at(1, 0).withStart(new Vec2(1.001, 0)))
                .withSprings(List.of(Spring.between(0, 1)))
                .withMaterial(Material.DEFAULT.withStiffness(20_000));
        World world = new World(scene(SPACE, spring));
        double energy = world.energy().total();
        advance(world, 0.1);
        assertThat(world.energy().total()).isLessThan(0.001 * energy);
    }
}
