package app.wobble.game;

import app.wobble.geometry.Box;
import app.wobble.geometry.Capsule;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.body.LiveBody;
import app.wobble.scene.Shape;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.Edges;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Finds the bodies and obstacles in a box or along a ray, by the shapes that they collide with. */
final class Queries {
    /** The normals of the walls: left, right, bottom and top. */
    private static final List<Vec2> INWARD = List.of(new Vec2(1, 0), new Vec2(-1, 0), new Vec2(0, 1), new Vec2(0, -1));

    /** A thing's edges, and whether they enclose an inside. */
    private record Figure(Handle thing, List<Capsule> edges, boolean closed) {
        boolean overlaps(Box box) {
            int winding = 0;
            for (Capsule edge : edges) {
                if (edge.overlaps(box)) {
                    return true;
                }
                Vec2 from = edge.from();
                Vec2 to = edge.to();
                if (Polygons.rayCrosses(box.left(), box.bottom(), from.x(), from.y(), to.x(), to.y())) {
                    winding += to.y() > from.y() ? 1 : -1;
                }
            }
            return closed && winding != 0;
        }

        /** It is infinitely far for a miss. */
        RayHit hit(Vec2 start, Vec2 direction) {
            Capsule edge = edges.get(PortableStreams.best(
                            IntStream.range(0, edges.size()), k -> -edges.get(k).distanceAlong(start, direction))
                    .orElseThrow());
            double distance = edge.distanceAlong(start, direction);
            Vec2 point = start.plus(direction.times(distance));
            return new RayHit(thing, point, edge.normalAt(point, direction), distance);
        }
    }

    private final Game game;
    private final Edges skins = new Edges();

    Queries(Game game) {
        this.game = game;
    }

    List<Handle> within(Box box) {
        return figuresNear(box).stream()
                .filter(figure -> figure.overlaps(box))
                .map(Figure::thing)
                .toList();
    }

    List<RayHit> along(Vec2 from, Vec2 to) {
        Vec2 direction = to.minus(from).unit();
        List<RayHit> hits = new ArrayList<>();
        for (Figure figure : figuresNear(Box.between(from, to))) {
            if (!figure.overlaps(Box.between(from, from))) {
                hits.add(figure.hit(from, direction));
            }
        }
        Walls walls = game.world.scene().settings().walls();
        double[] gaps = {
            from.x() - walls.left(), walls.right() - from.x(), from.y() - walls.bottom(), walls.top() - from.y()
        };
        for (int k = 0; k < gaps.length; k++) {
            double closing = -INWARD.get(k).dot(direction);
            if (gaps[k] >= 0 && closing > 0) {
                double distance = gaps[k] / closing;
                hits.add(new RayHit(
                        game.report.walls.get(k), from.plus(direction.times(distance)), INWARD.get(k), distance));
            }
        }
        return hits.stream()
                .filter(hit -> hit.distance() <= from.distanceTo(to))
                .sorted(Comparator.comparingDouble(RayHit::distance))
                .toList();
    }

    /** From the one that is drawn on top. */
    private List<Figure> figuresNear(Box box) {
        Bounds bounds = new Bounds();
        bounds.around(box.left(), box.bottom(), 0);
        bounds.include(box.right(), box.top(), 0);
        List<Figure> figures = new ArrayList<>();
        List<BodyHandle> bodies = game.bodies();
        for (int i = bodies.size() - 1; i >= 0; i--) {
            if (bodies.get(i).live().bounds.overlaps(bounds)) {
                figures.add(figureOf(bodies.get(i)));
            }
        }
        for (int i = game.obstacles().size() - 1; i >= 0; i--) {
            ObstacleHandle obstacle = game.obstacles().get(i);
            Shape shape = obstacle.design().shape();
            double[] xy = obstacle.pointsAt(1);
            double radius = shape instanceof Shape.Circle circle ? circle.radius() : 0;
            if (obstacle.design().collide() && Box.around(xy).grown(radius).overlaps(box)) {
                List<Capsule> edges = new ArrayList<>();
                Edges.of(shape, xy, into(edges));
                figures.add(new Figure(obstacle, edges, shape instanceof Shape.Polygon));
            }
        }
        return figures;
    }

    private Figure figureOf(BodyHandle body) {
        LiveBody live = body.live();
        Topology topology = live.topology();
        double[] xy = Polygons.flatten(IntStream.range(0, live.range.count)
                .mapToObj(live.range::position)
                .toList());
        List<Capsule> edges = new ArrayList<>();
        topology.shells().forEach(shell -> skins.of(live.design(), topology, shell, xy, into(edges)));
        if (topology.shells().isEmpty()) {
            Edges.ofOpen(live.design(), topology, xy, into(edges));
        }
        return new Figure(body, edges, !topology.shells().isEmpty());
    }

    private static Edges.Sink into(List<Capsule> edges) {
        return (xy, from, to, radius) -> edges.add(new Capsule(Vec2.at(xy, from), Vec2.at(xy, to), radius));
    }
}
