package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.IntList;

/**
 * Counter-clockwise triangles that fill one body through a run. A mesh has its cells. A hull or a ring is cut up here,
 * and keeps its triangles for as long as they still fill it. Once its buffers have grown it allocates nothing.
 */
@Internal
public final class Filling {
    private static final int END_OF_LOOP = -1;

    private final SkinLoop skin = new SkinLoop();
    private final IntList corners = new IntList();

    /** The loops that the triangles were cut from, and those of the pose at hand. */
    private IntList cut = new IntList();

    private IntList loops = new IntList();

    /** What is left of the loop that is being cut up. */
    private final IntList left = new IntList();

    /** Three particle indices for each triangle, which hold until the next call. */
    public IntList of(Topology topology, double[] xy) {
        if (topology.cells().length > 0) {
            corners.clear();
            cut.clear();
            for (int corner : topology.cells()) {
                corners.add(corner);
            }
            return corners;
        }
        findLoops(topology, xy);
        if (loops.size() == 0 || !loops.isLike(cut) || anyTurnedOver(xy)) {
            IntList spare = cut;
            cut = loops;
            loops = spare;
            corners.clear();
            left.clear();
            for (int k = 0; k < cut.size(); k++) {
                if (cut.get(k) == END_OF_LOOP) {
                    clipEars(xy);
                } else {
                    left.add(cut.get(k));
                }
            }
        }
        return corners;
    }

    private void findLoops(Topology topology, double[] xy) {
        loops.clear();
        for (int k = 0; k < topology.shells().size(); k++) {
            Topology.Shell shell = topology.shells().get(k);
            for (int index = 0; index < shell.loopCount(); index++) {
                IntList loop = skin.of(shell, index, xy);
                double area = 0;
                for (int i = 2; i < loop.size(); i++) {
                    area += twiceArea(xy, loop.get(0), loop.get(i - 1), loop.get(i));
                }
                for (int i = 0; i < loop.size(); i++) {
                    loops.add(loop.get(area < 0 ? loop.size() - 1 - i : i));
                }
                loops.add(END_OF_LOOP);
            }
        }
    }

    private boolean anyTurnedOver(double[] xy) {
        for (int i = 0; i < corners.size(); i += 3) {
            if (twiceArea(xy, corners.get(i), corners.get(i + 1), corners.get(i + 2)) < 0) {
                return true;
            }
        }
        return false;
    }

    /** Every second corner goes in each round, which makes stouter triangles than a fan. */
    private void clipEars(double[] xy) {
        int passedOver = 0;
        for (int at = 0; left.size() >= 3; at++) {
            at %= left.size();
            int before = left.get((at + left.size() - 1) % left.size());
            int tip = left.get(at);
            int after = left.get((at + 1) % left.size());
            // A ring that crosses itself may have no ear at all.
            if (passedOver++ >= left.size() || isEar(xy, before, tip, after)) {
                corners.add(before, tip);
                corners.add(after);
                left.removeAt(at);
                passedOver = 0;
            }
        }
        left.clear();
    }

    private boolean isEar(double[] xy, int a, int b, int c) {
        boolean ear = twiceArea(xy, a, b, c) > 0;
        for (int k = 0; k < left.size() && ear; k++) {
            int p = left.get(k);
            ear = p == a
                    || p == b
                    || p == c
                    || twiceArea(xy, a, b, p) < 0
                    || twiceArea(xy, b, c, p) < 0
                    || twiceArea(xy, c, a, p) < 0;
        }
        return ear;
    }

    private static double twiceArea(double[] xy, int a, int b, int c) {
        return (xy[2 * b] - xy[2 * a]) * (xy[2 * c + 1] - xy[2 * a + 1])
                - (xy[2 * b + 1] - xy[2 * a + 1]) * (xy[2 * c] - xy[2 * a]);
    }
}
