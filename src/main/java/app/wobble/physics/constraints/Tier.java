package app.wobble.physics.constraints;

import app.wobble.physics.collision.Pace;
import java.util.BitSet;

/** Some contacts of one list, held in the form that suits them best. A substep calls these methods in their order. */
interface Tier {
    void measure(Pace pace);

    /** Applies the impulses of the substep before. */
    void recall();

    /** Bounces what is about to hit, and says whether anything was. */
    boolean bounce();

    /** One pass over the velocities. Each needs its mirror image: one-way passes amplify waves until a heap erupts. */
    void solveBackward();

    void solveForward();

    /** Mends overlap, after a move of at most {@code longest} metres. */
    void separate(double longest);

    /** Tells each encounter of the pushes in it. */
    void record();

    /** Brings the list up to date. */
    void writeBack();

    /** Marks the colliders that something pushed on. */
    void markTouching();

    /** Has the contacts of these particles forget their impulses. */
    void forgetImpulses(BitSet of);
}
