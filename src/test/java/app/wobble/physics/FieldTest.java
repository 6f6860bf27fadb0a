package app.wobble.physics;

import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.brick;
import static app.wobble.physics.Rigs.pinned;
import static app.wobble.physics.Rigs.points;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.starting;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Rigs.zone;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.area;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.lowest;
import static app.wobble.physics.Runs.period;
import static app.wobble.physics.Runs.topSpeed;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.CommonArea;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Air;
import app.wobble.scene.Body;
import app.wobble.scene.Liquid;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Air, zones and water. */
class FieldTest {
    private static final Body SHEET = body(
                    Particle.at(0, 0).withRadius(0), Particle.at(1, 0).withRadius(0))
            .withSprings(List.of(Spring.stick(0, 1)))
            .withSkin(Skin.SPRINGS);

    @Test
    void dragCarriesThingsAlongWithTheWind() {
        Scene scene = scene(
                SPACE.withDrag(2).withAir(Air.STILL.withWind(new Vec2(3, -1))), ball(0, 0, 0.1), brick(0, 5, 1, 1));
        assertThat(after(scene, 1).bodies())
                .allSatisfy(body -> assertThat(drift(body).distanceTo(new Vec2(3, -1).times(1 - Math.exp(-2))))
                        .isLessThan(0.005));
    }

    @Test
    void aStrandIsPressedFromEitherSideAndAClosedSkinFromOutside() {
        Settings air = Settings.DEFAULT.withAir(Air.STILL.withDensity(1.5));
        assertThat(drift(first(after(scene(air, SHEET), 3))).y())
                .isCloseTo(-Math.sqrt(2 * 0.2 * G / 1.5), withinPercentage(0.1));
        assertThat(drift(first(after(scene(air.withGravity(new Vec2(0, G)), SHEET), 3)))
                        .y())
                .isCloseTo(Math.sqrt(2 * 0.2 * G / 1.5), withinPercentage(0.1));
        assertThat(drift(first(after(scene(air, brick(0, 0, 2, 0.5)), 3))).y())
                .isCloseTo(-Math.sqrt(2 * G / 1.5 / 2), withinPercentage(0.1));
    }

    @Test
    void airFarDenserThanABodyOnlyStopsIt() {
        assertThat(topSpeed(after(scene(Settings.DEFAULT.withAir(new Air(1e9, new Vec2(0, 5), 0)), SHEET), 2)))
                .isBetween(4.5, 5.0);
    }

    @Test
    void gustsVaryTheWindSmoothlyByTheirShare() {
        Air air = new Air(0, new Vec2(4, 0), 0.5);
        List<Vec2> winds = IntStream.range(0, 6000)
                .mapToObj(frame -> air.velocityAt(new Vec2(1, 2), air.wind().times(frame / 60.0), frame / 60.0))
                .toList();
        assertThat(Polygons.mean(winds).distanceTo(air.wind())).isLessThan(0.05);
        assertThat(winds.stream().mapToDouble(air.wind()::distanceTo).max().orElseThrow())
                .isBetween(1.9, 2.0);
        assertThat(IntStream.range(1, 6000)
                        .mapToDouble(i -> winds.get(i).distanceTo(winds.get(i - 1)))
                        .max()
                        .orElseThrow())
                .isLessThan(0.3);
    }

    @Test
    void aSignLeansStillInASteadyWindAndSwingsInGusts() {
        Body sign = starting(pinned(SHEET, point -> point.x() == 0), point -> new Vec2(0, -point.x()));
        DoubleFunction<double[]> sines = gusts -> track(
                film(scene(Settings.DEFAULT.withAir(new Air(1.2, new Vec2(2, 0), gusts)), sign), 20),
                body -> body.position(1).x());
        // The balance of torques: sin a = load × cos² a.
        double load = 1.2 * 2 * 2 / 4 / (0.1 * G);
        double[] gusty = sines.apply(0.3);
        assertThat(sines.apply(0)[1200])
                .isCloseTo((Math.sqrt(1 + 4 * load * load) - 1) / (2 * load), withinPercentage(0.1));
        assertThat(highest(gusty, 600) - lowest(gusty, 600)).isGreaterThan(0.1);
    }

    @Test
    void aPushActsOnlyInside() {
        Scene scene = scene(SPACE, thrown(ball(-1, 0, 0.1), 1, 0))
                .plus(zone(0, -1, 2, 1).withPush(new Vec2(2, 0)));
        assertThat(drift(first(after(scene, 3))).x()).isCloseTo(3, withinPercentage(0.2));
    }

