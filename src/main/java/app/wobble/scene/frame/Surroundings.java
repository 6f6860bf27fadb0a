package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.DoubleList;
import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Segments;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.geometry.spatial.BoxTree;
import app.wobble.scene.Body;
import app.wobble.scene.Shape;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a smoothed outline must not bulge into: walls, and the edges of obstacles and bodies. It can be filled again and
 * again, and then allocates nothing.
 */
@Internal
public final class Surroundings {
    /** An edge is a capsule of so many numbers: x and y of each end, its radius, and its share. */
    private static final int EDGE = 6;

    private static final int RADIUS = 4;

    /** How much of the gap to an edge an outline may take: half, if that bulges too. */
    private static final int SHARE = 5;

    private final DoubleList edges = new DoubleList();

    /** For each obstacle, shell or open body: where its edges end, its shell, and its group. */
    private final IntList ends = new IntList();

    private final List<Topology.@Nullable Shell> shells = new ArrayList<>();
    private final List<@Nullable String> groups = new ArrayList<>();

    private final Edges skins = new Edges();
    private final Edges.Sink firm = (xy, from, to, radius) -> addEdge(xy, from, to, radius, 1);
    private final Edges.Sink bulging = (xy, from, to, radius) -> addEdge(xy, from, to, radius, 0.5);
    private final IntList found = new IntList();
    private Walls walls = Walls.NONE;
    private BoxTree tree = new BoxTree(0);
    private boolean filed;

    /** Leaves nothing but some walls. */
    public void clear(Walls around) {
        walls = around;
        edges.clear();
        ends.clear();
        shells.clear();
        groups.clear();
        filed = false;
    }

    /** Adds a body whose particles are at these x, y pairs. */
    public void add(Body design, Topology topology, double[] xy) {
        for (int k = 0; k < topology.shells().size(); k++) {
            Topology.Shell shell = topology.shells().get(k);
            skins.of(design, topology, shell, xy, bulging);
            end(shell, design.group());
        }
        if (topology.shells().isEmpty()) {
            Edges.ofOpen(design, topology, xy, firm);
            end(null, design.group());
        }
    }

    /** Adds an obstacle whose corners, or centre, are at these x, y pairs. */
    public void add(Shape shape, double[] xy) {
        Edges.of(shape, xy, firm);
        end(null, null);
    }

    /** Lists the edges in a box, apart from those of one shell and of the group that it passes through. */
    void find(Bounds box, Topology.Shell shell, @Nullable String group, IntList near) {
        file();
        near.clear();
        found.clear();
        tree.find(box, found);
        for (int k = 0; k < found.size(); k++) {
            int owner = found.get(k);
            if (!shell.equals(shells.get(owner)) && (group == null || !group.equals(groups.get(owner)))) {
                for (int edge = firstEdge(owner); edge < ends.get(owner); edge += EDGE) {
                    keepIfIn(box, edge, near);
                }
            }
        }
    }

    /** Lists those of some edges that are in a box. */
    void narrow(IntList some, Bounds box, IntList near) {
        near.clear();
        for (int k = 0; k < some.size(); k++) {
            keepIfIn(box, some.get(k), near);
        }
    }

    /**
     * The share of a bulge, from a point of a skin of this radius, for which the walls and some edges leave room. It
     * starts giving way at twice the bulge's reach, so that the flattened part has no corner.
     */
    double room(IntList near, double x, double y, double radius, double bulgeX, double bulgeY) {
        double bulges = fitting(2, x - radius - walls.left(), -bulgeX);
        bulges = fitting(bulges, walls.right() - radius - x, bulgeX);
        bulges = fitting(bulges, y - radius - walls.bottom(), -bulgeY);
        bulges = fitting(bulges, walls.top() - radius - y, bulgeY);
        for (int k = 0; k < near.size(); k++) {
            int edge = near.get(k);
            double ax = edges.get(edge);
            double ay = edges.get(edge + 1);
            double bx = edges.get(edge + 2);
            double by = edges.get(edge + 3);
            double along = Segments.closestShare(x, y, ax, ay, bx, by);
            double dx = ax + along * (bx - ax) - x;
            double dy = ay + along * (by - ay) - y;
            double toward = bulgeX * dx + bulgeY * dy;
            if (toward > 0) {
                double distance = Numbers.length(dx, dy);
                double gap = edges.get(edge + SHARE) * (distance - radius - edges.get(edge + RADIUS));
                bulges = fitting(bulges, gap * distance, toward);
            }
        }
        return bulges - bulges * bulges / 4;
    }

    /** How many times a reach fits in a gap, but no more than {@code most}. */
    private static double fitting(double most, double gap, double reach) {
        return reach > 0 && gap < most * reach ? Numbers.clamp(gap / reach, 0, most) : most;
    }

    private void keepIfIn(Bounds box, int edge, IntList near) {
        double radius = edges.get(edge + RADIUS);
        if (meets(edges.get(edge), edges.get(edge + 2), box.left - radius, box.right + radius)
                && meets(edges.get(edge + 1), edges.get(edge + 3), box.bottom - radius, box.top + radius)) {
            near.add(edge);
        }
    }

    private static boolean meets(double from, double to, double low, double high) {
        return (from >= low || to >= low) && (from <= high || to <= high);
    }

    private void addEdge(double[] xy, int a, int b, double radius, double share) {
        edges.add(xy[2 * a], xy[2 * a + 1]);
        edges.add(xy[2 * b], xy[2 * b + 1]);
        edges.add(radius, share);
    }

    private void end(Topology.@Nullable Shell shell, @Nullable String group) {
        ends.add(edges.size());
        shells.add(shell);
        groups.add(group);
    }

    private int firstEdge(int owner) {
        return owner == 0 ? 0 : ends.get(owner - 1);
    }

    private void file() {
        if (filed) {
            return;
        }
        tree = tree.boxes.length < ends.size() ? new BoxTree(ends.size()) : tree;
        for (int owner = 0; owner < ends.size(); owner++) {
            Bounds box = tree.boxes[owner];
            box.clear();
            for (int edge = firstEdge(owner); edge < ends.get(owner); edge += EDGE) {
                box.include(edges.get(edge), edges.get(edge + 1), edges.get(edge + RADIUS));
                box.include(edges.get(edge + 2), edges.get(edge + 3), edges.get(edge + RADIUS));
            }
        }
        tree.build(ends.size());
        filed = true;
    }
}
