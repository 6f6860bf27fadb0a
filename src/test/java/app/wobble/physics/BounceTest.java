package app.wobble.physics;

import static app.wobble.physics.Rigs.FLOOR;
import static app.wobble.physics.Rigs.LOSSLESS;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.body;
import static app.wobble.physics.Rigs.crate;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.weighing;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.center;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Restitution: a hop is {@code bounce²} of the drop, whatever is dropped on whatever. */
class BounceTest {
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3, 0.5, 0.8, 1})
    void aBoxOfSticksHopsTheSquareOfItsBounce(double bounce) {
        Body box = made(crate(0, 2.55, 1), material -> material.withBounce(bounce));
        double[] heights =
                track(film(scene(FLOOR, box), 1.5), body -> center(body).y() - 0.55);
        assertThat(highest(heights, 40)).isCloseTo(2 * bounce * bounce, within(0.02));
    }

    /** Its wobble keeps much of the energy, so a far greater bounce is out of its reach. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.2, 0.35, 0.5})
    void anElasticBodyHopsTheSquareOfItsBounce(double bounce) {
        for (Body body : List.of(block(0, 2.53, 1, 6), blob(0, 2.5, 60, 4))) {
            Body firm = made(
                    body,
                    material ->
                            material.withStiffness(20_000).withBounce(bounce).withFriction(0));
            List<Frame> frames = film(scene(FLOOR, firm), 1.5);
            double drop = box(first(frames.get(0))).bottom() - 0.03;
            double[] heights = track(frames, each -> center(each).y());
            double hop = highest(heights, 40) - (heights[0] - drop);
            assertThat(hop / drop).isCloseTo(bounce * bounce, within(0.01));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {10, 30, 100})
    void aHeavyThingLandsDeadOnALightOne(double ratio) {
        for (List<Body> pair : List.of(
                List.of(weighing(ratio, ball(0, 1.9, 0.3)), weighing(1, ball(0, 0.3, 0.3))),
                List.of(weighing(ratio, crate(0, 2.65, 1)), crate(0, 0.55, 1)))) {
            Scene scene = scene(
                    FLOOR,
                    pair.stream()
                            .map(body -> made(body, material -> material.withBounce(0)))
                            .toArray(Body[]::new));
            double[] heights = track(film(scene, 1.5), body -> center(body).y());
            assertThat(highest(heights, 30)).isBetween(heights[0] - 1.01, heights[0] - 0.95);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.001})
    void newtonsCradleLiftsOnlyItsLastBall(double gap) {
        double angle = 0.5;
        Body[] pendulums = IntStream.range(0, 5)
                .mapToObj(i -> {
                    Vec2 pin = new Vec2(i * (0.2 + gap), 1);
                    Vec2 bob = pin.plus(new Vec2(0, -1).rotated(i == 0 ? -angle : 0));
                    return body(
                                    Particle.at(pin).withPinned(true).withRadius(0.01),
                                    Particle.at(bob).withRadius(0.1))
                            .withSprings(List.of(Spring.stick(0, 1)))
                            .withMaterial(LOSSLESS.withBounce(1).withFriction(0));
                })
                .toArray(Body[]::new);
        List<Frame> frames = film(scene(Settings.DEFAULT, pendulums), 1.4).subList(35, 85);
        for (int i = 0; i < 5; i++) {
            int index = i;
            double rise = frames.stream()
                    .mapToDouble(frame -> frame.bodies().get(index).position(1).y())
                    .max()
                    .orElseThrow();
            assertThat(rise / (1 - Math.cos(angle))).isCloseTo(i == 4 ? 1 : 0, within(0.01));
        }
    }

    @Test
    void aPerfectBallThatIsSetDownComesToRest() {
        Body ball = made(ball(0, 0.1001, 0.1), material -> material.withBounce(1));
        assertThat(first(after(scene(FLOOR, ball), 3)).asleep()).isTrue();
    }
}
