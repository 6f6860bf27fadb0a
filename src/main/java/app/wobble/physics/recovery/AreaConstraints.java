package app.wobble.physics.recovery;

import app.wobble.geometry.IntList;
import app.wobble.physics.state.Particles;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Keeps each cell above a share of its rest area, so that a hard hit cannot turn it inside out. */
public final class AreaConstraints {
    private static final double LEAST_AREA = 0.3;

    /** A cell with less than this share of its area would leave the others little leeway. */
    private static final double RISKY_AREA = 0.55;

    /** Rest areas per second at which a crushed cell may be opened again. */
    private static final double REOPENING_RATE = 60;

    /**
     * Contacts are solved after the guards, and under a steady load they undo as much in every substep. A guard makes up
     * for this share of what they undid in the substep before. More would buzz, and a longer memory would add energy.
     */
    private static final double MADE_UP = 0.6;

    /** Substeps between two renewals of the leeway, which a violent motion would use up at once. */
    private static final int PATIENCE = 4;

    /** Counter-clockwise triples of indices into the world's particles. */
    private final int[] corners;

    /** Twice the m² of each cell at rest. */
    private final double[] restAreas;

    /** Twice the m² that each cell would now have by its guard alone, or NaN unless it was just guarded. */
    private final double[] planned;

    private final Leeway leeway;

    /** The cells: first those that the leeway does not cover, and that are thus looked at in every substep. */
    private final int[] byRisk;

    private int atRisk;
    private int wait;

    /** Flat cells have no inside and are left out. */
    public AreaConstraints(Particles particles, int[] triangles) {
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
        planned = new double[restAreas.length];
        Arrays.fill(planned, Double.NaN);
        byRisk = IntStream.range(0, restAreas.length).toArray();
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

    /** Looks at sound cells only once the piece has changed shape enough for one of them to be at risk. */
    void hold(Particles particles, double h) {
        if (restAreas.length == 0 || leeway.holds(particles, h)) {
            checkFirst(particles, h, atRisk);
            wait = Math.max(0, wait - 1);
            return;
        }
        checkFirst(particles, h, byRisk.length);
        if (--wait <= 0) {
            leeway.renew(particles, h, reviewRisks(particles, h));
            wait = PATIENCE;
        }
    }

    /**
     * While the piece is steered to a shape, which bears no load. A cell that is inside out, or turned by more than a
     * right angle, is let go: it may have to pass through being flat.
     */
    void holdUntwisted(Particles particles, double h, ShapeFit goal) {
        for (int cell = 0; cell < restAreas.length; cell++) {
            int a = corners[3 * cell];
            int b = corners[3 * cell + 1];
            int c = corners[3 * cell + 2];
            if (twiceArea(particles.x, particles.y, a, b, c) >= 0
                    && goal.crossWithFitted(particles, a, b, c) > goal.crossWithFitted(particles, a, c, b)) {
                check(particles, h, cell);
            } else {
                planned[cell] = Double.NaN;
            }
        }
    }

    /**
     * Sorts out the cells that are at risk after a move of {@code h} seconds. Returns the m that every corner may then
     * stray without another cell shrinking to its limit.
     */
    private double reviewRisks(Particles particles, double h) {
        double least = Double.POSITIVE_INFINITY;
        atRisk = 0;
        for (int cell = 0; cell < restAreas.length; cell++) {
            int a = corners[3 * cell];
            int b = corners[3 * cell + 1];
            int c = corners[3 * cell + 2];
            double abx = coming(particles.x, particles.vx, a, b, h);
            double aby = coming(particles.y, particles.vy, a, b, h);
            double acx = coming(particles.x, particles.vx, a, c, h);
            double acy = coming(particles.y, particles.vy, a, c, h);
            double area = abx * acy - aby * acx;
            byRisk[cell] = cell;
            if (area < RISKY_AREA * restAreas[cell] || !Double.isNaN(planned[cell])) {
                byRisk[cell] = byRisk[atRisk];
                byRisk[atRisk++] = cell;
            } else {
                double sides = Math.abs(abx)
                        + Math.abs(aby)
                        + Math.abs(acx)
                        + Math.abs(acy)
                        + Math.abs(acx - abx)
                        + Math.abs(acy - aby);
                double move = (area - LEAST_AREA * restAreas[cell]) / (1.5 * sides);
                least = move >= least ? least : move;
            }
        }
        return least;
    }

    /** One component of the offset from a to b, after a move of {@code h} seconds. */
    private static double coming(double[] position, double[] velocity, int a, int b, double h) {
        return position[b] - position[a] + h * (velocity[b] - velocity[a]);
    }

    private void checkFirst(Particles particles, double h, int count) {
        for (int k = 0; k < count; k++) {
            check(particles, h, byRisk[k]);
        }
    }

    private void check(Particles particles, double h, int cell) {
        double[] x = particles.x;
        double[] y = particles.y;
        double[] vx = particles.vx;
        double[] vy = particles.vy;
        int a = corners[3 * cell];
        int b = corners[3 * cell + 1];
        int c = corners[3 * cell + 2];
        double abx = x[b] - x[a];
        double aby = y[b] - y[a];
        double acx = x[c] - x[a];
        double acy = y[c] - y[a];
        double growth =
                h * ((vx[b] - vx[a]) * acy - (vy[b] - vy[a]) * acx + abx * (vy[c] - vy[a]) - aby * (vx[c] - vx[a]));
        double area = abx * acy - aby * acx;
        if (area + growth < LEAST_AREA * restAreas[cell] || !Double.isNaN(planned[cell])) {
            guard(particles, cell, area, growth, h);
        }
    }

    /** Both {@code area} and its {@code growth} in the coming move are in twice the m². */
    private void guard(Particles particles, int cell, double area, double growth, double h) {
        double load = planned[cell] > area ? MADE_UP * Math.min(planned[cell] - area, restAreas[cell]) : 0;
        double lacking = LEAST_AREA * restAreas[cell] - area;
        if (!(growth - load < lacking)) {
            planned[cell] = Double.NaN;
            return;
        }
        double reopened = Math.min(lacking, h * REOPENING_RATE * restAreas[cell]) + load;
        double stopped = Math.max(growth, area > 0 ? reopened : load);
        open(particles, cell, (stopped - growth) / h, particles.vx, particles.vy);
        // A cell that is inside out is turned back by position alone, so that it gains no energy.
        open(particles, cell, reopened - stopped, particles.shiftX, particles.shiftY);
        planned[cell] = area + Math.max(stopped, reopened);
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
