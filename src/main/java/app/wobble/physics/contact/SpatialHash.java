package app.wobble.physics.contact;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.physics.core.Particles;
import java.util.Arrays;

/** Finds the particles whose reach overlaps a box. Each is filed under every square of a grid that it reaches. */
final class SpatialHash {
    /** Added to the bucket number for each row. Near squares then lie near in memory. */
    private static final int ROW_STRIDE = 181;

    /** A particle that reaches more squares than this is simply tried against every box. */
    private static final int MOST_SQUARES = 64;

    private final Particles particles;
    private final double[] reach;
    private final int count;
    private final int[] bucketEnd;
    private final int[] lastAsked;
    private final IntList oversized = new IntList();
    private int[] entries = new int[0];
    private int question;
    private double perMetre;

    /** Holds the first {@code count} particles. */
    SpatialHash(Particles particles, double[] reach, int count) {
        this.particles = particles;
        this.reach = reach;
        this.count = count;
        bucketEnd = new int[Integer.highestOneBit(Math.max(16, count)) * 4];
        lastAsked = new int[count];
    }

    void refile() {
        double total = 0;
        for (int i = 0; i < count; i++) {
            total += reach[i];
        }
        perMetre = count / (3 * total);
        Arrays.fill(bucketEnd, 0);
        Arrays.fill(lastAsked, 0);
        question = 0;
        oversized.clear();
        file(false);
        int filed = 0;
        for (int bucket = 0; bucket < bucketEnd.length; bucket++) {
            int size = bucketEnd[bucket];
            bucketEnd[bucket] = filed;
            filed += size;
        }
        if (entries.length < filed) {
            entries = new int[2 * filed];
        }
        file(true);
    }

    /** Replaces the list's content with the particles whose reach overlaps the box, each once. */
    void find(double left, double bottom, double right, double top, IntList found) {
        found.clear();
        question++;
        if (!(squares(right - left, top - bottom) < count)) {
            for (int i = 0; i < count; i++) {
                offer(i, left, bottom, right, top, found);
            }
            return;
        }
        for (int i = 0; i < oversized.size(); i++) {
            offer(oversized.get(i), left, bottom, right, top, found);
        }
        for (long row = square(bottom), lastRow = square(top); row <= lastRow; row++) {
            for (long column = square(left), lastColumn = square(right); column <= lastColumn; column++) {
                int bucket = bucket(column, row);
                for (int entry = bucket == 0 ? 0 : bucketEnd[bucket - 1]; entry < bucketEnd[bucket]; entry++) {
                    offer(entries[entry], left, bottom, right, top, found);
                }
            }
        }
    }

    private void offer(int i, double left, double bottom, double right, double top, IntList found) {
        if (lastAsked[i] != question) {
            lastAsked[i] = question;
            double x = particles.x[i];
            double y = particles.y[i];
            if (x + reach[i] >= left && x - reach[i] <= right && y + reach[i] >= bottom && y - reach[i] <= top) {
                found.add(i);
            }
        }
    }

    /** Counts each bucket's entries, or with {@code store} writes them. */
    private void file(boolean store) {
        for (int i = 0; i < count; i++) {
            if (!(squares(2 * reach[i], 2 * reach[i]) <= MOST_SQUARES)) {
                if (store) {
                    oversized.add(i);
                }
                continue;
            }
            long lastRow = square(particles.y[i] + reach[i]);
            long lastColumn = square(particles.x[i] + reach[i]);
            for (long row = square(particles.y[i] - reach[i]); row <= lastRow; row++) {
                for (long column = square(particles.x[i] - reach[i]); column <= lastColumn; column++) {
                    int entry = bucketEnd[bucket(column, row)]++;
                    if (store) {
                        entries[entry] = i;
                    }
                }
            }
        }
    }

    private double squares(double width, double height) {
        return (width * perMetre + 2) * (height * perMetre + 2);
    }

    private long square(double coordinate) {
        return (long) Math.floor(Numbers.clamp(coordinate * perMetre, -1e14, 1e14));
    }

    private int bucket(long column, long row) {
        return (int) (column + ROW_STRIDE * row) & (bucketEnd.length - 1);
    }
}
