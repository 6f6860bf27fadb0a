package app.wobble.scene.frame;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.physics.Runs;
import app.wobble.physics.World;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Walls;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What is drawn agrees with what collides. */
class OutlinesTest {
    private static final double PIXELS_PER_METRE = 200;

    @Test
    void aFreeClusterBulgesPastItsHullAndHoldsEveryParticleWhole() {
        Body cluster = Cluster.DEFAULT.at(Vec2.ZERO);
        double[] outline = outline(still(cluster), 0);
        assertThat(Polygons.signedArea(outline))
                .isGreaterThan(1.03 * Polygons.signedArea(outline(still(cluster.withSmoothing(0)), 0)));
        assertThat(cluster.particles())
                .allMatch(particle -> Polygons.contains(outline, particle.position())
                        && distance(particle.position(), outline) > 0.048);
    }

    @Test
    void withoutSmoothingTheOutlineIsTheHullWidenedByTheRadius() {
        Body square = hull(0, 0, 1, 0, 1, 1, 0, 1, 0.5, 0.5).withSmoothing(0);
        assertThat(Polygons.signedArea(outline(still(square), 0)))
                .isCloseTo(1 + 4 * 0.05 + Math.PI * 0.0025, within(2e-4));
    }

    @Test
    void aHullOfOnePointIsADiscAndOfALineACapsule() {
        assertThat(Polygons.signedArea(outline(still(hull(2, 2)), 0))).isCloseTo(Math.PI * 0.0025, withinPercentage(2));
        assertThat(Polygons.signedArea(outline(still(hull(0, 0, 1, 1, 2, 2)), 0)))
                .isCloseTo(Math.PI * 0.0025 + 0.1 * Math.sqrt(8), withinPercentage(1));
    }

    @Test
    void aGridKeepsItsCorners() {
        assertThat(Box.around(outline(still(Grid.DEFAULT.at(Vec2.ZERO)), 0)).width())
                .isCloseTo(1.5, within(1e-3));
    }

    @Test
    void inAPileNoOutlineSinksIntoAWallAnObstacleOrANeighbour() {
        Scene scene = Scene.EMPTY
                .withSettings(Settings.DEFAULT.withWalls(Walls.of(0, 4, 0, 20)))
                .plus(Obstacle.of(new Shape.Circle(new Vec2(2, 0), 0.7)));
        for (int i = 0; i < 8; i++) {
            scene = scene.plus(Cluster.DEFAULT.withSeed(i).withCount(6 + 3 * i).at(new Vec2(1 + 2 * (i % 2), 1.5 + i)));
        }
        Frame frame = Runs.after(scene, 6);
        List<double[]> outlines =
                IntStream.range(0, 8).mapToObj(i -> outline(frame, i)).toList();
        Box room = new Box(0, 0, 4, 20).grown(0.002);
        for (double[] outline : outlines) {
            assertThat(points(outline))
                    .allMatch(point -> room.contains(point) && point.distanceTo(new Vec2(2, 0)) > 0.69);
            assertThat(outlines)
                    .filteredOn(other -> other != outline)
                    .allSatisfy(other -> assertThat(points(outline))
                            .noneMatch(point -> Polygons.contains(other, point) && distance(point, other) > 0.012));
        }
        assertThat(outlines.stream()
                        .mapToDouble(outline -> Box.around(outline).bottom())
                        .min()
                        .orElseThrow())
                .isCloseTo(0, within(0.002));
    }

    /** The plain curve through the hull's corners jumps by over 0.2 m here. */
    @ParameterizedTest
    @ValueSource(doubles = {0.1, 0.7, 1, 1.9})
    void theOutlineDoesNotPopAsAParticleJoinsTheHull(double x) {
        double[] before = outline(still(hull(0, 0, 2, 0, 2.4, 1.5, 1, 2.3, -0.3, 1.4, x, 0.01)), 0);
        for (int millimetres = -8; millimetres < 400; millimetres += 2) {
            double[] earlier = before;
            before = outline(still(hull(0, 0, 2, 0, 2.4, 1.5, 1, 2.3, -0.3, 1.4, x, -millimetres / 1000.0)), 0);
            assertThat(points(before).stream()
                            .mapToDouble(point -> distance(point, earlier))
                            .max()
                            .orElseThrow())
                    .as("at %d mm", millimetres)
                    .isLessThan(0.02);
        }
    }

    private static Body hull(double... xy) {
        return Body.of(points(xy).stream().map(Particle::at).toList()).withSkin(Skin.HULL);
    }

    private static Frame still(Body body) {
        return new World(Scene.of(body)).frame();
    }

    private static double[] outline(Frame frame, int index) {
        BodyFrame body = frame.bodies().get(index);
        return new Outlines(frame, PIXELS_PER_METRE)
                .of(body, body.topology().shells().get(0), 0)
                .get(0);
    }

    private static List<Vec2> points(double[] xy) {
        return IntStream.range(0, xy.length / 2).mapToObj(i -> Vec2.at(xy, i)).toList();
    }

    private static double distance(Vec2 point, double[] loop) {
        return IntStream.range(0, loop.length / 2)
                .mapToDouble(
                        i -> Segments.distance(point, Vec2.at(loop, i), Vec2.at(loop, (i + 1) % (loop.length / 2))))
                .min()
                .orElseThrow();
    }
}
