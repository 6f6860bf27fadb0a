package app.wobble.physics.state;

import app.wobble.geometry.IntList;
import app.wobble.geometry.MeshBoundary;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.PairKeys;
import app.wobble.geometry.Vec2;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The finite elements of a solid. There is one for each edge, with the mean gradient of the cells beside it: plain
 * triangles would be far too stiff in bending. Each has four nodes, of which the last repeats one at the outline.
 */
public final class Elements {
    public static final int NODES = 4;

    public final ParticleRange range;
    public final int count;

    /** Counted from the body's first particle. */
    public final int[] nodes;

    /** 1/m for each node: the deformation gradient is the sum of each one's position times this. */
    public final double[] gradientX;

    public final double[] gradientY;

    /** m²: a third of each cell beside it. */
    public final double[] area;

    /** For each corner of a cell, the element on the edge to the next corner, or -1 if the cell is flat. */
    private final int[] elementOf;

    /** For each element, the corner in each cell beside it. */
    private final int[] corners;

    /** For each corner, a matrix by rows: the inverse of its element's plastic deformation. It outlives a tear. */
    private final double[] dents;

    /** The gradients without that. */
    private final double[] restX;

    private final double[] restY;

    /** The stretch of the rest shape that the gradients stand for. */
    private double stretch = 1;

    /** @param cells triples of particles, counter-clockwise in the rest shape */
    public Elements(ParticleRange range, int[] cells, double[] dents) {
        this.range = range;
        this.dents = dents;
        elementOf = new int[cells.length];
        IntList sides = pair(cells);
        corners = sides.toArray();
        count = corners.length / 2;
        nodes = new int[NODES * count];
        area = new double[count];
        restX = new double[nodes.length];
        restY = new double[nodes.length];
        gradientX = new double[nodes.length];
        gradientY = new double[nodes.length];
        for (int e = 0; e < count; e++) {
            describe(e, cells);
            applyDent(e);
        }
    }

    /** Takes over the present stretch of the rest shape. */
    public void followStretch() {
        if (stretch != range.stretch) {
            stretch = range.stretch;
            for (int e = 0; e < count; e++) {
                applyDent(e);
            }
        }
    }

    /** Fills a matrix by rows with an element's elastic deformation gradient. */
    public void deformation(int e, double[] into) {
        Particles particles = range.particles;
        int origin = range.first + nodes[NODES * e];
        Arrays.fill(into, 0);
        for (int n = NODES * e + 1; n < NODES * (e + 1); n++) {
            double x = particles.x[range.first + nodes[n]] - particles.x[origin];
            double y = particles.y[range.first + nodes[n]] - particles.y[origin];
            into[0] += x * gradientX[n];
            into[1] += x * gradientY[n];
            into[2] += y * gradientX[n];
            into[3] += y * gradientY[n];
        }
    }

    /** The mean of a gradient's two principal stretches, of which the lesser is negative when it is inside out. */
    public static double meanStretch(double[] f) {
        return Numbers.length(f[0] + f[3], f[2] - f[1]) / 2;
    }

    /** Half their difference. */
    public static double shear(double[] f) {
        return Numbers.length(f[0] - f[3], f[2] + f[1]) / 2;
    }

    /** Half the squared size of its dent: 1 for none. It is about how much stiffer the dent has made it. */
    public double distortion(int e) {
        int at = 4 * corners[2 * e];
        return (dents[at] * dents[at]
                        + dents[at + 1] * dents[at + 1]
                        + dents[at + 2] * dents[at + 2]
                        + dents[at + 3] * dents[at + 3])
                / 2;
    }

    /** Multiplies an element's gradient by a symmetric matrix for good, unless its distortion would grow past a bound. */
    public void dent(int e, double xx, double xy, double yy, double mostDistortion) {
        int at = 4 * corners[2 * e];
        double a = dents[at] * xx + dents[at + 1] * xy;
        double b = dents[at] * xy + dents[at + 1] * yy;
        double c = dents[at + 2] * xx + dents[at + 3] * xy;
        double d = dents[at + 2] * xy + dents[at + 3] * yy;
        if ((a * a + b * b + c * c + d * d) / 2 <= mostDistortion) {
            dents[at] = a;
            dents[at + 1] = b;
            dents[at + 2] = c;
            dents[at + 3] = d;
            System.arraycopy(dents, at, dents, 4 * corners[2 * e + 1], 4);
            applyDent(e);
        }
    }

