package app.wobble.physics.collision;

import app.wobble.physics.state.Particles;
import java.util.Arrays;

/** Slides pieces that lie beyond a wall back in as wholes. Pushing each particle would squeeze them into a leap. */
final class Homing {
    /** 1/s, times the depth beyond the wall. It outruns what the contacts mend, so they have nothing to add. */
    private static final double RATE = 5;

    /** Grains per second, on top of that. */
    private static final double GRAIN_RATE = 12;

    private final Space space;

    /** For each piece, by its first particle: the m/s at which it slides. */
    private final double[] speedX;

    private final double[] speedY;
    private boolean busy;

    Homing(Space space) {
        this.space = space;
        speedX = new double[space.particles.count];
        speedY = new double[space.particles.count];
    }

    /** Once a frame. */
    void review(ContactList[] fixed) {
        if (busy) {
            Arrays.fill(speedX, 0);
            Arrays.fill(speedY, 0);
        }
        busy = false;
        for (ContactList list : fixed) {
            for (int i = 0; i < list.count; i++) {
                review(list.p[i], list.kind[i] - Contact.WALL);
            }
        }
        for (int i = 0; busy && i < space.ground; i++) {
            if (space.particles.inverseMass[i] == 0) {
                speedX[space.particles.piece[i]] = 0;
                speedY[space.particles.piece[i]] = 0;
            }
        }
    }

    private void review(int p, int wall) {
        double depth = wall < 0 ? 0 : -space.room.gap(p, wall);
        if (depth > space.grain[p]) {
            double[] speeds = wall < 2 ? speedX : speedY;
            int piece = space.particles.piece[p];
            double speed = Math.max(Math.abs(speeds[piece]), RATE * depth + GRAIN_RATE * space.grain[p]);
            speeds[piece] = wall % 2 == 0 ? speed : -speed;
            busy = true;
        }
    }

    void push(double h) {
        Particles particles = space.particles;
        for (int i = 0; busy && i < space.ground; i++) {
            if (!space.colliderOf(i).asleep) {
                particles.shiftX[i] += h * speedX[particles.piece[i]];
                particles.shiftY[i] += h * speedY[particles.piece[i]];
            }
        }
    }
}
