package app.wobble.physics.forces;

import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.Particles;
import app.wobble.threads.Scheduler;
import java.util.Arrays;

/**
 * The all-pairs springs of some clusters, laid out for vector instructions. The clusters' particles lie side by side,
 * the largest cluster first. Row {@code r} holds the spring from each particle to the one {@code r + 1} further on in
 * its cluster, counting round the end, so that no row needs a gather. The numbers are floats, measured from a particle
 * of each cluster and scaled to its size, so they are as exact anywhere and at any scale.
 */
final class PairBlock {
    /** A block is shared among threads in parts of at least this many springs. */
    static final int LEAST_SPRINGS_PER_PART = 30_000;

    /** The unit of time, which is about a substep. */
    private static final double SECONDS = 1e-3;

    /** It keeps fourth powers finite. */
    private static final double FURTHEST = 1e8;

    /** Each part has forces of its own to add up. */
    private static final int MOST_PARTS = 16;

    private static final double[] NONE = {};

    /** Where each cluster's particles begin, and last their count. */
    final int[] starts;

    /** By row and then by particle, in each cluster's units. A row ends before the clusters that are too small for it. */
    final float[][] length;

    final float[][] stiffness;
    final float[][] dashpot;
    final float[][] allowance;

    /** By particle: the share of the allowance that applies in this substep; and whether there is any. */
    final float[] allowed;

    boolean easing;

    final float[] x;
    final float[] y;
    final float[] vx;
    final float[] vy;

    private final Springs[] clusters;
    private final PairRows[] parts;

    /** By cluster: the allowance that its rows hold, and its units in m and N/m. */
    private final double[][] loadedAllowances;

    private final double[] metres;
    private final double[] stiffest;

    private PairBlock(Springs[] clusters) {
        this.clusters = clusters;
        starts = new int[clusters.length + 1];
        for (int k = 0; k < clusters.length; k++) {
            starts[k + 1] = starts[k] + clusters[k].pairedParticles;
        }
        length = rows();
        stiffness = rows();
        dashpot = rows();
        allowance = rows();
        allowed = new float[starts[clusters.length]];
        x = new float[allowed.length];
        y = new float[allowed.length];
        vx = new float[allowed.length];
        vy = new float[allowed.length];
        loadedAllowances = new double[clusters.length][];
        metres = new double[clusters.length];
        stiffest = new double[clusters.length];
        int rows = length.length;
        long springs =
                Arrays.stream(clusters).mapToLong(cluster -> cluster.pairs).sum();
        parts = new PairRows[Math.min(MOST_PARTS, Scheduler.partsFor(springs, LEAST_SPRINGS_PER_PART))];
        Arrays.setAll(parts, part -> new PairRows(this, part * rows / parts.length, (part + 1) * rows / parts.length));
    }

    /** A block with the present constants of these clusters. If they are in one already, that is used again. */
    static PairBlock of(Springs[] clusters) {
        PairBlock before = clusters[0].block;
        PairBlock block = before != null
                        && Arrays.equals(before.clusters, clusters)
                        && Arrays.stream(clusters).allMatch(cluster -> cluster.block == before)
                ? before
                : new PairBlock(clusters);
        for (int k = 0; k < clusters.length; k++) {
            if (block != before || clusters[k].refitted) {
                block.load(k);
            }
        }
        return block;
    }

    /** Has its clusters leave their all-pairs springs to it. */
    void claim() {
        Arrays.stream(clusters).forEach(cluster -> cluster.block = this);
    }

    /** Adds its springs' forces to the particles. */
    void pull(Scheduler scheduler) {
        easing = false;
        for (int k = 0; k < clusters.length; k++) {
            ease(k);
            narrow(k);
        }
        scheduler.run(parts.length, parts, (all, part) -> all[part].pull());
        for (int part = 1; part < parts.length; part++) {
            parts[0].add(parts[part]);
        }
        for (int k = 0; k < clusters.length; k++) {
            widen(k, parts[0].forceX, parts[0].forceY);
        }
    }

