package app.wobble.render;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Delaunay;
import app.wobble.render.surface.Facet;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Filling;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;

/** Cuts a body's picture into the triangles of each of its pieces. A torn-off particle keeps its origin's place in it. */
public final class Facets {
    /** A smoothed outline bulges past a cell by at most about this share of the cell's longest side. */
    private static final double BULGE = 0.15;

    private Facets() {}

    /** The picture, if the body has one and every corner of its triangles has a place in it. */
    public static Optional<String> imageOf(BodyFrame body) {
        String image = body.body().image();
        int[] cells = image == null ? new int[0] : trianglesOf(body);
        return cells.length > 0
                        && Arrays.stream(cells).allMatch(i -> body.design(i).uv() != null)
                ? Optional.ofNullable(image)
                : Optional.empty();
    }

    /** Its cells, or else triangles that fill its skin. A hull is filled through its inner particles too, as any of them may come to lie on it. */
    public static int[] trianglesOf(BodyFrame body) {
        Topology topology = body.topology();
        if (topology.cells().length > 0 || topology.shells().isEmpty()) {
            return topology.cells();
        }
        List<Vec2> rest = IntStream.range(0, body.particleCount())
                .mapToObj(i -> body.design(i).position())
                .toList();
        if (!topology.shells().get(0).isHull()) {
            return new Filling().of(topology, Polygons.flatten(rest)).toArray();
        }
        return topology.shells().stream()
                .map(Topology.Shell::members)
                .flatMapToInt(members -> Arrays.stream(Delaunay.of(
                                Arrays.stream(members).mapToObj(rest::get).toList()))
                        .map(k -> members[k]))
                .toArray();
    }

    /** For each shell in turn. */
    static List<List<Facet>> of(BodyFrame body, Viewport viewport) {
        List<List<Facet>> facets = new ArrayList<>();
        int[] shellOf = new int[body.particleCount()];
        BitSet rim = new BitSet();
        for (Topology.Shell shell : body.topology().shells()) {
            Arrays.stream(shell.members()).forEach(i -> shellOf[i] = facets.size());
            body.loopsOf(shell).forEach(loop -> Arrays.stream(loop).forEach(rim::set));
            facets.add(new ArrayList<>());
        }
        int[] cells = trianglesOf(body);
        for (int first = 0; first < cells.length; first += 3) {
            int[] cell = Arrays.copyOfRange(cells, first, first + 3);
            List<Vec2> corners = Arrays.stream(cell)
                    .mapToObj(i -> viewport.toPixel(body.position(i)))
                    .toList();
            double margin = 0;
            for (int k = 0; k < 3; k++) {
                double reach = body.design(cell[k]).radius() * viewport.scale()
                        + BULGE * corners.get(k).distanceTo(corners.get((k + 1) % 3));
                margin = rim.get(cell[k]) ? Math.max(margin, 1.5 + reach) : margin;
            }
            facets.get(shellOf[cell[0]])
                    .add(new Facet(
                            corners,
                            Arrays.stream(cell)
                                    .mapToObj(i -> Objects.requireNonNull(
                                            body.design(i).uv()))
                                    .toList(),
                            margin));
        }
        return facets;
    }
}
