package app.wobble.physics.contact;

import app.wobble.physics.space.Space;

/** What knows how to treat any one contact. All tiers of all lists share it. */
final class Toolkit {
    final Space space;
    final Gauge gauge;
    final ContactSolver solver;
    final Bounces bounces;

    /** By particle, for the {@link Balls} of every zone. */
    final int[] ballMarks;

    /** @param gravity m/s² */
    Toolkit(Space space, Gauge gauge, double h, double gravity) {
        this.space = space;
        this.gauge = gauge;
        solver = new ContactSolver(space, h);
        bounces = new Bounces(space, h, gravity);
        ballMarks = new int[space.particles.count];
    }
}
