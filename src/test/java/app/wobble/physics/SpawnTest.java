package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.brick;
import static app.wobble.physics.Rigs.drive;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.room;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.slab;
import static app.wobble.physics.Rigs.starting;
import static app.wobble.physics.Rigs.tether;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Rigs.wheel;
import static app.wobble.physics.Rigs.zone;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Motor;
import app.wobble.scene.Owner;
import app.wobble.scene.Particle;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Spawn;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Event;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Bodies that come and go, and the events of a run. */
class SpawnTest {
    private static final Body EMITTER = thrown(ball(0, 0, 0.05), 1, 0).withSpawn(new Spawn(0.5, 0.5, 4, 1.25));

    @Test
    void copiesComeOnTimeOldestFirstAndLeave() {
        List<Frame> frames = film(scene(SPACE, EMITTER), 4);
        assertThat(IntStream.of(29, 30, 60, 90, 104, 105, 120, 135, 194, 195)
                        .mapToLong(i -> frames.get(i).presentBodies().count()))
                .containsExactly(0L, 1L, 2L, 3L, 3L, 2L, 3L, 2L, 1L, 0L);
        assertThat(frames.get(96)
                        .presentBodies()
                        .mapToDouble(body -> body.position(0).x())
                        .toArray())
                .containsExactly(new double[] {1.1, 0.6, 0.1}, within(1e-9));
    }

    @Test
    void aSpawnLeavesOtherBodiesAsTheyAre() {
        Body sleeper = block(9, 0.53, 1, 3);
        List<Frame> frames = film(
                scene(FLOOR, sleeper, starting(EMITTER, point -> new Vec2(0, 3)).withSpawn(new Spawn(5, 0.5, 3, 1.0))),
                7);
        assertThat(frames.subList(290, 420))
                .allMatch(frame -> first(frame).asleep()
                        && first(frame).topology() == first(frames.get(0)).topology());
    }

    @Test
    void aLinkAndADriveMeanTheOriginal() {
        Scene scene = scene(
                        SPACE,
                        ball(0, 0, 0.05).withSpawn(new Spawn(1, 1.0, 2, null)),
                        body(Particle.at(0, 2).withPinned(true)))
                .plus(Link.between(0, 0, 1, 0).withSpring(Spring.stick(0, 0)))
                .plus(drive(Owner.BODY, Property.THRUST_X, 0, 1));
        Frame end = after(scene, 3);
        assertThat(after(scene, 0.5).intactLinks()).isEmpty();
        assertThat(first(end).position(0).x()).isGreaterThan(1);
        assertThat(first(end).position(0).distanceTo(new Vec2(0, 2))).isCloseTo(2, within(1e-3));
        assertThat(end.direction().copies().get(0).body().position(0)).isEqualTo(Vec2.ZERO);
    }

    @Test
    void copiesTakeOverAnEditOfTheirOriginalWhereTheyAre() {
        Scene scene = scene(SPACE, EMITTER);
        World world = new World(scene);
        advance(world, 1.2);
        world.update(scene.withBody(0, EMITTER.withThrust(new Vec2(0, 2))));
        assertThat(advance(world, 0.2)
                        .direction()
                        .copies()
                        .get(0)
                        .body()
                        .position(0)
                        .distanceTo(new Vec2(0.4, 0.04)))
                .isLessThan(1e-3);
    }

    @Test
    void aDrainRemovesABodyWhenItsCentreEntersHoweverThinItIs() {
        Scene scene = scene(SPACE, thrown(block(-3, 0, 1, 3), 30, 0), block(0, 1.25, 1, 3))
                .plus(zone(0.2, -1, 0.25, 1).withRemoves(true));
        assertThat(after(
                                scene.withBody(0, scene.bodies().get(0).withGroup("a"))
                                        .withBody(1, scene.bodies().get(1).withGroup("a")),
                                1)
                        .bodies())
                .extracting(BodyFrame::present)
                .containsExactly(false, true);
    }

    @Test
    void aZoneHoldsItsKeyWhileABodyIsInside() {
        Scene scene = scene(
                        SPACE,
                        wheel(0, 5, 0.5).withMotor(Motor.DEFAULT.withTorque(1000)),
                        thrown(ball(-1, 0, 0.05), 2, 0))
                .plus(zone(0, -1, 3, 1).withPresses("gate"))
                .plus(drive(Owner.BODY, Property.MOTOR_SPEED).withKeys(Map.of("gate", 2.0)));
        assertThat(first(after(scene, 3)).angle()).isCloseTo(3, within(0.04));
    }

    @Test
    void aFallIsReportedOnceAndRestingNotAtAll() {
        Scene scene = scene(FLOOR, made(ball(0, 3.05, 0.05), material -> material.withBounce(0)), block(5, 0.53, 1, 3))
                .plus(zone(-1, 1.05, 1, 2.05));
        List<Event> events = eventsOf(scene, 6);
        assertThat(events)
                .map(SpawnTest::words)
                .containsExactly(
                        "28 ENTER bodies[0] zones[0]",
                        "39 LEAVE bodies[0] zones[0]",
                        "47 TOUCH bodies[0] world.walls.bottom");
        assertThat(events.get(2).speed()).isCloseTo(Math.sqrt(2 * G * 3), withinPercentage(0.5));
    }

    @Test
    void aBounceWithinOneFrameTouchesAndParts() {
        Scene scene = scene(
                        SPACE, made(thrown(ball(0, 0, 0.1), 9, 0), material -> material.withBounce(1)), ball(1, 0, 0.1))
                .plus(slab(2, -1, 3, 1));
        assertThat(eventsOf(scene, 0.25))
                .map(event -> words(event).replaceFirst("\\d+ ", ""))
                .containsExactly(
                        "TOUCH bodies[0] bodies[1]",
                        "PART bodies[0] bodies[1]",
                        "TOUCH bodies[1] obstacles[0]",
                        "PART bodies[1] obstacles[0]");
    }

    @Test
    void aPileThatHasSettledCausesNoEvents() {
        World world = new World(scene(
                room(3).withSleep(false),
                blob(1, 1, 12, 1),
                blob(2, 2.2, 12, 2),
                block(1.2, 3.5, 1, 3),
                brick(1.5, 5, 1, 0.4)));
        world.watchEvents();
        advance(world, 8);
        assertThat(world.takeEvents()).isNotEmpty();
        advance(world, 3);
        assertThat(world.takeEvents()).isEmpty();
    }

    @Test
    void aTearNamesItsBodyOrItsLink() {
        Material weak = Material.DEFAULT.withStiffness(1).withTear(0.2);
        Scene scene = Scene.of(
                        tether(Particle.at(0, -1), Spring.between(0, 1), weak),
                        body(Particle.at(5, 0).withPinned(true)).withMaterial(weak),
                        ball(5, -2, 0.05))
                .plus(Link.between(1, 0, 2, 0));
        assertThat(eventsOf(scene, 2))
                .map(event -> words(event).replaceFirst("\\d+ ", ""))
                .containsExactly("TEAR bodies[0]", "TEAR links[0]");
    }

    private static List<Event> eventsOf(Scene scene, double seconds) {
        World world = new World(scene);
        world.watchEvents();
        advance(world, seconds);
        return world.takeEvents();
    }

    private static String words(Event event) {
        return event.frame() + " " + event.kind() + " "
                + event.between().stream().map(Event.Thing::path).collect(Collectors.joining(" "));
    }
}
