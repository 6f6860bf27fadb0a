package app.wobble.physics.constraints;

import app.wobble.physics.collision.ContactList;
import app.wobble.physics.collision.Pace;
import app.wobble.physics.state.Particles;
import java.util.Arrays;
import java.util.BitSet;

/** The contacts between balls that touch or nearly do, sorted into batches within which no two share a ball. */
final class BallBatches implements Tier {
    /** A ball touches about six others, each in another batch. Any more are solved singly. */
    static final int MOST = 8;

    /** In thicknesses: a gap up to the first is batched even at rest, and one past the second never. */
    private static final double NARROW = 0.01;

    private static final double WIDE = 0.3;

    /** Seconds. A gap that would take longer to close is rarely in play, and costs less singly. */
    private static final double SOON = 0.01;

    /** Floats serve for lengths in m, masses in kg and friction from the inverse of this up to it. */
    private static final double WIDEST_SCALE = 1e7;

    private final Toolkit tools;
    private final Balls balls;
    private final BallBatch[] batches = new BallBatch[MOST];
    private ContactList list = new ContactList();
    private int used;

    /** m that things may soon close. */
    private double closing;

    private boolean bouncing;

    BallBatches(Toolkit tools) {
        this.tools = tools;
        balls = new Balls(tools.space.particles, tools.ballMarks);
        Arrays.setAll(batches, batch -> new BallBatch(batch, balls, tools.solver.h));
    }

    boolean isEmpty() {
        return used == 0;
    }

    /** Empties it, to take contacts from this list among things that move at up to this many m/s. */
    void begin(ContactList found, double fastest) {
        list = found;
        closing = SOON * fastest;
        used = 0;
        balls.clear();
    }

    /** Takes a contact between two balls if it suits, and says whether it did. */
    boolean offer(int position) {
        int p = list.p[position];
        int a = list.a[position];
        int batch = balls.freeBatch(p, a);
        Particles particles = tools.space.particles;
        double thickness = tools.space.thickness[p] + tools.space.thickness[a];
        double dx = particles.x[p] - particles.x[a];
        double dy = particles.y[p] - particles.y[a];
        double near = thickness + Math.min(NARROW * thickness + closing, WIDE * thickness);
        if (batch >= MOST || dx * dx + dy * dy >= near * near) {
            return false;
        }
        double mass = 1 / (particles.inverseMass[p] + particles.inverseMass[a]);
        double friction = NarrowPhase.friction(particles, p, a);
        if (list.encounter[position] != null || !(fitsFloat(thickness) && fitsFloat(mass) && friction < WIDEST_SCALE)) {
            return false;
        }
        if (batch == used) {
            batches[used++].count = 0;
        }
        batches[batch].add(list, position, thickness, mass, friction);
        return true;
    }

    @Override
    public void measure(Pace pace) {
        if (used > 0) {
            double[] place = scratch().place;
            balls.copyPlaces(place);
            for (int batch = 0; batch < used; batch++) {
                batches[batch].measure(place);
            }
        }
    }

    @Override
    public void recall() {
        if (used > 0) {
            BallScratch scratch = scratch();
            balls.clearMotion(scratch.motion);
            for (int batch = 0; batch < used; batch++) {
                batches[batch].recall(scratch);
            }
            balls.addMotion(scratch.motion, tools.bounces.pressed);
            bouncing = true;
        }
    }

    /** Their bounces wait for the first pass of solving, which gathers their speeds anyway. */
    @Override
    public boolean bounce() {
        return false;
    }

    /** The pass forward must come next, on the same thread: only that hands the velocities back. */
    @Override
    public void solveBackward() {
        if (used > 0) {
            BallScratch scratch = scratch();
            balls.copyMotion(scratch.motion);
            for (int batch = used - 1; batch >= 0; batch--) {
                if (bouncing) {
                    batches[batch].bounceAndSolve(scratch, tools.bounces);
                } else {
                    batches[batch].solve(scratch);
                }
            }
            bouncing = false;
        }
    }

    /** The first batch has just been solved. */
    @Override
    public void solveForward() {
        if (used > 0) {
            BallScratch scratch = scratch();
            for (int batch = 1; batch < used; batch++) {
                batches[batch].solve(scratch);
            }
            balls.returnMotion(scratch.motion);
        }
    }

    @Override
    public void separate(double longest) {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].separate(scratch(), tools.solver, longest);
        }
    }

    @Override
    public void record() {
        // None of them is part of an encounter.
    }

    @Override
    public void writeBack() {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].writeBack(list);
        }
    }

    @Override
    public void markTouching() {
        for (int batch = 0; batch < used && !balls.areAllTouching(tools.space); batch++) {
            batches[batch].markTouching(tools.space);
        }
    }

    @Override
    public void forgetImpulses(BitSet of) {
        for (int batch = 0; batch < used; batch++) {
            batches[batch].forgetImpulses(of);
        }
    }

    private BallScratch scratch() {
        return BallScratch.ofThisThread(balls.count);
    }

    private static boolean fitsFloat(double value) {
        return value > 1 / WIDEST_SCALE && value < WIDEST_SCALE;
    }
}
