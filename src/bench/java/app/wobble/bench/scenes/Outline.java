package app.wobble.bench.scenes;

import app.wobble.geometry.ConvexHull;
import app.wobble.geometry.MeshBoundary;
import app.wobble.scene.Body;
import java.util.stream.IntStream;

/** The closed skin of a workload's body, which is in one piece and has no holes. */
public final class Outline {
    private Outline() {}

    /** Particle indices, counter-clockwise in the rest shape; none if the skin is not closed. */
    public static int[] of(Body body) {
        int[] all = IntStream.range(0, body.particles().size()).toArray();
        return switch (body.skin()) {
            case NONE, SPRINGS -> new int[0];
            case RING -> all;
            case HULL -> ConvexHull.of(body.restShape(), all);
            case CELLS -> MeshBoundary.loops(corners(body)).get(0);
        };
    }

    /** The particle indices of the cells, in threes. */
    public static int[] corners(Body body) {
        return body.cells().stream()
                .flatMapToInt(cell -> IntStream.of(cell.a(), cell.b(), cell.c()))
                .toArray();
    }
}
