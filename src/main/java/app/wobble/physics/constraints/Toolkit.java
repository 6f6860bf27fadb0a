package app.wobble.physics.constraints;

import app.wobble.physics.collision.Space;

/** What knows how to treat any one contact. All tiers of all lists share it. */
public final class Toolkit {
    public final Space space;
    final NarrowPhase gauge;
    public final ContactSolver solver;
    public final Bounces bounces;

    /** By particle, for the {@link Balls} of every zone. */
    final int[] ballMarks;

    /** @param gravity m/s² */
    public Toolkit(Space space, NarrowPhase gauge, double h, double gravity) {
        this.space = space;
        this.gauge = gauge;
        solver = new ContactSolver(space, h);
        bounces = new Bounces(space, h, gravity);
        ballMarks = new int[space.particles.count];
    }
}
