package app.wobble.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CornersTest {
    /** A square of two triangles, whose points do not begin at 0. */
    private final Corners square = new Corners(new int[] {5, 6, 7, 5, 7, 8});

    @Test
    void theDiagonalHasACornerOnEachSideAndTheOutlineJustOne() {
        assertThat(square.along(5, 7)).containsExactly(2, 3);
        assertThat(IntStream.range(0, 6).map(square::twin)).containsExactly(-1, -1, 3, 2, -1, -1);
        assertThat(square.leading(6, 5)).isEqualTo(-1);
    }

    @Test
    void aPointOutsideTheMeshHasNoCorners() {
        assertThat(square.at(5)).containsExactly(0, 3);
        assertThat(square.at(4)).isEmpty();
        assertThat(square.at(9)).isEmpty();
    }

    @Test
    void anEdgeOfThreeTrianglesHasNoTwin() {
        assertThat(new Corners(new int[] {0, 1, 2, 1, 0, 3, 0, 1, 4}).twin(0)).isEqualTo(-1);
    }
}
