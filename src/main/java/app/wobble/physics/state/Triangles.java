package app.wobble.physics.state;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Vec2;
import java.util.stream.DoubleStream;

/** Some triangles of a body's particles, counter-clockwise in the rest shape. Areas are given twice over, in m². */
public final class Triangles {
    public final ParticleRange range;

    /** Triples, counted from the body's first particle. */
    public final int[] corners;

    public final double[] restAreas;

    /** Flat ones have no inside and are left out. */
    public Triangles(ParticleRange range, int[] triples) {
        this.range = range;
        IntList kept = new IntList();
        DoubleStream.Builder areas = DoubleStream.builder();
        for (int i = 0; i < triples.length; i += 3) {
            if (hasInside(range, triples, i)) {
                kept.add(triples[i], triples[i + 1]);
                kept.add(triples[i + 2]);
                areas.add(side(range, triples, i, 1).cross(side(range, triples, i, 2)));
            }
        }
        corners = kept.toArray();
        restAreas = areas.build().toArray();
    }

    /** Whether the triple that begins at this index is not flat in the rest shape. */
    static boolean hasInside(ParticleRange range, int[] triples, int first) {
        Vec2 one = side(range, triples, first, 1);
        Vec2 other = side(range, triples, first, 2);
        double sides = one.length() + other.length();
        return one.cross(other) > 1e-6 * sides * sides;
    }

    private static Vec2 side(ParticleRange range, int[] triples, int first, int to) {
        return range.rest(triples[first + to]).minus(range.rest(triples[first]));
    }

    public int count() {
        return restAreas.length;
    }

    /** The index, among the island's particles, of corner 0, 1 or 2. */
    public int corner(int triangle, int which) {
        return range.first + corners[3 * triangle + which];
    }

    public double area(int triangle) {
        return area(
                range.particles.x, range.particles.y, corner(triangle, 0), corner(triangle, 1), corner(triangle, 2));
    }

    /** All the areas, in one loop. */
    public void measure(double[] areas) {
        double[] x = range.particles.x;
        double[] y = range.particles.y;
        int first = range.first;
        for (int triangle = 0; triangle < areas.length; triangle++) {
            areas[triangle] = area(
                    x,
                    y,
                    first + corners[3 * triangle],
                    first + corners[3 * triangle + 1],
                    first + corners[3 * triangle + 2]);
        }
    }

    /** m. */
    public double restPerimeter(int triangle) {
        Vec2 a = range.rest(corners[3 * triangle]);
        Vec2 b = range.rest(corners[3 * triangle + 1]);
        Vec2 c = range.rest(corners[3 * triangle + 2]);
        return a.distanceTo(b) + b.distanceTo(c) + c.distanceTo(a);
    }

    /** How many have less than this share of their rest area. */
    public int countBelow(double share) {
        int below = 0;
        for (int triangle = 0; triangle < count(); triangle++) {
            below += area(triangle) < share * restAreas[triangle] ? 1 : 0;
        }
        return below;
    }

    private static double area(double[] x, double[] y, int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }
}
