package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.IntList;
import app.wobble.scene.Body;
import app.wobble.scene.Shape;

/** Lists what bounds a body or an obstacle, as capsules between its x, y pairs. It allocates nothing. */
@Internal
public final class Edges {
    /** Takes a line between two points, widened by a radius. A disc has both ends at one point. */
    public interface Sink {
        void add(double[] xy, int from, int to, double radius);
    }

    private final SkinLoop loops = new SkinLoop();

    /** Those of one piece of a closed skin. */
    public void of(Body design, Topology topology, Topology.Shell shell, double[] xy, Sink sink) {
        for (int index = 0; index < shell.loopCount(); index++) {
            IntList loop = loops.of(shell, index, xy);
            for (int i = 0; i < loop.size(); i++) {
                add(design, topology, xy, loop.get(i), loop.get((i + 1) % loop.size()), sink);
            }
        }
    }

    /** Those of a body that has no closed skin: its strands and its particles. */
    public static void ofOpen(Body design, Topology topology, double[] xy, Sink sink) {
        int[] strands = topology.strands();
        for (int k = 0; k < strands.length; k += 2) {
            add(design, topology, xy, strands[k], strands[k + 1], sink);
        }
        for (int i = 0; i < topology.origins().length; i++) {
            add(design, topology, xy, i, i, sink);
        }
    }

    /** Those of a shape whose corners, or centre, have moved to these places. */
    public static void of(Shape shape, double[] xy, Sink sink) {
        int count = xy.length / 2;
        for (int k = 0; k < count - (shape instanceof Shape.Line ? 1 : 0); k++) {
            sink.add(xy, k, (k + 1) % count, shape instanceof Shape.Circle circle ? circle.radius() : 0);
        }
    }

    private static void add(Body design, Topology topology, double[] xy, int from, int to, Sink sink) {
        sink.add(xy, from, to, Math.max(topology.radius(design, from), topology.radius(design, to)));
    }
}
