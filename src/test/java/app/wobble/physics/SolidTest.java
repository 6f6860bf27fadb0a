package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.pinned;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.sheet;
import static app.wobble.physics.Rigs.starting;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.area;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.distortion;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.lowest;
import static app.wobble.physics.Runs.positions;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Finite elements, against the theory of elasticity. */
class SolidTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 0.9})
    void aStretchedBarStoresWhatYoungSaysAndNarrowsAsPoissonSays(double poisson) {
        Body bar = pinned(sheet(0, 0, 4, 0.4, 40, 4, 100, poisson), point -> point.x() < 1e-9 || point.x() > 3.99);
        World world = new World(scene(
                SPACE,
                starting(
                        made(bar, material -> material.withDamping(8)),
                        point -> new Vec2(1.002 * point.x(), point.y()))));

        BodyFrame end = first(advance(world, 3));

        // The clamped ends cannot narrow, which makes the bar a little stiffer.
        assertThat(world.energy().elastic()).isCloseTo(100 * 0.002 * 0.002 * 1.6 / 2, withinPercentage(6));
        assertThat((1 - (end.position(184).y() - end.position(20).y()) / 0.4) / 0.002)
                .isCloseTo(poisson, within(0.05));
    }

    @ParameterizedTest
    @CsvSource({"1, 6", "3, 18", "5, 20"})
    void aHangingBarStretchesAlikeOnAnyMesh(int columns, int rows) {
        Body bar = made(
                pinned(sheet(0, -1, 0.15, 1, columns, rows, 600, 0), point -> point.y() > -1e-9),
                material -> material.withDamping(20));

        List<Vec2> foot = positions(first(after(Scene.of(bar), 2))).subList(0, columns + 1);

        assertThat(-1 - Polygons.mean(foot).y()).isCloseTo(G / (2 * 600), withinPercentage(2));
    }

    @Test
    void aBeamFourCellsDeepSagsAsTimoshenkoSays() {
        Body beam = pinned(sheet(0, 0, 2, 0.25, 32, 4, 1000, 0.3), point -> point.x() < 1e-9);

        BodyFrame end = first(after(
                scene(SPACE.withGravity(new Vec2(0, -0.1)).withDrag(3).withSleep(false), beam), 8));

        assertThat(0.125 - end.position(98).y())
                .isCloseTo(1.5 * 0.1 * 16 / (1000 * 0.0625) + 1.56 * 0.1 * 4 / 1000, withinPercentage(10));
    }

    @Test
    void anUndampedSolidRingsOn() {
        Body block = made(sheet(0, 0, 1, 1, 6, 6, 50, 0.3), material -> material.withDamping(0))
                .mapParticles(particle -> particle.withVelocity(new Vec2(
                        particle.position().x() - particle.position().y(),
                        -particle.position().y())));
        World world = new World(scene(SPACE, block));
        double energy = world.energy().total();

        advance(world, 10);

        assertThat(world.energy().total()).isCloseTo(energy, withinPercentage(1));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2})
    void aSolidComesBackFromAMirrorImageALineAndAScramble(int kind) {
        Random random = new Random(1);
        Body block = starting(
                made(sheet(0, 0, 1, 1, 6, 6, 100, 0.3), material -> material.withDamping(5)),
                point -> kind == 2
                        ? new Vec2(random.nextDouble(), random.nextDouble())
                        : new Vec2(point.x(), -kind * point.y()));

        assertThat(distortion(first(after(scene(SPACE, block), 8)))).isLessThan(0.01);
    }

    @Test
    void aLandingSlimeKeepsItsAreaAndNoCellTurnsInsideOut() {
        Body slime = made(
                thrown(sheet(0, 0, 2, 2, 12, 12, 150, 0.9), 0, -7),
                material -> material.withFriction(0.1).withBounce(0));

        List<Frame> frames = film(scene(FLOOR, slime), 1);

        assertThat(lowest(track(frames, body -> box(body).height()), 0)).isLessThan(1.7);
        assertThat(lowest(track(frames, Runs::area), 0)).isGreaterThan(0.85 * 4);
        assertThat(highest(track(frames, Runs::invertedCells), 0)).isZero();
    }

    @Test
    void aBarThatIsPulledPastItsYieldStaysLongerAndKeepsItsArea() {
        Body bar = made(
                sheet(0, 0, 1, 0.5, 8, 4, 100, 0),
                material -> material.withYieldStrain(0.1).withDamping(60));

        BodyFrame end =
                first(after(scene(SPACE, starting(bar, point -> new Vec2(1.32 * point.x(), point.y() / 1.2))), 3));

        assertThat(box(end).width()).isCloseTo(1.32 / 1.1, withinPercentage(1));
        assertThat(area(end)).isCloseTo(0.5, withinPercentage(1));
    }

    @ParameterizedTest
    @CsvSource({"1.15, false", "1.6, true"})
    void aBarTearsOnlyPastItsLimitAndLosesNoCell(double stretch, boolean torn) {
        Body bar = made(
                pinned(sheet(0, 0, 2, 0.5, 16, 4, 100, 0), point -> point.x() < 1e-9 || point.x() > 1.99),
                material -> material.withTear(0.3).withDamping(5));

        BodyFrame end = first(after(scene(SPACE, starting(bar, point -> new Vec2(stretch * point.x(), point.y()))), 4));

        assertThat(end.loops().size() > 1).isEqualTo(torn);
        assertThat(area(end)).isCloseTo(torn ? 1 : stretch, withinPercentage(5));
    }

    @Test
    void theKnifePartsASolidIntoTwoThatKeepTheirShapes() {
        World world = new World(scene(FLOOR, sheet(0, 0, 2, 1, 8, 4, 2000, 0.3)));

        world.cut(new Vec2(1.01, -1), new Vec2(1.01, 2));
        BodyFrame end = first(advance(world, 2));

        assertThat(end.loops()).hasSize(2);
        assertThat(area(end)).isCloseTo(2, withinPercentage(1));
    }

    @Test
    void aSaggingSolidThatIsStiffenedRisesWithoutALeap() {
        Body soft = sheet(0, 0, 1, 1, 6, 6, 30, 0.3);
        World world = new World(scene(FLOOR, soft));
        double sagged = box(first(advance(world, 4))).height();

        world.update(scene(FLOOR, made(soft, material -> material.withStiffness(20_000))));

        for (int frame = 0; frame < 120; frame++) {
            assertThat(box(first(advance(world, 1 / 60.0))).bottom()).isLessThan(0.05);
        }
        assertThat(sagged).isLessThan(0.9);
        assertThat(box(first(world.frame())).height()).isCloseTo(1, withinPercentage(1));
    }

    @Test
    void aSolidThatIsTooStiffForTheStepSaysSoAndLandsCalmly() {
        BodyFrame end = first(after(scene(FLOOR.withSubsteps(8), sheet(0, 0.5, 1, 1, 6, 6, 1e12, 0.95)), 6));

        assertThat(end.stiffnessLimited()).isTrue();
        assertThat(end.asleep()).isTrue();
        assertThat(distortion(end)).isLessThan(0.1);
    }
}