    /** For each cell, the principal strain of the greater size, from the mean of its elements. */
    public float[] cellStrains() {
        float[] strains = new float[elementOf.length / 3];
        double[] f = new double[4];
        for (int cell = 0; cell < strains.length; cell++) {
            double mean = 0;
            double shear = 0;
            for (int corner = 3 * cell; corner < 3 * cell + 3 && elementOf[corner] >= 0; corner++) {
                deformation(elementOf[corner], f);
                mean += (meanStretch(f) - 1) / 3;
                shear += shear(f) / 3;
            }
            strains[cell] = (float) (mean + Math.copySign(shear, mean));
        }
        return strains;
    }

    public void transfer(Snapshot snapshot) {
        snapshot.array(dents);
        stretch = snapshot.value(stretch);
        for (int e = 0; e < count && snapshot.isRestoring(); e++) {
            applyDent(e);
        }
    }

    /** Lists two corners for each element, which are the same at the outline. */
    private IntList pair(int[] cells) {
        IntList sides = new IntList();
        Map<Long, Integer> unpaired = new HashMap<>();
        for (int corner = 0; corner < cells.length; corner++) {
            if (!Triangles.hasInside(range, cells, corner - corner % 3)) {
                elementOf[corner] = -1;
                continue;
            }
            long edge = PairKeys.unordered(cells[corner], cells[MeshBoundary.nextCorner(corner)]);
            Integer element = unpaired.remove(edge);
            elementOf[corner] = element == null ? sides.size() / 2 : element;
            if (element == null) {
                unpaired.put(edge, elementOf[corner]);
                sides.add(corner, corner);
            } else {
                sides.set(2 * element + 1, corner);
            }
        }
        return sides;
    }

    private void describe(int e, int[] cells) {
        int first = NODES * e;
        nodes[first] = cells[corners[2 * e]];
        nodes[first + 1] = cells[MeshBoundary.nextCorner(corners[2 * e])];
        double twiceArea = 0;
        for (int side = 0; side < 2; side++) {
            int apex = cells[MeshBoundary.nextCorner(MeshBoundary.nextCorner(corners[2 * e + side]))];
            nodes[first + 2 + side] = apex;
            if (side == 0 || corners[2 * e] != corners[2 * e + 1]) {
                twiceArea += addCell(first, first + 1, first + 2 + side);
            }
        }
        area[e] = twiceArea / 6;
        for (int n = first; n < first + NODES; n++) {
            restX[n] /= twiceArea;
            restY[n] /= twiceArea;
        }
    }

    /** Adds a cell's gradients times twice its area, which it returns. */
    private double addCell(int... slots) {
        Vec2 origin = range.rest(nodes[slots[0]]);
        double twice = range.rest(nodes[slots[1]])
                .minus(origin)
                .cross(range.rest(nodes[slots[2]]).minus(origin));
        for (int k = 0; k < 3; k++) {
            Vec2 facing = range.rest(nodes[slots[(k + 2) % 3]]).minus(range.rest(nodes[slots[(k + 1) % 3]]));
            restX[slots[k]] -= Math.signum(twice) * facing.y();
            restY[slots[k]] += Math.signum(twice) * facing.x();
        }
        return Math.abs(twice);
    }

    private void applyDent(int e) {
        int at = 4 * corners[2 * e];
        for (int n = NODES * e; n < NODES * (e + 1); n++) {
            double x = restX[n] * stretch;
            double y = restY[n] / stretch;
            gradientX[n] = x * dents[at] + y * dents[at + 2];
            gradientY[n] = x * dents[at + 1] + y * dents[at + 3];
        }
    }
}
