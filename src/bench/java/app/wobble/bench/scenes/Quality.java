package app.wobble.bench.scenes;

import app.wobble.geometry.Box;
import app.wobble.geometry.NearPairs;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Particle;
import app.wobble.scene.Walls;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Measures how well a scene held up. It sees only positions, as x, y pairs, so it judges every engine alike. */
public final class Quality {
    /** Metres: farther than anything in a workload can get by falling. */
    private static final double FAR = 10_000;

    private Quality() {}

    static boolean isSane(double[] pose) {
        return Arrays.stream(pose).allMatch(value -> Math.abs(value) < FAR);
    }

    static int escaped(Walls walls, double[] pose) {
        Box room = new Box(walls.left(), walls.bottom(), walls.right(), walls.top());
        return (int)
                points(pose).stream().filter(point -> !room.contains(point)).count();
    }

    /** What is left after the best turn and shift onto the rest shape, as a share of that shape's size. */
    static String distortion(Body body, double[] pose) {
        List<Vec2> before = centred(body.restShape());
        List<Vec2> after = centred(pose);
        double along = 0;
        double across = 0;
        for (int i = 0; i < before.size(); i++) {
            along += before.get(i).dot(after.get(i));
            across += before.get(i).cross(after.get(i));
        }
        double turn = Math.atan2(across, along);
        double error = 0;
        double size = 0;
        for (int i = 0; i < before.size(); i++) {
            Vec2 miss = after.get(i).minus(before.get(i).rotated(turn));
            error += miss.dot(miss);
            size += before.get(i).dot(before.get(i));
        }
        return "distortion " + percent(Math.sqrt(error / size));
    }

    /** How far the hem hangs below its rest depth. It is a mean over several poses because a cloth bobs. */
    static String sag(Body cloth, List<double[]> poses) {
        double depth = poses.stream().mapToDouble(Quality::hemHeight).average().orElseThrow();
        return "sag " + percent(depth / hemHeight(cloth.restShape()) - 1);
    }

    /** Counts the particles within another body's outline, and any cells that are inside out. */
    public static String tangles(List<Body> bodies, double[] pose) {
        List<Vec2> points = points(pose);
        int intruders = 0;
        int inverted = 0;
        int first = 0;
        for (Body body : bodies) {
            int end = first + body.particles().size();
            double[] own = Arrays.copyOfRange(pose, 2 * first, 2 * end);
            double[] outline = Polygons.select(own, Outline.of(body));
            for (int i = 0; i < points.size(); i++) {
                if ((i < first || i >= end) && Polygons.contains(outline, points.get(i))) {
                    intruders++;
                }
            }
            for (Cell cell : body.cells()) {
                if (Polygons.signedArea(Polygons.select(own, new int[] {cell.a(), cell.b(), cell.c()})) <= 0) {
                    inverted++;
                }
            }
            first = end;
        }
        boolean hasCells = bodies.stream().anyMatch(body -> !body.cells().isEmpty());
        return intruders + " particles inside others" + (hasCells ? ", " + inverted + " cells inside out" : "");
    }

    /** Metres: the mean height of the particles, which is less where a pile is softer. */
    public static double height(double[] pose) {
        return Polygons.mean(points(pose)).y();
    }

    /** The mean and the greatest overlap of the last body's balls that touch, in radii of the smaller. */
    static String overlap(List<Body> bodies, double[] pose) {
        double[] radii = bodies.get(bodies.size() - 1).particles().stream()
                .mapToDouble(Particle::radius)
                .toArray();
        double[] balls = Arrays.copyOfRange(pose, pose.length - 2 * radii.length, pose.length);
        DoubleSummaryStatistics overlaps = new DoubleSummaryStatistics();
        NearPairs.visit(balls, 2 * Arrays.stream(radii).max().orElseThrow(), (a, b) -> {
            double depth = radii[a] + radii[b] - Vec2.at(balls, a).distanceTo(Vec2.at(balls, b));
            if (depth >= 0) {
                overlaps.accept(depth / Math.min(radii[a], radii[b]));
            }
            return true;
        });
        return "overlap " + percent(overlaps.getAverage()) + ", deepest " + percent(Math.max(0, overlaps.getMax()));
    }

    private static double hemHeight(double[] pose) {
        List<Vec2> points = points(pose);
        return Polygons.mean(points.subList(points.size() - Scenes.CLOTH_SIDE, points.size()))
                .y();
    }

    private static List<Vec2> centred(double[] pose) {
        List<Vec2> points = points(pose);
        Vec2 mean = Polygons.mean(points);
        return points.stream().map(point -> point.minus(mean)).toList();
    }

    private static List<Vec2> points(double[] pose) {
        return IntStream.range(0, pose.length / 2)
                .mapToObj(i -> Vec2.at(pose, i))
                .toList();
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }
}
