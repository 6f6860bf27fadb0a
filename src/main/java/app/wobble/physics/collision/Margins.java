package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.scene.frame.Frame;

/** How far each particle may travel before the search for its contacts is out of date. */
public final class Margins {
    /** In grains: the margin of a particle at rest. */
    private static final double AT_REST = 0.2;

    /** Seconds of travel that a margin covers, as long as that is within {@link #WIDEST} grains. */
    private static final double LOOK_AHEAD = 1.5 / Frame.PER_SECOND;

    private static final double WIDEST = 1.5;

    /** m. */
    public final double[] margin;

    /** m: thickness and margin together. */
    public final double[] reach;

    /** Where each particle was at the search. */
    final double[] anchorX;

    final double[] anchorY;

    /** m: the least margin of anything that can move. */
    double narrowest;

    /** Whether some margin is much wider than it would be at rest. */
    public boolean wide;

    private final Space space;

    public Margins(Space space) {
        this.space = space;
        margin = new double[space.particles.count];
        reach = new double[margin.length];
        anchorX = new double[margin.length];
        anchorY = new double[margin.length];
    }

    /** Sizes each margin by its particle's speed, and by gravity in m/s². */
    public void renew(double h, double gravity) {
        Particles particles = space.particles;
        double perSecond = 1 / h;
        narrowest = Double.POSITIVE_INFINITY;
        wide = false;
        for (Collider collider : space.colliders) {
            double fastest = 0;
            for (int i = collider.first; i < collider.end; i++) {
                margin[i] = Numbers.length(
                        particles.vx[i] + particles.shiftX[i] * perSecond,
                        particles.vy[i] + particles.shiftY[i] * perSecond);
                fastest = margin[i] > fastest ? margin[i] : fastest;
            }
            double falling = collider.asleep ? 0 : gravity / Frame.PER_SECOND;
            for (int i = collider.first; i < collider.end; i++) {
                // A blow spreads through a body, so its slow particles are soon fast too.
                margin[i] = marginFor(collider, Numbers.clamp(margin[i], fastest / 2, fastest) + falling, h);
                reach[i] = space.thickness[i] + margin[i];
            }
            if (!(collider.obstacle && collider.asleep)) {
                narrowest = Math.min(narrowest, marginFor(collider, fastest / 2 + falling, h));
            }
            wide |= fastest * LOOK_AHEAD > AT_REST * collider.grain / 4;
        }
        System.arraycopy(particles.x, 0, anchorX, 0, particles.count);
        System.arraycopy(particles.y, 0, anchorY, 0, particles.count);
    }

    private double marginFor(Collider collider, double speed, double h) {
        double widest = WIDEST * Math.max(collider.grain, space.usualGrain);
        return AT_REST * collider.grain + Math.max(Math.min(speed * LOOK_AHEAD, widest), 2.5 * h * speed);
    }
}
