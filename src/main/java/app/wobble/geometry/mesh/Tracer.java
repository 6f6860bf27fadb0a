package app.wobble.geometry.mesh;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.Predicate;

/** Finds the outlines in a grid of pixels, to a fraction of a pixel. Pixels that meet at a corner are joined. */
public final class Tracer {
    private static final double LEVEL = 127.5;

    /** Right, up, left, down: each is a left turn from the last. */
    private static final int[] STEP_X = {1, 0, -1, 0};

    private static final int[] STEP_Y = {0, 1, 0, -1};

    /** Pixels. An edge this short between two long ones is a corner that the grid has cut off. */
    private static final double BEVEL = 3.5;

    private final int width;
    private final int height;
    private final IntBinaryOperator coverage;

    /** The pixels whose right side is part of an outline that has been followed. */
    private final BitSet followed = new BitSet();

    private Tracer(int width, int height, IntBinaryOperator coverage) {
        this.width = width;
        this.height = height;
        this.coverage = coverage;
    }

    /**
     * The outlines of what is at least half covered: counter-clockwise around pieces and clockwise around holes.
     *
     * @param coverage from 0 to 255, for the pixel whose lower left corner is at x, y
     */
    public static List<List<Vec2>> outlines(int width, int height, IntBinaryOperator coverage) {
        Tracer tracer = new Tracer(width, height, coverage);
        List<List<Vec2>> loops = new ArrayList<>();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (tracer.inside(x, y) && !tracer.inside(x + 1, y) && !tracer.followed.get(y * width + x)) {
                    loops.add(tracer.follow(x, y));
                }
            }
        }
        return loops;
    }

    /** The regions within some of the {@link #outlines}, with detail below a tolerance, in pixels, taken out. */
    public static List<Region> regions(List<List<Vec2>> outlines, double tolerance) {
        List<List<Vec2>> outers = new ArrayList<>();
        List<List<Vec2>> holes = new ArrayList<>();
        outlines.forEach(loop -> (area(loop) > 0 ? outers : holes).add(loop));
        outers.sort((a, b) -> Double.compare(area(a), area(b)));
        List<Region> regions = new ArrayList<>();
        // Smallest first, so that a hole goes to the innermost outline around it.
        for (List<Vec2> outer : outers) {
            Box box = Box.around(Polygons.flatten(outer));
            Predicate<Vec2> interior = Jts.interior(outer);
            List<List<Vec2>> loops = new ArrayList<>(List.of(outer));
            holes.removeIf(hole -> box.contains(hole.get(0)) && interior.test(hole.get(0)) && loops.add(hole));
            Region simple = Tidying.simplified(new Region(loops), tolerance);
            Region sharp =
                    new Region(simple.loops().stream().map(Tracer::sharpened).toList());
            regions.add(0, Jts.polygon(sharp.loops()).isValid() ? sharp : simple);
        }
        return regions;
    }

    private static double area(List<Vec2> loop) {
        return Polygons.signedArea(Polygons.flatten(loop));
    }

    /** Walks with the inside on the left. {@code out} points from the current pixel to the empty one beside it. */
    private List<Vec2> follow(int startX, int startY) {
        List<Vec2> loop = new ArrayList<>();
        int x = startX;
        int y = startY;
        int out = 0;
        do {
            if (out == 0) {
                followed.set(y * width + x);
            }
            double share = (at(x, y) - LEVEL) / (at(x, y) - at(x + STEP_X[out], y + STEP_Y[out]));
            loop.add(new Vec2(x + 0.5 + share * STEP_X[out], y + 0.5 + share * STEP_Y[out]));
            int ahead = (out + 1) % 4;
            if (inside(x + STEP_X[ahead] + STEP_X[out], y + STEP_Y[ahead] + STEP_Y[out])) {
                x += STEP_X[ahead] + STEP_X[out];
                y += STEP_Y[ahead] + STEP_Y[out];
                out = (out + 3) % 4;
            } else if (inside(x + STEP_X[ahead], y + STEP_Y[ahead])) {
                x += STEP_X[ahead];
                y += STEP_Y[ahead];
            } else {
                out = ahead;
            }
        } while (x != startX || y != startY || out != 0);
        return loop;
    }

    private static List<Vec2> sharpened(List<Vec2> loop) {
        int count = loop.size();
        List<Integer> longEdges = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            if (loop.get(i).distanceTo(loop.get((i + 1) % count)) > BEVEL) {
                longEdges.add(i);
            }
        }
        if (longEdges.size() < 3) {
            return loop;
        }
        List<Vec2> sharp = new ArrayList<>();
        for (int k = 0; k < longEdges.size(); k++) {
            int from = (longEdges.get(k) + 1) % count;
            int to = longEdges.get((k + 1) % longEdges.size());
            Vec2 end = loop.get(from);
            Vec2 start = loop.get(to);
            Vec2 in = end.minus(loop.get(longEdges.get(k)));
            Vec2 onward = loop.get((to + 1) % count).minus(start);
            Vec2 corner = end.plus(in.times(start.minus(end).cross(onward) / in.cross(onward)));
            int between = Math.floorMod(to - from, count);
            if (between <= 3 && corner.distanceTo(end) < BEVEL && corner.distanceTo(start) < BEVEL) {
                sharp.add(corner);
            } else {
                for (int i = 0; i <= between; i++) {
                    sharp.add(loop.get((from + i) % count));
                }
            }
        }
        return sharp;
    }

    private boolean inside(int x, int y) {
        return at(x, y) > LEVEL;
    }

    private int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? 0 : coverage.applyAsInt(x, y);
    }
}
