package app.wobble.physics.constraints;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.physics.state.Triangles;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Keeps each cell above a share of its rest area, so that a hard hit cannot turn it inside out. */
public final class AreaConstraints implements Constraint {
    /** Shares of the rest area: the limit, from where a cell is a row, and below which it is opened again. */
    private static final double LEAST_AREA = 0.3;

    private static final double WATCHED_AREA = 0.35;
    private static final double CRUSHED_AREA = 0.27;

    /** Below this share a cell is looked at in every substep. */
    private static final double NEAR_AREA = 0.4;

    /** Rest areas per second at which a crushed cell is opened. */
    private static final double REOPENING_RATE = 60;

    /** As a share of the rest area: the least squared side, so that a cell shrunk to a point has a finite mass. */
    private static final double SHORTEST_SIDE = 0.1;

    public final Triangles cells;

    /** The cells that are let go, while their piece is being untangled. */
    public final BitSet exempt = new BitSet();

    private final int piece;

    /** 1/m: over the sum of each cell's sides at rest, which bounds how fast a move can shrink it. */
    private final double[] perPerimeter;

    /** By cell, in N·s/m. */
    private final double[] impulse;

    /** By row: its cell, that cell's area above the limit, and its mass in kg/m². */
    private final int[] cell;

    private final double[] room;
    private final double[] mass;
    private int rows;

    /** The cells that are near their limit, which are measured in every substep. */
    private final int[] near;

    private int nearCount;

    /** m that the corners can still move before the other cells have to be looked at. */
    private double clearance;

    /** Seconds of force that the impulses stand for. */
    private double kick = 1;

    /** @param piece the one of their body that the cells are in */
    public AreaConstraints(Triangles cells, int piece) {
        this.piece = piece;
        this.cells = cells;
        impulse = new double[cells.count()];
        cell = new int[impulse.length];
        near = new int[impulse.length];
        room = new double[impulse.length];
        mass = new double[impulse.length];
        perPerimeter = IntStream.range(0, impulse.length)
                .mapToDouble(i -> 1 / cells.restPerimeter(i))
                .toArray();
    }

    @Override
    public int rows() {
        return rows;
    }

    /** Whether every cell is known to be well open. */
    public boolean areClear() {
        return clearance > 0 && nearCount == 0;
    }

    @Override
    public void fit(Substep step, double weight) {
        clearance = 0;
    }

    @Override
    public void prepare(Substep step) {
        double rescale = step.kick / kick;
        kick = step.kick;
        rows = 0;
        double longestMove = cells.range.longestMove(piece);
        clearance -= longestMove;
        if (!(clearance > longestMove)) {
            findNear(longestMove);
        }
        for (int k = 0; k < nearCount; k++) {
            int i = near[k];
            double area = cells.area(i);
            if (impulse[i] > 0 || (area - WATCHED_AREA * cells.restAreas[i]) * perPerimeter[i] <= longestMove) {
                addRow(i, area, rescale, step);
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
                settled &= Math.abs(change) * perPerimeter[i] <= mass[row] * step.tolerance;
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
        snapshot.array(near);
        nearCount = snapshot.value(nearCount);
        kick = snapshot.value(kick);
        clearance = snapshot.value(clearance);
    }

    private void findNear(double longestMove) {
        // No row is in use yet, so their array can hold the areas.
        cells.measure(room);
        int count = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < impulse.length; i++) {
            double clear = (room[i] - WATCHED_AREA * cells.restAreas[i]) * perPerimeter[i];
            if (clear <= longestMove || room[i] < NEAR_AREA * cells.restAreas[i] || impulse[i] > 0) {
                near[count++] = i;
            } else if (clear < least) {
                least = clear;
            }
        }
        nearCount = count;
        clearance = least;
    }

    private void addRow(int i, double area, double rescale, Substep step) {
        int a = cells.corner(i, 0);
        int b = cells.corner(i, 1);
        int c = cells.corner(i, 2);
        double rest = cells.restAreas[i];
        double mobility =
                exempt.get(i) ? 0 : mobility(a, b, c, rest) + mobility(b, c, a, rest) + mobility(c, a, b, rest);
        cell[rows] = i;
        room[rows] = area - LEAST_AREA * rest;
        mass[rows] = 1 / mobility;
        // A greater warm start would shake the corners sideways. In a large island it alone bears the load.
        double opened = step.large ? rest : LEAST_AREA * rest;
        impulse[i] = mobility > 0 && impulse[i] > 0 ? Math.min(rescale * impulse[i], opened * mass[rows] / step.h) : 0;
        rows += mobility > 0 ? 1 : 0;
        open(i, impulse[i] / kick, false, cells.range.particles.forceX, cells.range.particles.forceY);
    }

    /** Of a corner, with the side that faces it. */
    private double mobility(int corner, int from, int to, double restArea) {
        Particles particles = cells.range.particles;
        double dx = particles.x[to] - particles.x[from];
        double dy = particles.y[to] - particles.y[from];
        return particles.inverseMass[corner]
                * Numbers.clamp(dx * dx + dy * dy, SHORTEST_SIDE * restArea, Double.MAX_VALUE);
    }

    /** How fast these velocities make a cell's area grow. */
    private double growth(int i, double[] vx, double[] vy) {
        double[] x = cells.range.particles.x;
        double[] y = cells.range.particles.y;
        int a = cells.corner(i, 0);
        int b = cells.corner(i, 1);
        int c = cells.corner(i, 2);
        return (vx[b] - vx[a]) * (y[c] - y[a])
                - (vy[b] - vy[a]) * (x[c] - x[a])
                + (x[b] - x[a]) * (vy[c] - vy[a])
                - (y[b] - y[a]) * (vx[c] - vx[a]);
    }

    /** Pushes each corner away from the side that faces it. */
    private void open(int i, double push, boolean perMass, double[] toX, double[] toY) {
        Particles particles = cells.range.particles;
        for (int k = 0; k < 3 && push != 0; k++) {
            int corner = cells.corner(i, k);
            int from = cells.corner(i, (k + 1) % 3);
            int to = cells.corner(i, (k + 2) % 3);
            double share = perMass ? push * particles.inverseMass[corner] : push;
            toX[corner] -= share * (particles.y[to] - particles.y[from]);
            toY[corner] += share * (particles.x[to] - particles.x[from]);
        }
    }
}
