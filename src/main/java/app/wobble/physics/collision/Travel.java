package app.wobble.physics.collision;

import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.stream.Stream;

/**
 * Surveys the coming move, to tell which candidates are in range and whether the broad phase still holds. It goes by
 * partition, so that a commotion in one place does not make work everywhere.
 */
final class Travel {
    /** A contact is in range if its gap is within this many of the longest move, plus this many grains. */
    private static final double RANGE_IN_MOVES = 2.4;

    private static final double RANGE_IN_GRAINS = 0.01;

    /** One for each partition, and last one for the whole island. */
    final Pace[] paces;

    final Pace overall;
    private final Space space;
    private final Margins margins;
    private double h;

    /** How fast some particles move. All is in metres. */
    static final class Pace {
        /** How far any two of them can have closed since the broad phase. */
        double odometer;

        /** The gap up to which a candidate becomes a contact. */
        double range;

        /** The longest move in the latest survey. */
        double longest;

        /** Whether that move leaves some margin, and whether another like it would. */
        boolean pastMargin;

        boolean nearMargin;
    }

    Travel(Space space, Margins margins) {
        this.space = space;
        this.margins = margins;
        paces = Stream.generate(Pace::new).limit(space.partitions.count() + 1L).toArray(Pace[]::new);
        overall = paces[paces.length - 1];
    }

    void survey(Substep step) {
        h = step.h;
        step.scheduler.run(paces.length - 1, this, Travel::surveyPartition);
        overall.longest = 0;
        overall.pastMargin = false;
        overall.nearMargin = false;
        for (Pace pace : paces) {
            overall.longest = Math.max(overall.longest, pace.longest);
            overall.pastMargin |= pace.pastMargin;
            overall.nearMargin |= pace.nearMargin;
        }
    }

    /** Sets the ranges for a move like the surveyed one, with what gravity adds to it. */
    void expect(Substep step) {
        for (Pace pace : paces) {
            pace.range = RANGE_IN_MOVES * (pace.longest + step.gravity * step.h * step.h)
                    + RANGE_IN_GRAINS * space.usualGrain;
        }
        step.longestMove = overall.longest;
    }

    /** Whether the surveyed move could close a gap that is out of range. */
    boolean isPastRange() {
        boolean past = false;
        for (Pace pace : paces) {
            past |= 2 * pace.longest > pace.range;
        }
        return past;
    }

    /** The surveyed move is made. */
    void advance() {
        for (Pace pace : paces) {
            pace.odometer += 2 * pace.longest;
        }
    }

    void resetOdometers() {
        for (Pace pace : paces) {
            pace.odometer = 0;
            pace.nearMargin = false;
        }
    }

    void transfer(Snapshot snapshot) {
        for (Pace pace : paces) {
            pace.odometer = snapshot.value(pace.odometer);
        }
    }

    private void surveyPartition(int partition) {
        Particles particles = space.particles;
        int[] runs = space.partitions.runs(partition);
        double longest = 0;
        for (int run = 0; run < runs.length; run += 2) {
            for (int i = runs[run], end = runs[run + 1]; i < end; i++) {
                double moveX = h * particles.vx[i] + particles.shiftX[i];
                double moveY = h * particles.vy[i] + particles.shiftY[i];
                if (!(moveX * moveX + moveY * moveY <= longest)) {
                    longest = Double.isNaN(moveX + moveY) ? Double.POSITIVE_INFINITY : moveX * moveX + moveY * moveY;
                }
            }
        }
        Pace pace = paces[partition];
        pace.longest = Math.sqrt(longest);
        pace.nearMargin = !(pace.odometer / 2 + 2 * pace.longest <= margins.narrowest) && leavesMargin(runs, 2);
        pace.pastMargin = pace.nearMargin && leavesMargin(runs, 1);
    }

    private boolean leavesMargin(int[] runs, int moves) {
        Particles particles = space.particles;
        for (int run = 0; run < runs.length; run += 2) {
            for (int i = runs[run], end = runs[run + 1]; i < end; i++) {
                double dx = particles.x[i] - margins.anchorX[i] + moves * (h * particles.vx[i] + particles.shiftX[i]);
                double dy = particles.y[i] - margins.anchorY[i] + moves * (h * particles.vy[i] + particles.shiftY[i]);
                if (dx * dx + dy * dy > margins.margin[i] * margins.margin[i]) {
                    return true;
                }
            }
        }
        return false;
    }
}