    @Test
    void aMoonKeepsKeplersYear() {
        Scene scene = scene(SPACE, thrown(ball(2, 0, 0.05), 0, 2))
                .plus(Zone.of(Shape.circle(Vec2.ZERO, 50)).withPull(10).withFalloff(2));
        assertThat(period(track(film(scene, 20), body -> body.position(0).y()), 0))
                .isCloseTo(Numbers.TAU * Math.sqrt(Math.pow(1 / (1 - 0.4), 3) / 10), withinPercentage(0.05));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 1, 2, 3})
    void theCentreFlingsNothing(double falloff) {
        Scene scene = scene(SPACE, ball(1, 0, 0), ball(0, 0, 0).withGroup("a"))
                .plus(Zone.of(Shape.circle(Vec2.ZERO, 50)).withPull(10).withFalloff(falloff));
        assertThat(highest(
                        track(
                                film(scene.withBody(0, scene.bodies().get(0).withGroup("a")), 10),
                                body -> body.position(0).length()),
                        0))
                .isLessThan(1.05);
    }

    @Test
    void aSwirlGivesAngularMomentumCounterClockwise() {
        BodyFrame end = first(after(
                scene(SPACE, ball(2, 0, 0.1))
                        .plus(Zone.of(Shape.circle(Vec2.ZERO, 50)).withSwirl(3).withFalloff(1)),
                2));
        assertThat(end.position(0).cross(end.velocity(0))).isCloseTo(3 * 2, withinPercentage(0.1));
    }

    @Test
    void aZoneThatFollowsThePointerWakesAndDrawsWhatItReaches() {
        World world = new World(scene(SPACE.withDrag(3), ball(5, 0, 0.1))
                .plus(Zone.of(Shape.circle(Vec2.ZERO, 2))
                        .withPull(10)
                        .withFalloff(-1)
                        .withFollowsPointer(true)));
        assertThat(first(advance(world, 2)).asleep()).isTrue();
        world.control(Set.of(), new Vec2(4, 1));
        assertThat(first(advance(world, 6)).position(0).distanceTo(new Vec2(4, 1)))
                .isLessThan(0.01);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.25, 0.5, 0.8})
    void whatFloatsDisplacesItsOwnWeightAndSleeps(double share) {
        Scene scene = Scene.of(
                        weighing(8 * share, brick(0, 0.5, 2, 0.4)), weighing(10 * share * Math.PI / 4, ball(4, 1, 0.5)))
                .plus(zone(-5, -5, 9, 0).withLiquid(new Liquid(10, 4)));
        Frame end = after(scene, 40);
        double depth = -end.bodies().get(1).position(0).y() / 0.5;
        assertThat(-box(first(end)).bottom()).isCloseTo(0.4 * share, withinPercentage(0.1));
        assertThat(0.5 + (Math.asin(depth) + depth * Math.sqrt(1 - depth * depth)) / Math.PI)
                .isCloseTo(share, withinPercentage(0.1));
        assertThat(end.bodies()).allMatch(BodyFrame::asleep);
    }

    @Test
    void aPlankThatIsStoodOnEndFallsFlat() {
        Body plank = starting(weighing(4, brick(0, 0, 2, 0.4)), point -> point.rotated(1.4));
        assertThat(box(first(after(Scene.of(plank).plus(zone(-5, -5, 5, 0).withLiquid(new Liquid(10, 3))), 12)))
                        .height())
                .isCloseTo(0.4, within(0.002));
    }

    @Test
    void deepWaterSinksAJellyAtItsTerminalSpeedWithoutCrushingIt() {
        BodyFrame end = first(after(
                Scene.of(block(0, -500, 1, 4))
                        .plus(Zone.of(Shape.circle(Vec2.ZERO, 1000)).withLiquid(new Liquid(0.6, 2))),
                5));
        assertThat(drift(end).y()).isCloseTo(-0.4 * G / 2, withinPercentage(0.2));
        assertThat(area(end)).isCloseTo(1, withinPercentage(0.5));
    }

    @Test
    void theCommonAreaOfConcaveShapesWithSharedEdgesIsExact() {
        double[] ell = {0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2};
        List<Vec2> triangle = points(0, 0, 3, 0, 0, 1.5);
        CommonArea common = new CommonArea();
        common.clear(7, -3);
        IntStream.range(0, 3)
                .forEach(i -> common.add(
                        triangle.get(i).x(),
                        triangle.get(i).y(),
                        triangle.get((i + 1) % 3).x(),
                        triangle.get((i + 1) % 3).y(),
                        ell));
        assertThat(common.area()).isCloseTo(2, within(1e-12));
        assertThat(common.centroidX()).isCloseTo(5 / 6.0, within(1e-12));
        assertThat(common.centroidY()).isCloseTo(13 / 24.0, within(1e-12));
    }
}
