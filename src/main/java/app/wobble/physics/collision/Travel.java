package app.wobble.physics.collision;

import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.Arrays;

/**
 * Surveys the coming move, to tell which candidates are in range and whether the broad phase still holds. It goes by
 * runs of particles, mostly whole bodies or their fragments, so that a commotion in one place does not make work everywhere. All is in metres.
 */
final class Travel {
    /** A run reaches this many of its longest move, plus this many grains. Two are in range if their reaches meet. */
    private static final double REACH_IN_MOVES = 1.3;

    private static final double REACH_IN_GRAINS = 0.005;

    /** The run that each particle is in. */
    final int[] runOf;

    /** By run: its longest move in the latest survey, and its reach. */
    final double[] longest;

    final double[] reach;

    /** By run: how far it can have gone since the broad phase. */
    final double[] odometer;

    /** By run: its odometer plus its reach. */
    final double[] horizon;

    private final Space space;
    private final Margins margins;

    /** The number of each partition's first run. */
    private final int[] firstRuns;

    /** By partition: whether the surveyed move leaves some margin, and whether another like it would. */
    private final boolean[] pastMargin;

    private final boolean[] nearMargin;

    private double h;

    Travel(Space space, Margins margins) {
        this.space = space;
        this.margins = margins;
        runOf = new int[space.particles.count];
        firstRuns = new int[space.partitions.count()];
        int count = 0;
        for (int partition = 0; partition < firstRuns.length; partition++) {
            firstRuns[partition] = count;
            int[] runs = space.partitions.runs(partition);
            for (int k = 0; k < runs.length; k += 2) {
                Collider collider = space.colliderOf(runs[k]);
                for (int i = runs[k]; i < runs[k + 1]; i++) {
                    runOf[i] = count + collider.fragmentOf(i);
                }
                count += collider.fragments;
            }
        }
        longest = new double[count];
        reach = new double[count];
        odometer = new double[count];
        horizon = new double[count];
        pastMargin = new boolean[firstRuns.length];
        nearMargin = new boolean[firstRuns.length];
    }

    void survey(Substep step) {
        h = step.h;
        step.scheduler.run(firstRuns.length, this, Travel::surveyPartition);
    }

    boolean isPastMargin() {
        return any(pastMargin);
    }

    boolean isNearMargin() {
        return any(nearMargin);
    }

    /** The gap up to which a candidate between these particles is a contact. */
    double range(int p, int a) {
        return reach[runOf[p]] + reach[runOf[a]];
    }

    /**
     * Sets the reaches for a move like the surveyed one, with what gravity adds to it. In a small island, which is solved to the
     * end, a blow can run through all of it within a substep, so there every run expects the longest move of any.
     */
    void expect(Substep step) {
        double overall = 0;
        for (double move : longest) {
            overall = move > overall ? move : overall;
        }
        step.longestMove = overall;
        double least = REACH_IN_MOVES * step.gravity * step.h * step.h + REACH_IN_GRAINS * space.usualGrain;
        boolean local = step.large || space.hasManyParticles();
        for (int run = 0; run < reach.length; run++) {
            reach[run] = REACH_IN_MOVES * (local ? longest[run] : overall) + least;
            horizon[run] = odometer[run] + reach[run];
        }
        for (Collider collider : space.colliders) {
            ParticleRange range = collider.range;
            range.longestMove = local && range.count > 0 ? longest[runOf[range.first]] : overall;
            for (int k = 0; range.pieceMoves != null && k < collider.fragments; k++) {
                range.pieceMoves[k] =
                        local ? longest[runOf[range.first] - collider.fragmentOf(range.first) + k] : overall;
            }
        }
    }

    /** Whether the surveyed move could close a gap that is out of range. */
    boolean isPastReach() {
        boolean past = false;
        for (int run = 0; run < reach.length; run++) {
            past |= longest[run] > reach[run];
        }
        return past;
    }

    /** The surveyed move is made. */
    void advance() {
        for (int run = 0; run < odometer.length; run++) {
            odometer[run] += longest[run];
        }
    }

    void resetOdometers() {
        Arrays.fill(odometer, 0);
        System.arraycopy(reach, 0, horizon, 0, reach.length);
        Arrays.fill(nearMargin, false);
    }

    void transfer(Snapshot snapshot) {
        snapshot.array(odometer);
    }

    private void surveyPartition(int partition) {
        int[] runs = space.partitions.runs(partition);
        boolean near = false;
        boolean past = false;
        for (int k = 0, run = firstRuns[partition]; k < runs.length; k += 2) {
            double[] narrowest = margins.narrowest[space.owner[runs[k]]];
            if (narrowest.length == 1) {
                longest[run] = longestMove(runs[k], runs[k + 1]);
            } else {
                surveyFragments(space.colliderOf(runs[k]), run);
            }
            boolean doubtful = false;
            for (int fragment = 0; fragment < narrowest.length; fragment++, run++) {
                doubtful |= !(odometer[run] + 2 * longest[run] <= narrowest[fragment]);
            }
            if (!past && doubtful && leavesMargin(runs[k], runs[k + 1], 2)) {
                near = true;
                past = leavesMargin(runs[k], runs[k + 1], 1);
            }
        }
        nearMargin[partition] = near;
        pastMargin[partition] = past;
    }

    private void surveyFragments(Collider collider, int firstRun) {
        Particles particles = space.particles;
        Arrays.fill(longest, firstRun, firstRun + collider.fragments, 0);
        for (int i = collider.range.first; i < collider.range.end(); i++) {
            double moveX = h * particles.vx[i] + particles.shiftX[i];
            double moveY = h * particles.vy[i] + particles.shiftY[i];
            double squared = moveX * moveX + moveY * moveY;
            if (!(squared <= longest[runOf[i]])) {
                longest[runOf[i]] = Double.isNaN(squared) ? Double.POSITIVE_INFINITY : squared;
            }
        }
        for (int run = firstRun; run < firstRun + collider.fragments; run++) {
            longest[run] = Math.sqrt(longest[run]);
        }
    }

    /** It compares the upper bits, which needs no branch: those of a square sort as it does, with NaN last. */
    private double longestMove(int first, int end) {
        Particles particles = space.particles;
        int greatest = 0;
        for (int i = first; i < end; i++) {
            double moveX = h * particles.vx[i] + particles.shiftX[i];
            double moveY = h * particles.vy[i] + particles.shiftY[i];
            greatest =
                    Math.max(greatest, (int) (Double.doubleToRawLongBits(moveX * moveX + moveY * moveY) << 1 >>> 33));
        }
        // The lower half of the bits is rounded up.
        double move = greatest == 0 ? 0 : Math.sqrt(Double.longBitsToDouble((greatest + 1L) << 32));
        return move < Double.POSITIVE_INFINITY ? move : Double.POSITIVE_INFINITY;
    }

    private boolean leavesMargin(int first, int end, int moves) {
        Particles particles = space.particles;
        for (int i = first; i < end; i++) {
            double dx = particles.x[i] - margins.anchorX[i] + moves * (h * particles.vx[i] + particles.shiftX[i]);
            double dy = particles.y[i] - margins.anchorY[i] + moves * (h * particles.vy[i] + particles.shiftY[i]);
            if (dx * dx + dy * dy > margins.margin[i] * margins.margin[i]) {
                return true;
            }
        }
        return false;
    }

    private static boolean any(boolean[] flags) {
        boolean any = false;
        for (boolean flag : flags) {
            any |= flag;
        }
        return any;
    }
}
