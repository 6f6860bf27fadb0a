package app.wobble.physics;

import app.wobble.physics.body.BodyState;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.contact.Contacts;
import app.wobble.physics.core.Particles;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Puts each particle of a new layout where it was in the old one, or where the design starts it if it is new. */
final class Handover {
    private final @Nullable Layout before;
    private final Particles particles;
    private final Map<BodyState, LiveBody> survivors = new HashMap<>();

    /** For each old particle, its new index or -1. */
    private final int[] movedTo;

    private @Nullable Map<Long, Integer> oldIndexById;

    Handover(@Nullable Layout before, Particles particles) {
        this.before = before;
        this.particles = particles;
        movedTo = new int[before == null ? 0 : before.particles.count];
        Arrays.fill(movedTo, -1);
        if (before != null) {
            Arrays.stream(before.bodies).forEach(body -> survivors.put(body.state, body));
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
            Integer from = before == null ? null : oldIndices(before).get(design.id());
            if (before != null && from != null && movedTo[from] < 0) {
                carry(before, from, first + i);
            } else {
                particles.place(first + i, design.startOrPosition(), design.velocity());
            }
        }
    }

    LiveObstacle place(Obstacle design, int first) {
        LiveObstacle old = before == null
                ? null
                : Arrays.stream(before.obstacles)
                        .filter(obstacle -> obstacle.design.id() == design.id())
                        .findFirst()
                        .orElse(null);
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

    /** A torn body is left out: a change to its structure makes it whole again, at its start. */
    private Map<Long, Integer> oldIndices(Layout old) {
        if (oldIndexById == null) {
            oldIndexById = new HashMap<>();
            for (int index = 0; index < old.bodies.length; index++) {
                List<Particle> designs = old.scene.bodies().get(index).particles();
                for (int i = 0; i < designs.size() && !old.bodies[index].state.torn(); i++) {
                    oldIndexById.putIfAbsent(designs.get(i).id(), old.bodies[index].collider.first + i);
                }
            }
        }
        return oldIndexById;
    }
}
