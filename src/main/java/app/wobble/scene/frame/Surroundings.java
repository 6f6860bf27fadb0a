package app.wobble.scene.frame;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Shape;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a smoothed outline must not bulge into: walls, obstacles and other bodies. */
final class Surroundings {
    /** A capsule. {@code share} is how much of the gap to it an outline may take: half, if it bulges too. */
    private record Edge(double ax, double ay, double bx, double by, double radius, double share) {
        boolean isNear(Box box) {
            return Math.min(ax, bx) - radius <= box.right()
                    && Math.max(ax, bx) + radius >= box.left()
                    && Math.min(ay, by) - radius <= box.top()
                    && Math.max(ay, by) + radius >= box.bottom();
        }
    }

    private record Solid(Object source, @Nullable String group, Box box, List<Edge> edges) {}

    private final Frame frame;
    private @Nullable List<Solid> solids;

    Surroundings(Frame frame) {
        this.frame = frame;
    }

    /** What lies in a box, apart from one shell of a body and whatever that body passes through. */
    Nearby near(Box box, BodyFrame body, Topology.Shell shell) {
        if (solids == null) {
            solids = gather();
        }
        String group = body.body().group();
        List<Edge> edges = new ArrayList<>();
        for (Solid solid : solids) {
            if (solid.box.overlaps(box)
                    && !solid.source.equals(shell)
                    && (group == null || !group.equals(solid.group))) {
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
                if (edge.isNear(box)) {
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

    private static void addBody(BodyFrame body, List<Solid> all) {
        for (Topology.Shell shell : body.topology().shells()) {
            List<Edge> edges = new ArrayList<>();
            for (int[] loop : body.loopsOf(shell)) {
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
            box = box.union(new Box(
                            Math.min(edge.ax, edge.bx),
                            Math.min(edge.ay, edge.by),
                            Math.max(edge.ax, edge.bx),
                            Math.max(edge.ay, edge.by))
                    .grown(edge.radius));
        }
        return new Solid(source, group, box, edges);
    }
}
