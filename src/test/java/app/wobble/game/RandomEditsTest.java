package app.wobble.game;

import static app.wobble.game.Props.CRANE;
import static app.wobble.game.Props.FLOOR;
import static app.wobble.game.Props.ball;
import static app.wobble.game.Props.box;
import static app.wobble.game.Props.car;
import static app.wobble.game.Props.game;
import static app.wobble.game.Props.positions;
import static app.wobble.game.Props.run;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.game.Props.Make;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.Spawn;
import app.wobble.scene.Spring;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Seeded edits of every kind, several before each step. */
class RandomEditsTest {
    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4})
    void lookingAndRollingBackBetweenEditsChangesNoBit(long seed) throws Exception {
        Scene car = car();
        Random other = new Random(-seed);
        List<Object> watched = play(seed, car, game -> {
            GameSnapshot snapshot = game.snapshot();
            edit(game, other, car);
            run(game, other.nextInt(2));
            game.restore(snapshot);
            game.queryBox(new Vec2(-9, -9), new Vec2(9, 9));
            game.bodies().forEach(BodyHandle::design);
            Frame frame = game.frame();
            assertThat(frame.presentBodies()
                            .flatMap(body ->
                                    IntStream.range(0, body.particleCount()).mapToObj(body::position)))
                    .zipSatisfy(
                            positions(game),
                            (shown, read) -> assertThat(shown.distanceTo(read)).isLessThan(1e-9));
            assertThat(frame.obstacles()).hasSameSizeAs(game.obstacles());
            assertThat(frame.intactLinks()).hasSameSizeAs(game.links());
        });
        assertThat(watched).isEqualTo(play(seed, car, game -> {}));
    }

    /** Makes a few edits before each step, and returns all that it saw. */
    private static List<Object> play(long seed, Scene car, Consumer<Game> afterEachEdit) {
        Game game = new Game(CRANE.withSettings(FLOOR)
                .plus(ball("drop", -3, 4).withSpawn(new Spawn(0.1, 0.1, 50, 0.5)))
                .plus(Zone.of(box(3, 0, 9, 4)).withRemoves(true)));
        Random random = new Random(seed);
        List<Object> seen = new ArrayList<>();
        for (int step = 0; step < 30; step++) {
            for (int edits = random.nextInt(5); edits > 0; edits--) {
                edit(game, random, car);
                afterEachEdit.accept(game);
            }
            List<ObstacleHandle> obstacles = game.obstacles();
            seen.add(run(game, 1));
            assertThat(game.obstacles()).isEqualTo(obstacles);
            seen.add(List.of(game.bodies(), game.links(), game.zones()).toString());
            seen.add(positions(game));
        }
        return seen;
    }

    private static void edit(Game game, Random random, Scene car) {
        Vec2 place = new Vec2(random.nextDouble(-6, 6), random.nextDouble(1, 6));
        switch (random.nextInt(14)) {
            case 0, 1 ->
                game.add(List.of(Make.values()).get(random.nextInt(4)).at(place.x(), place.y()))
                        .setVelocity(new Vec2(1, 0));
            case 2 -> game.add(car, place);
            case 3 -> game.add(CRANE, place);
            case 4 -> game.add(Scene.of(ball("late", 0, 0).withSpawn(new Spawn(0, 0.2, 4, null))), place);
            case 5, 6 -> any(game.bodies(), random, BodyHandle::remove);
            case 7 -> any(game.obstacles(), random, ObstacleHandle::remove);
            case 8 -> any(game.links(), random, LinkHandle::remove);
            case 9 -> any(game.links(), random, link -> link.set("length", 1));
            case 10 -> any(game.obstacles(), random, obstacle -> obstacle.turnTo(0.1));
            case 11 -> game.cut(place, place.plus(new Vec2(3, 1)));
            default ->
                any(
                        game.bodies().stream()
                                .filter(body -> body.origin == BodyHandle.Origin.PLAIN)
                                .toList(),
                        random,
                        body -> {
                            body.set("material.damping", 2);
                            game.join(body, game.add(ball("bob", place.x(), place.y())), Spring.between(0, 0));
                        });
        }
    }

    private static <T> void any(List<T> things, Random random, Consumer<T> action) {
        if (!things.isEmpty()) {
            action.accept(things.get(random.nextInt(things.size())));
        }
    }
}
