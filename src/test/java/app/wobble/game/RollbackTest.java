package app.wobble.game;

import static app.wobble.game.Props.ball;
import static app.wobble.game.Props.peg;
import static app.wobble.game.Props.positions;
import static app.wobble.game.Props.run;
import static app.wobble.game.Props.shipped;
import static app.wobble.game.Props.slab;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.game.Props.Make;
import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RollbackTest {
    @ParameterizedTest
    @ValueSource(strings = {"welcome", "driving", "tearing-cloth", "machine", "rafts", "jumping-slime"})
    void randomCallsGiveTheSameBitsAfterGoingBack(String name) throws Exception {
        Game game = new Game(shipped(name));
        play(game, 1, 40);
        GameSnapshot snapshot = game.snapshot();
        List<Object> first = play(game, 2, 60);
        GameSnapshot later = game.snapshot();
        List<Object> onward = play(game, 3, 20);
        game.restore(snapshot);
        play(game, 4, 30);
        game.restore(snapshot);
        assertThat(play(game, 2, 60)).isEqualTo(first);
        game.restore(later);
        assertThat(play(game, 3, 20)).isEqualTo(onward);
    }

    @ParameterizedTest
    @ValueSource(strings = {"welcome", "machine", "title"})
    void aGameThatIsOnlyReadRunsAsTheEditorDoes(String name) throws Exception {
        Game game = new Game(shipped(name));
        World world = new World(shipped(name));
        for (int i = 0; i < 120; i++) {
            world.step();
            game.step();
            game.bodies().forEach(body -> {
                body.spin();
                body.mesh().triangles(new int[0]);
                game.queryPoint(body.center());
            });
        }
        assertThat(positions(game))
                .isEqualTo(world.frame()
                        .presentBodies()
                        .flatMap(
                                body -> IntStream.range(0, body.particleCount()).mapToObj(body::position))
                        .toList());
    }

    /** It ends with calls that no step has followed. Returns all that it saw. */
    private static List<Object> play(Game game, long seed, int steps) {
        Random random = new Random(seed);
        List<Object> seen = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            seen.add(run(game, 1));
            BodyHandle body = game.bodies().get(random.nextInt(game.bodies().size()));
            Vec2 vector = Vec2.polar(1, random.nextDouble(7));
            seen.add(body.touching().toString());
            switch (random.nextInt(12)) {
                case 0 ->
                    body.applyForce(
                            vector.times(20 * body.mass()), body.center().plus(vector.times(0.1)));
                case 1 -> body.applyImpulse(vector.times(body.mass()));
                case 2 -> body.setSpin(vector.x());
                case 3 -> game.add(List.of(Make.values()).get(random.nextInt(4)).at(4 + vector.x(), 6 + vector.y()));
                case 4 -> {
                    game.add(ball("spare", 2 + vector.x(), 6));
                    body.remove();
                }
                case 5 -> game.hold("Right", random.nextBoolean());
                case 6 -> game.set("gravity[0]", vector.x());
                case 7 -> game.cut(body.center(), body.center().plus(vector));
                case 8 -> game.add(slab("slab", 3 + vector.x(), 1, 5, 1.2)).moveTo(new Vec2(4, 1.2));
                case 9 -> game.obstacles().stream().findFirst().ifPresent(ObstacleHandle::remove);
                case 10 -> game.join(game.add(ball("bob", 1, 5)), game.add(peg("peg", 1.5, 5.5)), Spring.between(0, 0));
                default -> game.links().stream().findFirst().ifPresent(LinkHandle::remove);
            }
        }
        seen.add(positions(game));
        return seen;
    }
}
