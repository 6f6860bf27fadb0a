package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Particles;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Keeps contacts from giving more speed than any collision could. The kept impulses on a light particle that is
 * wedged between heavy things can grow huge, and would fling it when it slips out.
 */
public final class SpeedLimit {
    /** A perfect bounce off the fastest thing, head on, gives three times its speed. */
    private static final double MOST_GAIN = 3;

    private final Particles particles;
    private final BitSet flung = new BitSet();

    /** m/s: room for spinning rims, and for what a resting pile passes round within itself. */
    private final double least;

    private double limit;

    public SpeedLimit(Space space) {
        particles = space.particles;
        least = Arrays.stream(space.colliders)
                .mapToDouble(collider -> collider.obstacle ? Math.abs(collider.rimSpeed) : collider.size)
                .max()
                .orElse(0);
    }

    /** Sets it from the greatest m/s before the contacts act. */
    public void set(double fastest) {
        limit = MOST_GAIN * Math.max(least, fastest);
    }

    public boolean isBrokenBy(double speed) {
        return speed > limit;
    }

    /** Stops whatever is past the limit, and returns those particles. */
    public BitSet enforce() {
        flung.clear();
        for (int i = 0; i < particles.count; i++) {
            if (!(Numbers.length(particles.vx[i], particles.vy[i]) <= limit)) {
                particles.stop(i);
                particles.shiftX[i] = 0;
                particles.shiftY[i] = 0;
                flung.set(i);
            }
        }
        return flung;
    }
}
