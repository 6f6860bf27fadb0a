package app.wobble.physics.recovery;

import app.wobble.geometry.IntList;
import app.wobble.physics.core.Particles;
import java.util.Arrays;

/** Keeps each cell above a share of its rest area, so that a hard hit cannot turn it inside out. */
public final class Guards {
    private static final double LEAST_AREA = 0.3;

    /** Rest areas per second at which a crushed cell may be opened again. */
    private static final double REOPENING_RATE = 60;

    /** Substeps between two renewals of the leeway, which a violent motion would use up at once. */
    private static final int PATIENCE = 4;

    /** Counter-clockwise triples of indices into the world's particles. */
    private final int[] corners;

    /** Twice the m² of each cell at rest. */
    private final double[] restAreas;

    private final Leeway leeway;
    private int wait;

    /** Flat cells have no inside and are left out. */
    public Guards(Particles particles, int[] triangles) {
        IntList kept = new IntList();
        for (int i = 0; i < triangles.length; i += 3) {
            double perimeter = particles.rest(triangles[i]).distanceTo(particles.rest(triangles[i + 1]))
                    + particles.rest(triangles[i]).distanceTo(particles.rest(triangles[i + 2]));
            if (twiceArea(particles.restX, particles.restY, triangles[i], triangles[i + 1], triangles[i + 2])
                    > 1e-6 * perimeter * perimeter) {
                kept.add(triangles[i], triangles[i + 1]);
                kept.add(triangles[i + 2]);
            }
        }
        corners = kept.toArray();
        leeway = new Leeway(Arrays.stream(corners).distinct().sorted().toArray());
        restAreas = new double[corners.length / 3];
        Arrays.setAll(
                restAreas,
                cell -> twiceArea(
                        particles.restX,
                        particles.restY,
                        corners[3 * cell],
                        corners[3 * cell + 1],
                        corners[3 * cell + 2]));
    }

    int count() {
        return restAreas.length;
    }

    /** How many cells have less than this share of their rest area. */
    int countBelow(Particles particles, double share) {
        int below = 0;
        for (int cell = 0; cell < restAreas.length; cell++) {
            if (twiceArea(particles.x, particles.y, corners[3 * cell], corners[3 * cell + 1], corners[3 * cell + 2])
                    < share * restAreas[cell]) {
                below++;
            }
        }
        return below;
    }

    /** Looks at the cells only once the piece has changed shape enough for one of them to be at risk. */
    void hold(Particles particles, double h) {
        if (restAreas.length == 0 || leeway.holds(particles, h)) {
            wait = Math.max(0, wait - 1);
            return;
        }
        check(particles, h);
        if (--wait <= 0) {
            leeway.renew(particles, safeMove(particles));
            wait = PATIENCE;
        }
    }

    /** m that every corner may move without any cell shrinking to its limit. */
    private double safeMove(Particles particles) {
        double[] x = particles.x;
        double[] y = particles.y;
        double least = Double.POSITIVE_INFINITY;
        for (int cell = 0; cell < restAreas.length; cell++) {
            int a = corners[3 * cell];
            int b = corners[3 * cell + 1];
            int c = corners[3 * cell + 2];
            double sides = Math.abs(x[b] - x[a])
                    + Math.abs(y[b] - y[a])
                    + Math.abs(x[c] - x[b])
                    + Math.abs(y[c] - y[b])
                    + Math.abs(x[a] - x[c])
                    + Math.abs(y[a] - y[c]);
            double move = (twiceArea(x, y, a, b, c) - LEAST_AREA * restAreas[cell]) / (1.5 * sides);
            least = move >= least ? least : move;
        }
        return least;
    }

    private void check(Particles particles, double h) {
        double[] x = particles.x;
        double[] y = particles.y;
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        for (int cell = 0; cell < restAreas.length; cell++) {
            int a = corners[3 * cell];
            int b = corners[3 * cell + 1];
            int c = corners[3 * cell + 2];
            double abx = x[b] - x[a];
            double aby = y[b] - y[a];
            double acx = x[c] - x[a];
            double acy = y[c] - y[a];
            double growth =
                    h * ((vx[b] - vx[a]) * acy - (vy[b] - vy[a]) * acx + abx * (vy[c] - vy[a]) - aby * (vx[c] - vx[a]));
            double lacking = LEAST_AREA * restAreas[cell] - (abx * acy - aby * acx);
            if (growth < lacking) {
                double reopened = Math.min(lacking, h * REOPENING_RATE * restAreas[cell]);
                double stopped = Math.max(growth, lacking < LEAST_AREA * restAreas[cell] ? reopened : 0);
                open(particles, cell, (stopped - growth) / h, vx, vy);
                // A cell that is inside out is turned back by position alone, so that it gains no energy.
                open(particles, cell, reopened - stopped, particles.shiftX, particles.shiftY);
            }
        }
    }

    /** Adds to the corners' velocities, or to their shifts, what makes twice the cell's area grow by {@code rate}. */
    private void open(Particles particles, int cell, double rate, double[] toX, double[] toY) {
        double mobility = 0;
        for (int k = 0; k < 3; k++) {
            double side = particles.distance(corners[3 * cell + (k + 1) % 3], corners[3 * cell + (k + 2) % 3]);
            mobility += particles.inverseMass[corners[3 * cell + k]] * Math.max(side * side, 0.1 * restAreas[cell]);
        }
        for (int k = 0; k < 3 && rate > 0 && mobility > 0; k++) {
            int next = corners[3 * cell + (k + 1) % 3];
            int last = corners[3 * cell + (k + 2) % 3];
            int corner = corners[3 * cell + k];
            double share = rate / mobility * particles.inverseMass[corner];
            toX[corner] += share * (particles.y[next] - particles.y[last]);
            toY[corner] += share * (particles.x[last] - particles.x[next]);
        }
    }

    private static double twiceArea(double[] x, double[] y, int a, int b, int c) {
        return (x[b] - x[a]) * (y[c] - y[a]) - (y[b] - y[a]) * (x[c] - x[a]);
    }
}
