package app.wobble.scene.frame;

import app.wobble.geometry.ConvexHull;
import app.wobble.geometry.IntList;
import java.util.stream.IntStream;

/** Finds the particles along one loop of a closed skin. It is reused, so that drawing allocates nothing. */
final class SkinLoop {
    private final IntList loop = new IntList();
    private ConvexHull hull = new ConvexHull(new int[0]);
    private double[] x = {};
    private double[] y = {};

    /** Indices into some x, y pairs, which hold until the next call. */
    IntList of(Topology.Shell shell, int index, double[] positions) {
        loop.clear();
        if (shell.isHull()) {
            addHull(shell.members(), positions);
        } else {
            for (int particle : shell.loops().get(index)) {
                loop.add(particle);
            }
        }
        return loop;
    }

    private void addHull(int[] members, double[] positions) {
        if (x.length < members.length) {
            x = new double[2 * members.length];
            y = new double[x.length];
            hull = new ConvexHull(IntStream.range(0, x.length).toArray());
        }
        for (int i = 0; i < members.length; i++) {
            x[i] = positions[2 * members[i]];
            y[i] = positions[2 * members[i] + 1];
        }
        hull.restart(members.length);
        hull.update(x, y, 0);
        for (int k = 0; k < hull.size(); k++) {
            loop.add(members[hull.corner(k)]);
        }
    }
}
