package app.wobble.game;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.generate.Ball;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Solid;
import app.wobble.scene.Traits;
import app.wobble.scene.Walls;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Things for the tests of the game calls. */
final class Props {
    static final Settings SPACE = Settings.DEFAULT.withGravity(Vec2.ZERO);
    static final Settings FLOOR = Settings.DEFAULT.withWalls(Walls.NONE.withBottom(0));

    /** A ball that rides on a turning arm. */
    static final Scene CRANE = Scene.EMPTY
            .plus(slab("arm", -1, 8, 1, 8.2).withSpin(1))
            .plus(ball("rider", 0, 7).mapParticles(pin -> pin.withPinnedTo(0)));

    enum Make {
        CLUSTER,
        SOLID,
        CRATE,
        WHEEL;

        /** About 1 m across. */
        Body at(double x, double y) {
            Vec2 place = new Vec2(x, y);
            Body grid = Grid.DEFAULT
                    .withRows(4)
                    .withColumns(4)
                    .withWidth(0.9)
                    .withHeight(0.9)
                    .at(place);
            return switch (this) {
                case CLUSTER -> Cluster.DEFAULT.withRadius(0.5).at(place);
                case SOLID ->
                    grid.withSprings(List.of())
                            .withSolid(Solid.DEFAULT)
                            .withMaterial(grid.material().withStiffness(2000));
                case CRATE -> grid.withRigid(Rigid.DEFAULT);
                case WHEEL -> Ball.DEFAULT.withRadius(0.5).at(place).withRigid(Rigid.DEFAULT);
            };
        }
    }

    private Props() {}

    static Game game(Settings settings, Body... bodies) {
        return new Game(Scene.of(bodies).withSettings(settings));
    }

    static Body ball(String name, double x, double y) {
        return Ball.DEFAULT.at(x, y).withName(name);
    }

    static Body peg(String name, double x, double y) {
        return ball(name, x, y).mapParticles(particle -> particle.withPinned(true));
    }

    static Shape box(double left, double bottom, double right, double top) {
        return Shape.polygon(new Box(left, bottom, right, top).corners());
    }

    static Obstacle slab(String name, double left, double bottom, double right, double top) {
        return Obstacle.of(box(left, bottom, right, top)).withTraits(Traits.NONE.withName(name));
    }

    /** Returns the events, each as its kind and the names of its things. */
    static List<String> run(Game game, int steps) {
        List<String> events = new ArrayList<>();
        for (int i = 0; i < steps; i++) {
            game.step();
            game.events().forEach(event -> events.add(event.kind() + " " + event.first() + " " + event.second()));
        }
        return events;
    }

    static List<Vec2> positions(Game game) {
        return game.bodies().stream()
                .flatMap(body -> IntStream.range(0, body.particleCount()).mapToObj(body::position))
                .toList();
    }

    static Scene shipped(String name) throws SceneFileException {
        return SceneFiles.load(Path.of("scenes", name + ".json")).scene();
    }

    static Scene car() throws SceneFileException {
        return shipped("car").withObstacles(List.of());
    }

    static void assertNear(Vec2 actual, double x, double y, double tolerance) {
        assertThat(actual.distanceTo(new Vec2(x, y)))
                .as("from %s to %s, %s", actual, x, y)
                .isLessThan(tolerance);
    }
}
