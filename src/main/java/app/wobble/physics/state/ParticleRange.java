package app.wobble.physics.state;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Range;
import org.jspecify.annotations.Nullable;

/** Where a body's particles are: a run of indices in the arrays of its island. The body itself counts from 0. */
public final class ParticleRange {
    public final int count;
    public Particles particles;
    public int first;

    /** How many times as tall the rest shape is now, and as much narrower. */
    public double stretch = 1;

    /** m: the longest move that any of them is expected to make in the coming substep. */
    public double longestMove;

    /** The same for each piece, if it is torn into several. */
    public double @Nullable [] pieceMoves;

    public Scratch scratch = new Scratch();

    /** The state of the rigid body that carries them, if one does. */
    @Nullable
    ParticleRange carrier;

    /** In arrays of its own, until it joins an island. */
    public ParticleRange(int count) {
        this.count = count;
        particles = new Particles(count);
    }

    public double longestMove(int piece) {
        return pieceMoves == null ? longestMove : pieceMoves[piece];
    }

    public int end() {
        return first + count;
    }

    public Vec2 position(int particle) {
        return particles.position(first + particle);
    }

    public Vec2 rest(int particle) {
        return new Vec2(particles.restX[first + particle], particles.restY[first + particle]);
    }

    /** m in the rest shape as it is stretched now, by index into the island. */
    public double stretchedX(int i) {
        return particles.restX[i] / stretch;
    }

    public double stretchedY(int i) {
        return particles.restY[i] * stretch;
    }

    public double distance(int a, int b) {
        return particles.distance(first + a, first + b);
    }

    public boolean isFree(int particle) {
        return particles.inverseMass[first + particle] > 0;
    }

    /** Adds the same m/s to some particles' velocities, and the same metres to their coming move. */
    public void nudge(int[] members, Vec2 velocity, Vec2 shift) {
        if (carrier != null) {
            carrier.nudge(0, velocity, shift);
        }
        for (int i : members) {
            nudge(i, velocity, shift);
        }
    }

    /** Adds the forces that give each particle the same m/s². */
    public void accelerate(double x, double y) {
        for (int i = first; i < end(); i++) {
            particles.forceX[i] += particles.mass[i] * Range.ANY.clamp(x);
            particles.forceY[i] += particles.mass[i] * Range.ANY.clamp(y);
        }
    }

    /** Of one of the island's arrays over these particles, by their mass. */
    public double mean(double[] values) {
        double total = 0;
        double sum = 0;
        for (int i = first; i < end(); i++) {
            total += particles.mass[i];
            sum += particles.mass[i] * (values[i] - values[first]);
        }
        return values[first] + sum / total;
    }

    public void moveTo(Particles island, int start) {
        island.copy(particles, first, start, count);
        particles = island;
        first = start;
    }

    public void transfer(Snapshot snapshot) {
        particles = snapshot.reference(particles);
        first = snapshot.value(first);
        stretch = snapshot.value(stretch);
    }

    private void nudge(int i, Vec2 velocity, Vec2 shift) {
        particles.vx[first + i] += velocity.x();
        particles.vy[first + i] += velocity.y();
        particles.shiftX[first + i] += shift.x();
        particles.shiftY[first + i] += shift.y();
    }
}
