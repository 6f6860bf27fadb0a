package app.wobble.physics.collision;

import app.wobble.physics.state.Snapshot;

/**
 * Follows one hit between whole bodies, for two rules that are no laws of physics. An elastic body would rebound like a
 * superball whatever its particles' restitution, so it may part no faster than its bounce allows. And springs can be
 * squeezed to nothing, as real jelly cannot, so a slam bottoms out before the two pass through each other.
 */
final class Rebound {
    /** 1/s: a squashed body may always rise at this rate times its squash, so that it regains its shape. */
    private static final double RISING_RATE = 12;

    /** A body is rising once its squash is down to this share. At the bottom, one that turns seems to rise and fall. */
    private static final double RISEN = 0.8;

    /** Seconds without a push, and in all, after which a hit is over. */
    private static final double LONGEST_PAUSE = 0.03;

    private static final double LONGEST_HIT = 1;

    /** Sizes per second: a slower approach is mere bobbing. */
    private static final double LEAST_HIT = 2;

    /** A hit faster than this many spans per second bottoms out once it has closed this share of the span. */
    private static final double SLAM = 20;

    private static final double DEEPEST_SQUASH = 0.3;

    /** m/s at which the hit came in, or 0 between hits. */
    private double approach;

    /** m by which the two have closed since then: now, and at the most. */
    private double squash;

    private double deepest;
    private double age;
    private double pause;
    private boolean rising;

    boolean isUnderWay() {
        return approach > 0;
    }

    boolean isHit(double size) {
        return approach > LEAST_HIT * size;
    }

    boolean bottomsOut(double span, double parting, double h) {
        return approach > SLAM * span && parting < 0 && squash - h * parting > DEEPEST_SQUASH * span;
    }

    /**
     * The m/s by which the two part faster than the hit allows, or minus infinity if they do not.
     *
     * @param closing m/s at which they closed before this substep's push
     * @param struck whether a part of that push is new
     */
    double excess(double parting, double closing, boolean struck, double bounce, double h, double leastSpeed) {
        if (approach == 0) {
            if (!struck || closing < leastSpeed || parting > closing) {
                return Double.NEGATIVE_INFINITY;
            }
            squash = 0;
            deepest = 0;
            age = 0;
            rising = false;
        }
        approach = rising ? approach : Math.max(approach, closing);
        squash = Math.max(0, squash - h * parting);
        double excess = parting - Math.max(bounce * approach, RISING_RATE * squash);
        approach = rising && parting < -leastSpeed ? 0 : approach;
        deepest = Math.max(deepest, squash);
        rising |= parting > 0 && squash <= RISEN * deepest;
        return excess > 0 ? excess : Double.NEGATIVE_INFINITY;
    }

    void age(double h, boolean pushed) {
        pause = pushed ? 0 : pause + h;
        age += h;
        approach = pause > LONGEST_PAUSE || age > LONGEST_HIT ? 0 : approach;
    }

    void transfer(Snapshot snapshot) {
        approach = snapshot.value(approach);
        squash = snapshot.value(squash);
        deepest = snapshot.value(deepest);
        age = snapshot.value(age);
        pause = snapshot.value(pause);
        rising = snapshot.value(rising);
    }
}
