package app.wobble.scene.frame;

import app.wobble.geometry.Box;
import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.geometry.spatial.BoxTree;
import app.wobble.scene.Shape;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a smoothed outline must not bulge into: walls, obstacles and other bodies. */
final class Surroundings {
    /** A capsule. {@code share} is how much of the gap to it an outline may take: half, if it bulges too. */
    private record Edge(double ax, double ay, double bx, double by, double radius, double share, Box box) {
        Edge(double ax, double ay, double bx, double by, double radius, double share) {
            this(
                    ax,
                    ay,
                    bx,
                    by,
                    radius,
                    share,
                    new Box(Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)).grown(radius));
        }
    }

    private record Solid(Object source, @Nullable String group, Box box, List<Edge> edges) {}

    private final Frame frame;
    private @Nullable List<Solid> solids;
    private BoxTree tree = new BoxTree(0);
    private final Map<List<Object>, List<int[]>> loops = new HashMap<>();

    Surroundings(Frame frame) {
        this.frame = frame;
    }

    /** As {@link BodyFrame#loopsOf}, which finds a hull anew each time. */
    List<int[]> loopsOf(BodyFrame body, Topology.Shell shell) {
        return loops.computeIfAbsent(List.of(body, shell), key -> body.loopsOf(shell));
    }

    /** What lies in a box, apart from one shell of a body and whatever that body passes through. */
    Nearby near(Box box, BodyFrame body, Topology.Shell shell) {
        if (solids == null) {
            solids = gather();
            tree = new BoxTree(solids.size());
            for (int i = 0; i < solids.size(); i++) {
                enclose(solids.get(i).box, tree.boxes[i]);
            }
            tree.build(solids.size());
        }
        String group = body.body().group();
        List<Edge> edges = new ArrayList<>();
        Bounds bounds = new Bounds();
        enclose(box, bounds);
        IntList found = new IntList();
        tree.find(bounds, found);
        for (int index : found.toArray()) {
            Solid solid = solids.get(index);
            if (!solid.source.equals(shell) && (group == null || !group.equals(solid.group))) {
                edges.addAll(solid.edges);
            }
        }
        return new Nearby(frame.scene().settings().walls(), edges).within(box);
    }

    /** The walls, and the edges in some part of the world. */
    static final class Nearby {
        private final Walls walls;
        private final List<Edge> edges;

        private Nearby(Walls walls, List<Edge> edges) {
            this.walls = walls;
            this.edges = edges;
        }

        Nearby within(Box box) {
            List<Edge> near = new ArrayList<>();
            for (Edge edge : edges) {
                if (edge.box.overlaps(box)) {
                    near.add(edge);
                }
            }
            return new Nearby(walls, near);
        }

        /** The share of a bulge, from a point of a skin of this radius, that there is room for. */
        double room(Vec2 point, double radius, Vec2 bulge) {
            double room = Math.min(
                    Math.min(
                            eased(point.x() - radius - walls.left(), -bulge.x()),
                            eased(walls.right() - radius - point.x(), bulge.x())),
                    Math.min(
                            eased(point.y() - radius - walls.bottom(), -bulge.y()),
                            eased(walls.top() - radius - point.y(), bulge.y())));
            for (Edge edge : edges) {
                double along = Segments.closestShare(point.x(), point.y(), edge.ax, edge.ay, edge.bx, edge.by);
                double dx = edge.ax + along * (edge.bx - edge.ax) - point.x();
                double dy = edge.ay + along * (edge.by - edge.ay) - point.y();
                double distance = Numbers.length(dx, dy);
                room = Math.min(
                        room,
                        eased(
                                edge.share * (distance - radius - edge.radius),
                                (bulge.x() * dx + bulge.y() * dy) / distance));
            }
            return room;
        }

        /** Starts giving way at twice the bulge's reach, so that the flattened part has no corner. */
        private static double eased(double gap, double reach) {
            double ratio = reach > 0 ? Numbers.clamp(gap / reach, 0, 2) : 2;
            return ratio - ratio * ratio / 4;
        }
    }

    private static void enclose(Box box, Bounds bounds) {
        bounds.left = box.left();
        bounds.bottom = box.bottom();
        bounds.right = box.right();
        bounds.top = box.top();
    }

    private List<Solid> gather() {
        List<Solid> all = new ArrayList<>();
        frame.presentBodies().forEach(body -> addBody(body, all));
        for (int i = 0; i < frame.obstacles().size(); i++) {
            if (!frame.scene().obstacles().get(i).collide()) {
                continue;
            }
            Shape shape = frame.scene().obstacles().get(i).shape();
            List<Vec2> points = frame.obstaclePoints(i);
            double radius = shape instanceof Shape.Circle circle ? circle.radius() : 0;
            List<Edge> edges = new ArrayList<>();
            for (int k = 0; k < points.size() - (shape instanceof Shape.Line ? 1 : 0); k++) {
                Vec2 next = points.get((k + 1) % points.size());
                edges.add(new Edge(points.get(k).x(), points.get(k).y(), next.x(), next.y(), radius, 1));
            }
            all.add(solid(shape, null, edges));
        }
        return all;
    }

    private void addBody(BodyFrame body, List<Solid> all) {
        for (Topology.Shell shell : body.topology().shells()) {
            List<Edge> edges = new ArrayList<>();
            for (int[] loop : loopsOf(body, shell)) {
                for (int k = 0; k < loop.length; k++) {
                    edges.add(edge(body, loop[k], loop[(k + 1) % loop.length], 0.5));
                }
            }
            all.add(solid(shell, body.body().group(), edges));
        }
        if (body.topology().shells().isEmpty()) {
            int[] strands = body.topology().strands();
            List<Edge> edges = new ArrayList<>();
            for (int k = 0; k < strands.length; k += 2) {
                edges.add(edge(body, strands[k], strands[k + 1], 1));
            }
            for (int k = 0; k < body.particleCount(); k++) {
                edges.add(edge(body, k, k, 1));
            }
            all.add(solid(body, body.body().group(), edges));
        }
    }

    private static Edge edge(BodyFrame body, int a, int b, double share) {
        double[] xy = body.sharedPositions();
        return new Edge(
                xy[2 * a],
                xy[2 * a + 1],
                xy[2 * b],
                xy[2 * b + 1],
                Math.max(body.design(a).radius(), body.design(b).radius()),
                share);
    }

    private static Solid solid(Object source, @Nullable String group, List<Edge> edges) {
        Box box = Box.EMPTY;
        for (Edge edge : edges) {
            box = box.union(edge.box);
        }
        return new Solid(source, group, box, edges);
    }
}