    private float[][] rows() {
        float[][] rows = new float[clusters[0].pairedParticles / 2][];
        for (int row = 0, within = clusters.length; row < rows.length; row++) {
            while (clusters[within - 1].pairedParticles / 2 <= row) {
                within--;
            }
            rows[row] = new float[starts[within]];
        }
        return rows;
    }

    private void load(int k) {
        Springs cluster = clusters[k];
        double longest = 0;
        double greatest = 0;
        for (int i = 0; i < cluster.pairs; i++) {
            longest = cluster.bonds.length[i] > longest ? cluster.bonds.length[i] : longest;
            greatest = cluster.stiffness[i] > greatest ? cluster.stiffness[i] : greatest;
        }
        metres[k] = longest > 0 ? longest : 1;
        stiffest[k] = greatest > 0 ? greatest : 1;
        loadedAllowances[k] = NONE;
        spread(k, cluster.bonds.length, 1 / metres[k], length);
        spread(k, cluster.stiffness, 1 / stiffest[k], stiffness);
        spread(k, cluster.dashpot, 1 / (stiffest[k] * SECONDS), dashpot);
    }

    private void ease(int k) {
        Stiffening stiffening = clusters[k].stiffening;
        float share = (float) stiffening.shareAllowed();
        if (share != allowed[starts[k]]) {
            Arrays.fill(allowed, starts[k], starts[k + 1], share);
        }
        if (share > 0 && loadedAllowances[k] != stiffening.allowance()) {
            loadedAllowances[k] = stiffening.allowance();
            spread(k, stiffening.allowance(), 1 / metres[k], allowance);
        }
        easing |= share > 0;
    }

    private void spread(int k, double[] values, double scale, float[][] rows) {
        Bonds bonds = clusters[k].bonds;
        int size = clusters[k].pairedParticles;
        for (int i = 0; i < clusters[k].pairs; i++) {
            int low = starts[k] + Math.min(bonds.a[i], bonds.b[i]);
            int gap = Math.abs(bonds.a[i] - bonds.b[i]);
            if (2 * gap <= size) {
                rows[gap - 1][low] = (float) (values[i] * scale);
            } else {
                rows[size - gap - 1][low + gap] = (float) (values[i] * scale);
            }
        }
    }

    private void narrow(int k) {
        Particles particles = clusters[k].range.particles;
        int first = clusters[k].range.first;
        double perMetre = 1 / metres[k];
        double perSpeed = SECONDS * perMetre;
        double originX = particles.x[first];
        double originY = particles.y[first];
        double originVx = particles.vx[first];
        double originVy = particles.vy[first];
        for (int at = starts[k], end = starts[k + 1], offset = first - at; at < end; at++) {
            x[at] = bounded((particles.x[at + offset] - originX) * perMetre);
            y[at] = bounded((particles.y[at + offset] - originY) * perMetre);
            vx[at] = bounded((particles.vx[at + offset] - originVx) * perSpeed);
            vy[at] = bounded((particles.vy[at + offset] - originVy) * perSpeed);
        }
    }

    /** What rounding left of the forces' sum is taken out, so that momentum is kept. */
    private void widen(int k, float[] forceX, float[] forceY) {
        Particles particles = clusters[k].range.particles;
        int start = starts[k];
        int end = starts[k + 1];
        double sumX = 0;
        double sumY = 0;
        for (int at = start; at < end; at++) {
            sumX += forceX[at];
            sumY += forceY[at];
        }
        double meanX = sumX / (end - start);
        double meanY = sumY / (end - start);
        double newtons = stiffest[k] * metres[k];
        for (int at = start, offset = clusters[k].range.first - start; at < end; at++) {
            particles.forceX[at + offset] += (forceX[at] - meanX) * newtons;
            particles.forceY[at + offset] += (forceY[at] - meanY) * newtons;
        }
    }

    private static float bounded(double value) {
        return (float) (Math.abs(value) <= FURTHEST ? value : Math.copySign(FURTHEST, value));
    }
}
