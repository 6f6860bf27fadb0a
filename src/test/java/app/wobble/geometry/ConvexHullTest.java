package app.wobble.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConvexHullTest {
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 10, 200})
    void everyPointLiesLeftOfEveryEdge(int count) {
        Random random = new Random(count);
        for (int round = 0; round < 30; round++) {
            double[] points = random.doubles(2L * count).toArray();
            int[] hull = hull(points);
            for (int i = 0; i < hull.length; i++) {
                Vec2 from = Vec2.at(points, hull[i]);
                Vec2 edge = Vec2.at(points, hull[(i + 1) % hull.length]).minus(from);
                assertThat(IntStream.range(0, count))
                        .allMatch(k -> edge.cross(Vec2.at(points, k).minus(from)) >= 0);
            }
        }
    }

    @Test
    void pointsOnAnEdgeAndDoublesAreNoCorners() {
        assertThat(hull(0, 0, 1, 0, 2, 0, 2, 2, 1, 1, 0, 2, 0, 1, 1, 1)).containsExactly(0, 2, 3, 5);
        assertThat(hull(0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1)).hasSize(3);
    }

    @Test
    void aLineHasTwoCornersAndASpotHasOne() {
        assertThat(hull(1, 1, 3, 3, 0, 0, 2, 2)).containsExactly(2, 1);
        assertThat(hull(4, 4, 4, 4, 4, 4)).hasSize(1);
        assertThat(hull(4, 4)).containsExactly(0);
        assertThat(hull()).isEmpty();
    }

    private static int[] hull(double... points) {
        return ConvexHull.of(points, IntStream.range(0, points.length / 2).toArray());
    }
}
