package app.wobble.physics.constraints;

import app.wobble.geometry.MeshBoundary;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.physics.state.Triangles;
import java.util.BitSet;

/** Keeps each cell above a share of its rest area, so that a hard hit cannot turn it inside out. */
public final class AreaConstraints implements Constraint {
    /** Shares of the rest area: the limit, from where a cell is a row, and below which it is opened again. */
    private static final double LEAST_AREA = 0.3;

    private static final double WATCHED_AREA = 0.35;
    private static final double CRUSHED_AREA = 0.27;

    /** Rest areas per second at which a crushed cell is opened. */
    private static final double REOPENING_RATE = 60;

    /** As a share of the rest area: the least squared side, so that a cell shrunk to a point has a finite mass. */
    private static final double SHORTEST_SIDE = 0.1;

    public final Triangles cells;

    /** The cells that are let go, while their piece is being untangled. */
    public final BitSet exempt = new BitSet();

    /** m: the sum of each cell's sides at rest, which bounds how fast a move can shrink it. */
    private final double[] perimeters;

    /** By cell, in N·s/m. */
    private final double[] impulse;

    /** By row: its cell, that cell's area above the limit, and its mass in kg/m². */
    private final int[] cell;

    private final double[] room;
    private final double[] mass;
    private int rows;

    /** m that the corners can still move before any cell has to be looked at. */
    private double clearance;

    /** Seconds of force that the impulses stand for. */
    private double kick = 1;

    public AreaConstraints(Triangles cells) {
        this.cells = cells;
        impulse = new double[cells.count()];
        cell = new int[impulse.length];
        room = new double[impulse.length];
        mass = new double[impulse.length];
        perimeters = new double[impulse.length];
        for (int corner = 0; corner < cells.corners.length; corner++) {
            Vec2 next = cells.range.rest(cells.corners[MeshBoundary.nextCorner(corner)]);
            perimeters[corner / 3] += cells.range.rest(cells.corners[corner]).distanceTo(next);
        }
    }

    @Override
    public int rows() {
        return rows;
    }

    @Override
    public void fit(Substep step, double weight) {
        clearance = 0;
    }

    @Override
    public void prepare(Substep step) {
        Particles particles = cells.range.particles;
        double rescale = step.kick / kick;
        kick = step.kick;
        rows = 0;
        clearance -= step.longestMove;
        if (clearance > step.longestMove) {
            return;
        }
        clearance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < impulse.length; i++) {
            double area = cells.area(i);
            double clear = impulse[i] > 0 ? 0 : (area - WATCHED_AREA * cells.restAreas[i]) / perimeters[i];
            clearance = clear < clearance ? clear : clearance;
            if (clear <= step.longestMove) {
                double mobility = exempt.get(i) ? 0 : mobility(i);
                // A greater warm start would shake the corners sideways.
                impulse[i] = mobility > 0
                        ? Math.min(rescale * impulse[i], LEAST_AREA * cells.restAreas[i] / (mobility * step.h))
                        : 0;
                cell[rows] = i;
                room[rows] = area - LEAST_AREA * cells.restAreas[i];
                mass[rows] = 1 / mobility;
                rows += mobility > 0 ? 1 : 0;
                open(i, impulse[i] / kick, false, particles.forceX, particles.forceY);
            }
        }
    }

    @Override
    public boolean solve(Substep step, boolean forward) {
        Particles particles = cells.range.particles;
        boolean settled = true;
        for (int k = 0; k < rows; k++) {
            int row = forward ? k : rows - 1 - k;
            int i = cell[row];
            double lacking = -growth(i, particles.vx, particles.vy) - Math.max(0, room[row]) / step.h;
            double total = impulse[i] + mass[row] * lacking;
            double change = (total > 0 && total < Double.POSITIVE_INFINITY ? total : 0) - impulse[i];
            if (change != 0) {
                impulse[i] += change;
                open(i, change, true, particles.vx, particles.vy);
                settled &= Math.abs(change) <= mass[row] * step.tolerance * perimeters[i];
            }
        }
        return settled;
    }

    @Override
    public void correctPositions(Substep step) {
        Particles particles = cells.range.particles;
        for (int row = 0; row < rows; row++) {
            int i = cell[row];
            double crushed = (CRUSHED_AREA - LEAST_AREA) * cells.restAreas[i] - room[row];
            if (crushed > 0) {
                double lacking = Math.min(crushed, step.h * REOPENING_RATE * cells.restAreas[i])
                        - step.h * growth(i, particles.vx, particles.vy)
                        - growth(i, particles.shiftX, particles.shiftY);
                open(i, lacking > 0 ? mass[row] * lacking : 0, true, particles.shiftX, particles.shiftY);
            }
        }
    }

    @Override
    public void transfer(Snapshot snapshot) {
        snapshot.array(impulse);
        kick = snapshot.value(kick);
        clearance = snapshot.value(clearance);
    }

    private double mobility(int i) {
        Particles particles = cells.range.particles;
        double mobility = 0;
        for (int k = 0; k < 3; k++) {
            double dx = side(i, k, particles.x);
            double dy = side(i, k, particles.y);
            mobility += particles.inverseMass[cells.corner(i, k)]
                    * Math.max(dx * dx + dy * dy, SHORTEST_SIDE * cells.restAreas[i]);
        }
        return mobility;
    }

    /** How fast these velocities make a cell's area grow. */
    private double growth(int i, double[] vx, double[] vy) {
        Particles particles = cells.range.particles;
        double growth = 0;
        for (int k = 0; k < 3; k++) {
            growth +=
                    side(i, k, particles.x) * vy[cells.corner(i, k)] - side(i, k, particles.y) * vx[cells.corner(i, k)];
        }
        return growth;
    }

    /** Pushes each corner away from the side that faces it. */
    private void open(int i, double push, boolean perMass, double[] toX, double[] toY) {
        Particles particles = cells.range.particles;
        for (int k = 0; k < 3 && push != 0; k++) {
            int corner = cells.corner(i, k);
            double share = perMass ? push * particles.inverseMass[corner] : push;
            toX[corner] -= share * side(i, k, particles.y);
            toY[corner] += share * side(i, k, particles.x);
        }
    }

    /** One component of the side that faces a corner, counter-clockwise. */
    private double side(int i, int corner, double[] place) {
        return place[cells.corner(i, (corner + 2) % 3)] - place[cells.corner(i, (corner + 1) % 3)];
    }
}
