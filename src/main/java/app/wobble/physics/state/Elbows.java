package app.wobble.physics.state;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The particles that have exactly two listed bonds, in order along their chains, and how far each is bent. */
public final class Elbows {
    public final int count;

    /** Three particles for each: the one before, itself and the one after. */
    public final int[] particles;

    /** Where each run of them begins, and last their count. Within a run, only those up to two apart share a particle. */
    public final int[] runs;

    /** m: the mean rest length of its two bonds. */
    public final double[] length;

    private final ParticleRange range;

    /** Radians by which the chain turns there in the rest shape. */
    private final double[] restTurn;

    public Elbows(ParticleRange range, List<Bonds> tables) {
        this.range = range;
        int[] degree = new int[range.count];
        int[] neighbours = new int[2 * range.count];
        double[] lengths = new double[range.count];
        for (Bonds bonds : tables) {
            for (int i = 0; i < 2 * bonds.count; i++) {
                if (bonds.origin[i / 2] >= 0) {
                    int end = i % 2 == 0 ? bonds.a[i / 2] : bonds.b[i / 2];
                    neighbours[2 * end + degree[end]++ % 2] = bonds.a[i / 2] + bonds.b[i / 2] - end;
                    lengths[end] += bonds.length[i / 2] / 2;
                }
            }
        }
        BitSet left = new BitSet();
        for (int i = 0; i < range.count; i++) {
            left.set(i, degree[i] == 2 && neighbours[2 * i] != neighbours[2 * i + 1] && lengths[i] > 0);
        }
        IntList triples = new IntList();
        IntList starts = new IntList();
        // Open chains are walked from an end. What remains then is rings.
        for (int side = 0; side < neighbours.length; side++) {
            if (left.get(side / 2) && !left.get(neighbours[side])) {
                walk(neighbours[side], side / 2, neighbours, left, triples, starts);
            }
        }
        for (int i = left.nextSetBit(0); i >= 0; i = left.nextSetBit(i)) {
            walk(neighbours[2 * i], i, neighbours, left, triples, starts);
        }
        particles = triples.toArray();
        count = particles.length / 3;
        starts.add(count);
        runs = starts.toArray();
        length = IntStream.range(0, count)
                .mapToDouble(k -> lengths[particles[3 * k + 1]])
                .toArray();
        restTurn = IntStream.range(0, count).mapToDouble(k -> restTurn(k, 1)).toArray();
    }

    /** The two outer particles of each, which bending ties together even across a pin. */
    public int[] spans() {
        return IntStream.range(0, particles.length)
                .filter(i -> i % 3 != 1)
                .map(i -> particles[i])
                .toArray();
    }

    /** Radians from the rest shape's angle. */
    public double bend(int elbow) {
        return Numbers.unwrapped(
                turn(elbow, range.particles.x, range.particles.y, 1)
                        - (range.stretch == 1 ? restTurn[elbow] : restTurn(elbow, range.stretch)),
                0);
    }

    private double restTurn(int elbow, double stretch) {
        return turn(elbow, range.particles.restX, range.particles.restY, stretch);
    }

    private double turn(int elbow, double[] x, double[] y, double stretch) {
        int a = range.first + particles[3 * elbow];
        int b = range.first + particles[3 * elbow + 1];
        int c = range.first + particles[3 * elbow + 2];
        return PortableMath.atan2(
                (x[b] - x[a]) * (y[c] - y[b]) - (y[b] - y[a]) * (x[c] - x[b]),
                (x[b] - x[a]) * (x[c] - x[b]) / (stretch * stretch)
                        + (y[b] - y[a]) * (y[c] - y[b]) * (stretch * stretch));
    }

    private static void walk(int from, int first, int[] neighbours, BitSet left, IntList triples, IntList starts) {
        int start = triples.size() / 3;
        starts.add(start);
        int before = from;
        int at = first;
        while (left.get(at)) {
            left.clear(at);
            int after = neighbours[2 * at] + neighbours[2 * at + 1] - before;
            triples.add(before, at);
            triples.add(after);
            before = at;
            at = after;
        }
        int end = triples.size() / 3;
        if ((at == first || at == from) && end - start > 3) {
            // Its last two share particles with its first.
            starts.add(end - 2);
        }
    }
}
