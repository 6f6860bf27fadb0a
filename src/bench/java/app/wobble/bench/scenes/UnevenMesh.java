package app.wobble.bench.scenes;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.TriangleMesh;
import app.wobble.geometry.mesh.TriangleMesh.Triangle;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Particle;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A rectangle of springs and cells with no pattern in its lengths, masses or numbering that an engine could use. */
final class UnevenMesh {
    /** Metres between particles, before they are moved. */
    private static final double GAP = 0.1;

    /** How far a particle is moved from its place in the grid, as a share of the gap. */
    private static final double SCATTER = 0.2;

    /** kg/m². */
    private static final double DENSITY = 10;

    private UnevenMesh() {}

    static Body filling(Box box, Random random) {
        TriangleMesh mesh = triangles(box, random);
        double[] masses = new double[mesh.points().size()];
        for (Triangle triangle : mesh.triangles()) {
            IntStream.of(triangle.a(), triangle.b(), triangle.c())
                    .forEach(corner -> masses[corner] += DENSITY * mesh.area(triangle) / 3);
        }
        return Body.of(IntStream.range(0, masses.length)
                        .mapToObj(i -> Particle.at(mesh.points().get(i))
                                .withMass(masses[i])
                                .withRadius(0.02))
                        .toList())
                .withSprings(mesh.edges().stream()
                        .map(edge -> Spring.between(edge.a(), edge.b()))
                        .toList())
                .withCells(mesh.triangles().stream()
                        .map(each -> new Cell(each.a(), each.b(), each.c()))
                        .toList())
                .withSkin(Skin.CELLS);
    }

    private static TriangleMesh triangles(Box box, Random random) {
        int columns = (int) Math.round(box.width() / GAP);
        int rows = (int) Math.round(box.height() / GAP);
        List<Integer> unused = new ArrayList<>(
                IntStream.range(0, (rows + 1) * (columns + 1)).boxed().toList());
        Collections.shuffle(unused, random);
        Vec2[] points = new Vec2[unused.size()];
        int[][] numbers = new int[rows + 1][columns + 1];
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                numbers[row][column] = unused.remove(unused.size() - 1);
                points[numbers[row][column]] = new Vec2(
                        box.left() + box.width() * scattered(column, columns, random),
                        box.bottom() + box.height() * scattered(row, rows, random));
            }
        }
        List<Triangle> triangles = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int[] square = {
                    numbers[row][column],
                    numbers[row][column + 1],
                    numbers[row + 1][column + 1],
                    numbers[row + 1][column]
                };
                // The diagonals alternate, so that the mesh leans neither way.
                int first = (row + column) % 2;
                triangles.add(new Triangle(square[first], square[first + 1], square[first + 2]));
                triangles.add(new Triangle(square[first], square[first + 2], square[(first + 3) % 4]));
            }
        }
        return new TriangleMesh(List.of(points), triangles);
    }

    /** From 0 to 1. The first and the last stay, so that the sides are straight. */
    private static double scattered(int line, int last, Random random) {
        return (line + (line == 0 || line == last ? 0 : random.nextDouble(-SCATTER, SCATTER))) / last;
    }
}
