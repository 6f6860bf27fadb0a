package app.wobble.generate;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Cell;
import app.wobble.scene.Limits;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Rows and columns of points, numbered row by row from the lower left. */
record Lattice(int rows, int columns) {
    Lattice {
        Limits.checkParticles((long) rows * columns);
    }

    List<Vec2> offsets(double width, double height) {
        return IntStream.range(0, rows * columns)
                .mapToObj(i -> {
                    int row = i / columns;
                    return new Vec2(width * (i % columns / (columns - 1.0) - 0.5), height * (row / (rows - 1.0) - 0.5));
                })
                .toList();
    }

    List<Spring> springs(boolean braced) {
        int squares = (rows - 1) * (columns - 1);
        Limits.checkListedSprings(2L * rows * columns - rows - columns + (braced ? 2L * squares : 0));
        List<Spring> springs = new ArrayList<>();
        for (int i = 0; i < rows * columns; i++) {
            boolean right = i % columns + 1 < columns;
            boolean above = i / columns + 1 < rows;
            if (right) {
                springs.add(Spring.between(i, i + 1));
            }
            if (above) {
                springs.add(Spring.between(i, i + columns));
            }
            if (braced && right && above) {
                springs.add(Spring.between(i, i + columns + 1));
                springs.add(Spring.between(i + 1, i + columns));
            }
        }
        return springs;
    }

    List<Cell> cells() {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < (rows - 1) * columns; i++) {
            if (i % columns + 1 < columns) {
                cells.add(new Cell(i, i + 1, i + columns + 1));
                cells.add(new Cell(i, i + columns + 1, i + columns));
            }
        }
        return cells;
    }
}
