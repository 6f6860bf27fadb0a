package app.wobble.physics;

import static app.wobble.physics.Rigs.G;
import static app.wobble.physics.Rigs.ball;
import static app.wobble.physics.Rigs.blob;
import static app.wobble.physics.Rigs.block;
import static app.wobble.physics.Rigs.crate;
import static app.wobble.physics.Rigs.made;
import static app.wobble.physics.Rigs.scene;
import static app.wobble.physics.Rigs.slab;
import static app.wobble.physics.Rigs.thrown;
import static app.wobble.physics.Runs.after;
import static app.wobble.physics.Runs.bits;
import static app.wobble.physics.Runs.box;
import static app.wobble.physics.Runs.drift;
import static app.wobble.physics.Runs.film;
import static app.wobble.physics.Runs.first;
import static app.wobble.physics.Runs.highest;
import static app.wobble.physics.Runs.track;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Obstacles that meet are as smooth as one. */
class SceneryTest {
    @ParameterizedTest
    @CsvSource({"0, 0, 0", "0.005, 0, 0", "0.03, 0, 0", "0.005, 0.1, 0", "0.005, 0, 0.2"})
    void aSlideOverTilesLosesNothingAtTheSeams(double radius, double overlap, double tilt) {
        List<Obstacle> tiles = IntStream.range(0, 40)
                .mapToObj(i ->
                        Obstacle.of(new Shape.Polygon(new Box(i / 2.0, -0.5, i / 2.0 + 0.5 + overlap, 0).corners())
                                .mapPoints(point -> point.rotated(tilt))))
                .toList();
        for (Body body : List.of(block(1, 0.5 + radius, 1, 4), crate(1, 0.5 + radius, 1), ball(1, radius, radius))) {
            Body sliding = made(body, material -> material.withFriction(0))
                    .mapParticles(particle -> particle.withRadius(radius)
                            .withPosition(particle.position().rotated(tilt))
                            .withVelocity(Vec2.polar(4, tilt)));
            Scene scene = scene(Settings.DEFAULT.withGravity(new Vec2(0, -G).rotated(tilt)), sliding)
                    .withObstacles(tiles);
            assertThat(drift(first(after(scene, 3))).dot(Vec2.polar(1, tilt))).isCloseTo(4, withinPercentage(0.01));
        }
    }

    @Test
    void aStepBetweenTilesStillStopsWhatSlidesIntoIt() {
        Scene scene = Scene.of(made(
                        thrown(crate(1, 0.55, 1), 2, 0),
                        material -> material.withFriction(0).withBounce(0)))
                .plus(slab(0, -1, 3, 0))
                .plus(slab(3, -1, 6, 0.6));
        assertThat(highest(track(film(scene, 2), body -> box(body).right()), 0)).isBetween(2.9, 3.1);
    }

    @Test
    void obstaclesOutOfReachChangeNoBit() {
        Scene scene = Scene.of(blob(0, 2, 24, 1)).plus(slab(-3, -1, 3, 0));
        List<Obstacle> rocks = IntStream.range(0, 3000)
                .mapToObj(i -> slab(8 + i % 60, i / 60.0, 8.3 + i % 60, 0.3 + i / 60.0))
                .toList();
        Scene level = scene.withObstacles(
                Stream.concat(rocks.stream(), scene.obstacles().stream()).toList());
        assertThat(bits(first(after(level, 2)))).isEqualTo(bits(first(after(scene, 2))));
    }
}
