package app.wobble.physics.collision;

import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidBody;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The pins of one body that ride on obstacles. Each is given the velocity of the point of its obstacle that it is at. */
public final class Riders {
    private final ParticleRange range;
    private final @Nullable RigidBody rigid;

    /** Counted from the body's first particle, in rising order; and the index of the obstacle of each. */
    private final int[] pins;

    private final int[] obstacles;

    private final Pose pose = new Pose();

    Riders(Body design, ParticleRange range, @Nullable RigidBody rigid) {
        this.range = range;
        this.rigid = rigid;
        List<Particle> particles = design.particles();
        pins = IntStream.range(0, particles.size())
                .filter(i -> particles.get(i).pinnedTo() != null)
                .toArray();
        obstacles = Arrays.stream(pins)
                .map(i -> Objects.requireNonNull(particles.get(i).pinnedTo()))
                .toArray();
    }

    /** Sets their velocities for the coming move. */
    public void ride(Scenery scenery, Substep step) {
        Particles particles = range.particles;
        // A rigid body has spread its motion over all its pins, also those that stand still.
        for (int i = range.first; i < range.end() && rigid != null; i++) {
            particles.vx[i] = 0;
            particles.vy[i] = 0;
        }
        for (int k = 0; k < pins.length; k++) {
            if (k == 0 || obstacles[k] != obstacles[k - 1]) {
                pose.place(scenery.obstacle(obstacles[k]), step.elapsed, step.h);
            }
            int i = range.first + pins[k];
            double x = pose.designX(particles.x[i], particles.y[i]);
            double y = pose.designY(particles.x[i], particles.y[i]);
            particles.vx[i] = pose.velocityX(x, y);
            particles.vy[i] = pose.velocityY(x, y);
        }
        if (rigid != null) {
            rigid.followPins(step.h);
        }
    }

    /** The greatest m/s of any in the coming frame, or -1 if their obstacles stand still. */
    public double topSpeed(Scenery scenery) {
        double fastest = -1;
        for (int k = 0; k < pins.length; k++) {
            LiveObstacle obstacle = scenery.obstacle(obstacles[k]);
            if (obstacle.isUnderWay()) {
                fastest = Math.max(
                        fastest,
                        obstacle.topSpeedAt(range.position(pins[k])
                                .distanceTo(obstacle.placement().to())));
            }
        }
        return fastest;
    }

    /** Takes them along with obstacles that an edit has put elsewhere, and says whether any moved. */
    public boolean jump(Map<Integer, Placement> jumps) {
        boolean moved = false;
        for (int k = 0; k < pins.length; k++) {
            Placement jump = jumps.get(obstacles[k]);
            Vec2 was = range.position(pins[k]);
            Vec2 is = jump == null ? was : jump.apply(was);
            range.particles.x[range.first + pins[k]] = is.x();
            range.particles.y[range.first + pins[k]] = is.y();
            moved |= !is.equals(was);
        }
        return moved;
    }

    /** Takes a body that has just entered the world from its start to where its obstacles have got to. */
    public void catchUp(Scenery scenery) {
        Map<Integer, Placement> moves = new HashMap<>();
        for (int i = 0; i < range.count; i++) {
            int k = Arrays.binarySearch(pins, i);
            // What is free goes along with the first pin, and a pin to the room stays.
            if (k >= 0 || range.isFree(i) || rigid != null) {
                Vec2 place = moves.computeIfAbsent(
                                obstacles[Math.max(k, 0)],
                                index -> scenery.obstacle(index).sinceStart())
                        .apply(range.position(i));
                range.particles.x[range.first + i] = place.x();
                range.particles.y[range.first + i] = place.y();
            }
        }
    }

    /** Whether a particle of the island is one of them, on this obstacle. */
    boolean isOn(int particle, LiveObstacle obstacle, Scenery scenery) {
        int k = Arrays.binarySearch(pins, particle - range.first);
        return k >= 0 && scenery.obstacle(obstacles[k]) == obstacle;
    }
}
