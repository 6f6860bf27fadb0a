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
            Vec2 one = range.rest(triples[i + 1]).minus(range.rest(triples[i]));
            Vec2 other = range.rest(triples[i + 2]).minus(range.rest(triples[i]));
            double sides = one.length() + other.length();
            if (one.cross(other) > 1e-6 * sides * sides) {
                kept.add(triples[i], triples[i + 1]);
                kept.add(triples[i + 2]);
                areas.add(one.cross(other));
            }
        }
        corners = kept.toArray();
        restAreas = areas.build().toArray();
    }

    public int count() {
        return restAreas.length;
    }

    /** The index, among the island's particles, of corner 0, 1 or 2. */
    public int corner(int triangle, int which) {
        return range.first + corners[3 * triangle + which];
    }

    public double area(int triangle) {
        double[] x = range.particles.x;
        double[] y = range.particles.y;
        int a = corner(triangle, 0);
        int b = corner(triangle, 1);
        int c = corner(triangle, 2);
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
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
}
