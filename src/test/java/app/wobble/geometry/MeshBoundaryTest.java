package app.wobble.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MeshBoundaryTest {
    @Test
    void aFrameHasACounterClockwiseOutlineAndAClockwiseHole() {
        double[] points = {0, 0, 3, 0, 3, 3, 0, 3, 1, 1, 2, 1, 2, 2, 1, 2};
        int[] triangles = IntStream.range(0, 4)
                .flatMap(i -> IntStream.of(i, (i + 1) % 4, 4 + i, (i + 1) % 4, 4 + (i + 1) % 4, 4 + i))
                .toArray();
        assertThat(MeshBoundary.loops(triangles))
                .extracting(loop -> Polygons.signedArea(Polygons.select(points, loop)))
                .containsExactlyInAnyOrder(9.0, -1.0);
    }
}
