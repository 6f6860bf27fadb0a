package app.wobble.geometry.mesh;

import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A closed outline. A place on it is the distance along it from its first point, and may run into a second lap. */
final class Loop {
    /** Radians. A sharper turn is a corner, however short its sides. */
    private static final double CORNER = Math.toRadians(38);

    /** Radians. A turn between long sides is a corner from here on. */
    private static final double KINK = Math.toRadians(2);

    private final List<Vec2> points;
    private final int count;

    /** The place of each point, over two laps. */
    private final double[] places;

    Loop(List<Vec2> points) {
        this.points = points;
        count = points.size();
        places = new double[2 * count + 1];
        for (int i = 1; i < places.length; i++) {
            places[i] = places[i - 1] + point(i - 1).distanceTo(point(i));
        }
    }

    Vec2 at(double place) {
        int before = indexBefore(place);
        double past = place - places[before];
        return past == 0 ? point(before) : point(before).toward(point(before + 1), past / side(before));
    }

    /** The place halfway from one place onward to another. */
    double between(double from, double to) {
        double length = places[count];
        return (from + (to > from ? to : to + length)) / 2 % length;
    }

    /** Places in the first lap: every corner, and others about {@code spacing} apart, or closer on tight curves. */
    List<Double> sample(double spacing, double tolerance) {
        int[] corners = corners(spacing, tolerance);
        List<Double> samples = new ArrayList<>();
        for (int i = 0; i < corners.length; i++) {
            double from = places[corners[i]];
            double to = places[i + 1 < corners.length ? corners[i + 1] : corners[0] + count];
            long parts = Math.max(corners.length < 3 ? 3 : 1, Math.round((to - from) / spacing));
            for (long part = 0; part < parts; part++) {
                double step = (to - from) / (double) parts;
                follow(from + step * (double) part, from + step * (double) (part + 1), tolerance, samples);
            }
        }
        return samples.stream().map(place -> place % places[count]).toList();
    }

    private void follow(double from, double to, double tolerance, List<Double> samples) {
        Vec2 start = at(from);
        Vec2 end = at(to);
        // Looser than for corners, so that what was too slight to be a corner draws no crowd of points.
        if (IntStream.rangeClosed(indexBefore(from) + 1, indexBefore(to))
                .anyMatch(i -> Segments.distance(point(i), start, end) > 1.5 * tolerance)) {
            follow(from, (from + to) / 2, tolerance, samples);
            follow((from + to) / 2, to, tolerance, samples);
        } else {
            samples.add(from);
        }
    }

    /** Turns are judged on the simplified outline, so that the steps of pixels or a shaky hand make no corners. */
    private int[] corners(double spacing, double tolerance) {
        int[] kept = simplified(tolerance);
        TreeSet<Integer> corners = new TreeSet<>();
        for (int k = 0; k < kept.length; k++) {
            Vec2 before = point(kept[(k + kept.length - 1) % kept.length]);
            if (Math.abs(Polygons.turn(before, point(kept[k]), point(kept[(k + 1) % kept.length]))) > CORNER) {
                corners.add(kept[k]);
            }
        }
        for (int i = 0; i < count; i++) {
            if (Math.min(side(i), side(i + count - 1)) > 0.7 * spacing
                    && Math.abs(Polygons.turn(point(i + count - 1), point(i), point(i + 1))) > KINK) {
                corners.add(i);
            }
        }
        // Two corners that all but coincide, as at a blunt tip, would make a sliver.
        for (int corner : List.copyOf(corners)) {
            int next = Objects.requireNonNullElse(corners.higher(corner), corners.first() + count);
            if (places[next] - places[corner] < tolerance) {
                corners.remove(corner);
            }
        }
        return corners.isEmpty()
                ? new int[] {kept[0]}
                : corners.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Douglas and Peucker's method, begun at an extreme point so that the start is no arbitrary corner. */
    private int[] simplified(double tolerance) {
        int first = farthest(0, count);
        TreeSet<Integer> kept = new TreeSet<>(List.of(first));
        Deque<int[]> spans = new ArrayDeque<>();
        spans.add(new int[] {first, first + count});
        while (!spans.isEmpty()) {
            int[] span = spans.remove();
            int far = farthest(span[0], span[1]);
            if (Segments.distance(point(far), point(span[0]), point(span[1])) > tolerance) {
                kept.add(far % count);
                spans.add(new int[] {span[0], far});
                spans.add(new int[] {far, span[1]});
            }
        }
        return kept.stream().mapToInt(Integer::intValue).toArray();
    }

    private int farthest(int from, int to) {
        int farthest = from;
        double most = 0;
        for (int i = from + 1; i < to; i++) {
            double distance = Segments.distance(point(i), point(from), point(to));
            if (distance > most) {
                most = distance;
                farthest = i;
            }
        }
        return farthest;
    }

    private int indexBefore(double place) {
        int found = Arrays.binarySearch(places, place);
        return Math.min(found >= 0 ? found : -found - 2, 2 * count - 1);
    }

    private double side(int from) {
        return places[from + 1] - places[from];
    }

    private Vec2 point(int index) {
        return points.get(index % count);
    }
}
