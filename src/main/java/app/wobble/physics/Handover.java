package app.wobble.physics;

import app.wobble.physics.body.BodyState;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.collision.Contacts;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Puts each particle of a new layout where it was in the old one, or where the design starts it if it is new. */
final class Handover {
    private final @Nullable Layout before;
    private final Particles particles;
    private final Map<BodyState, LiveBody> survivors = new HashMap<>();
    private final Map<Long, Queue<LiveObstacle>> unclaimedObstacles = new HashMap<>();

    /** For each old particle, its new index or -1. */
    private final int[] movedTo;

    /** The states that the new layout runs. */
    private final List<BodyState> states;

    private @Nullable Map<Long, Queue<Integer>> unclaimedParticles;

    Handover(@Nullable Layout before, Particles particles, List<BodyState> states) {
        this.before = before;
        this.states = states;
        this.particles = particles;
        movedTo = new int[before == null ? 0 : before.particles.count];
        Arrays.fill(movedTo, -1);
        if (before != null) {
            Arrays.stream(before.bodies).forEach(body -> survivors.put(body.state, body));
            for (LiveObstacle obstacle : before.obstacles) {
                offer(unclaimedObstacles, obstacle.design.id(), obstacle);
            }
            movedTo[movedTo.length - 1] = particles.count - 1;
        }
    }

    void place(BodyState state, int first) {
        LiveBody old = survivors.get(state);
        if (before != null && old != null) {
            int had = old.collider.end - old.collider.first;
            for (int i = 0; i < state.count(); i++) {
                if (i < had) {
                    carry(before, old.collider.first + i, first + i);
                } else {
                    particles.copyMotion(first + i, particles, first + state.parent(i));
                    particles.x[first + i] += state.offsetFromParent(i).x();
                    particles.y[first + i] += state.offsetFromParent(i).y();
                }
            }
            return;
        }
        List<Particle> designs = state.design().particles();
        for (int i = 0; i < designs.size(); i++) {
            Particle design = designs.get(i);
            Integer from = before == null ? null : claim(unclaimedParticles(before), design.id());
            if (before != null && from != null) {
                carry(before, from, first + i);
            } else {
                particles.place(first + i, design.startOrPosition(), design.velocity());
            }
        }
    }

    LiveObstacle place(Obstacle design, int first) {
        LiveObstacle old = claim(unclaimedObstacles, design.id());
        if (old != null && old.design.shape().equals(design.shape())) {
            for (int i = old.collider.first; i < old.collider.end; i++) {
                movedTo[i] = first + i - old.collider.first;
            }
        }
        return new LiveObstacle(design, particles, first, old);
    }

    void finish(Contacts contacts) {
        if (before != null) {
            contacts.inherit(before.contacts, movedTo);
        }
    }

    private void carry(Layout old, int from, int to) {
        particles.copyMotion(to, old.particles, from);
        movedTo[from] = to;
    }

    /**
     * The old indices of the particles whose bodies were rebuilt. A torn body is left out: a change to its structure
     * makes it whole again, at its start.
     */
    private Map<Long, Queue<Integer>> unclaimedParticles(Layout old) {
        if (unclaimedParticles == null) {
            unclaimedParticles = new HashMap<>();
            Set<BodyState> kept = new HashSet<>(states);
            for (int index = 0; index < old.bodies.length; index++) {
                LiveBody body = old.bodies[index];
                List<Particle> designs = old.scene.bodies().get(index).particles();
                if (!kept.contains(body.state) && !body.state.torn()) {
                    for (int i = 0; i < designs.size(); i++) {
                        offer(unclaimedParticles, designs.get(i).id(), body.collider.first + i);
                    }
                }
            }
        }
        return unclaimedParticles;
    }

    /** Things that a program made from one another share an id, so they queue up and are matched in their order. */
    private static <T> void offer(Map<Long, Queue<T>> unclaimed, long id, T thing) {
        unclaimed.computeIfAbsent(id, first -> new ArrayDeque<>(1)).add(thing);
    }

    private static <T> @Nullable T claim(Map<Long, Queue<T>> unclaimed, long id) {
        Queue<T> namesakes = unclaimed.get(id);
        return namesakes == null ? null : namesakes.poll();
    }
}
