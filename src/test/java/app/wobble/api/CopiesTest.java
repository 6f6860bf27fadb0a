package app.wobble.api;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Spring;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A program makes one thing from another through with… methods, and puts both in a scene. Each keeps its own motion. */
class CopiesTest {
    private static final Body BLOCK = Grid.DEFAULT.at(2, 2);
    private static final Scene BLOCKS = Scene.of(BLOCK, moved(3), moved(6)).withWalls(Walls.NONE.withBottom(0));

    @Test
    void copiedObstaclesKeepTheirAngles() {
        Obstacle paddle = Obstacle.of(Shape.line(List.of(new Vec2(0, 0), new Vec2(1, 0))));
        Scene scene = Scene.EMPTY.plus(paddle.withSpin(1)).plus(paddle.withSpin(-2));
        assertNothingJumps(scene, scene.withTitle("Paddles"));
    }

    @Test
    void copiedBodiesStayPutWhenOneIsSoftened() {
        Body last = BLOCKS.bodies().get(2);
        assertNothingJumps(
                BLOCKS, BLOCKS.withBody(2, last.withMaterial(last.material().withStiffness(20))));
    }

    @Test
    void copiedBodiesStayPutWhenOneGainsASpring() {
        Body last = BLOCKS.bodies().get(2);
        assertNothingJumps(BLOCKS, BLOCKS.withBody(2, last.withSprings(List.of(Spring.between(0, 1)))));
    }

    @Test
    void copiedBodiesStayPutWhenOneIsReshaped() {
        assertNothingJumps(BLOCKS, BLOCKS.withBody(1, moved(3.01)));
    }

    @Test
    void copiedParticlesStayPutWhenTheirBodyIsReshaped() {
        Particle first = Particle.at(0, 5);
        Body pair = Body.of(List.of(first, first.withPosition(new Vec2(1, 5))));
        Body wider = pair.withParticles(List.of(first, first.withPosition(new Vec2(2, 5))));
        assertNothingJumps(Scene.of(pair), Scene.of(wider));
    }

    @Test
    void linksBetweenCopiesPullAsBetweenStrangers() {
        List<Link> links = List.of(Link.between(0, 5, 1, 0), Link.between(1, 5, 2, 0));
        Scene strangers = BLOCKS.withBodies(BLOCKS.bodies().stream()
                .map(body -> Body.of(body.particles().stream()
                                .map(each -> Particle.at(each.position()).withMass(each.mass()))
                                .toList())
                        .withSprings(body.springs())
                        .withCells(body.cells())
                        .withSkin(body.skin())
                        .withMaterial(body.material()))
                .toList());
        Frame expected = run(strangers.withLinks(links)).frame();
        Frame actual = run(BLOCKS.withLinks(links)).frame();
        assertThat(actual.intactLinks()).isEqualTo(links);
        assertThat(actual.bodies()
                        .get(2)
                        .position(0)
                        .distanceTo(expected.bodies().get(2).position(0)))
                .isLessThan(1e-3);
    }

    private static Body moved(double right) {
        return BLOCK.mapParticles(each -> each.withPosition(each.position().plus(new Vec2(right, 0))));
    }

    private static World run(Scene scene) {
        World world = new World(scene);
        for (int i = 0; i < 20; i++) {
            world.step();
        }
        return world;
    }

    private static void assertNothingJumps(Scene scene, Scene edited) {
        World world = run(scene);
        Frame before = world.frame();
        world.update(edited);
        Frame after = world.frame();
        assertThat(after.bodies().stream().map(BodyFrame::positions).toArray())
                .isEqualTo(before.bodies().stream().map(BodyFrame::positions).toArray());
        for (int i = 0; i < scene.obstacles().size(); i++) {
            assertThat(after.obstaclePoints(i)).isEqualTo(before.obstaclePoints(i));
        }
    }
}
