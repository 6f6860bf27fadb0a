package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.SPACE;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.slab;
import static app.wobble.physics.Rigs.tether;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Runs.advance;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import app.wobble.scene.Sway;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What sleeps, and what wakes it. */
class SleepTest {
    private final Scene stack = scene(
            FLOOR,
            made(block(0, 0.53, 1, 4), material -> material.withDamping(6)),
            made(block(0, 1.5, 0.8, 4), material -> material.withDamping(6)));

    @Test
    void aSleepingStackWakesWhenItsLowerBlockIsGrabbed() {
        World world = asleep();
        world.grab(0, new Vec2(0, 0.5));
        assertThat(advance(world, 1 / 60.0).bodies()).noneMatch(BodyFrame::asleep);
    }

    @Test
    void whatIsLeftUnsupportedByAnEditFallsAtOnce() {
        World world = asleep();
        world.update(stack.withBodies(stack.bodies().subList(1, 2)));
        assertThat(drift(first(advance(world, 0.1))).y()).isCloseTo(-0.1 * G, withinPercentage(2));
    }

    @Test
    void aBallThatArrivesLateHitsASleeperAsHardAsAWakefulBody() {
        Scene late = stack.plus(weighing(2, ball(0.1, 500, 0.2)));
        List<Frame> frames = film(late, 10.2);
        assertThat(first(frames.get(590)).asleep()).isTrue();
        assertThat(center(first(frames.get(612))).distanceTo(center(first(frames.get(590)))))
                .isGreaterThan(0.01);
        assertThat(frames.get(612).bodies()).noneMatch(BodyFrame::asleep);
    }

    @Test
    void aMovingObstacleWakesWhatItReaches() {
        Scene scene = scene(FLOOR, ball(0, 0.2, 0.2)).plus(slab(-4, 0, -3, 1).withSway(Sway.of(new Vec2(4, 0), 40)));
        assertThat(first(after(scene, 3)).asleep()).isTrue();
        assertThat(first(after(scene, 10)).position(0).x()).isCloseTo(1.2, within(0.01));
    }

    @Test
    void nothingSleepsInMidAirOrAtTheTopOfASwing() {
        Body tiny = tether(Particle.at(Vec2.polar(50, -Math.PI / 2 + 1e-3)), Spring.stick(0, 1), LOSSLESS);
        Body upright = tether(Particle.at(Vec2.polar(1, Math.PI / 2 + 1e-4)), Spring.stick(0, 1), LOSSLESS);
        for (Scene scene : List.of(
                Scene.of(tiny),
                Scene.of(upright),
                scene(SPACE, thrown(blob(0, 0, 10, 1), 1e-4, 0)),
                scene(Settings.DEFAULT.withGravity(new Vec2(0, -0.001)), thrown(ball(0, 0, 0.1), 0, 0.003)))) {
            assertThat(film(scene, 10)).noneMatch(frame -> first(frame).asleep());
        }
    }

    @Test
    void sleepCanBeTurnedOff() {
        assertThat(after(stack.withSettings(FLOOR.withSleep(false)), 9).bodies())
                .noneMatch(BodyFrame::asleep);
    }

    private World asleep() {
        World world = new World(stack);
        assertThat(advance(world, 9).bodies()).allMatch(BodyFrame::asleep);
        return world;
    }
}
