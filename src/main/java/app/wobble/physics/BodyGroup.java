package app.wobble.physics;

import app.wobble.physics.body.LiveBody;
import app.wobble.physics.forces.SpringRuns;
import app.wobble.physics.forces.Wiring;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scheduler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One large body, or some small ones in a row whose springs are pulled together. */
final class BodyGroup {
    /** Work, counted in springs, below which a batch is not worth a thread. */
    private static final int LEAST_BATCH = 4000;

    final LiveBody[] bodies;
    private final @Nullable SpringRuns runs;

    private BodyGroup(LiveBody[] bodies) {
        this.bodies = bodies;
        SpringRuns sorted = new SpringRuns(
                Arrays.stream(bodies).map(body -> body.wiring).toArray(Wiring[]::new),
                bodies[0].collider.first,
                bodies[bodies.length - 1].collider.end);
        runs = sorted.isEmpty() ? null : sorted;
    }

    /**
     * The groups in batches, each of which one thread steps. If a body is so large that it shares out its own work, all
     * go in one batch, which leaves it the threads.
     */
    static BodyGroup[][] inBatches(LiveBody[] bodies) {
        long work = Arrays.stream(bodies)
                .mapToLong(body -> body.state.count() + (long) body.wiring.size())
                .sum();
        boolean shared = Arrays.stream(bodies).anyMatch(body -> body.wiring.isShared());
        int count = shared ? 1 : Math.min(Scheduler.partsFor(work, LEAST_BATCH), Scheduler.partsFor(bodies.length, 1));
        return IntStream.range(0, count)
                .mapToObj(batch -> groups(bodies, batch * bodies.length / count, (batch + 1) * bodies.length / count))
                .toArray(BodyGroup[][]::new);
    }

    /** Adds the forces of the springs of the bodies that are awake. */
    void pull(Particles particles, Scheduler scheduler) {
        if (runs != null && isAllAwake()) {
            runs.pull(particles, scheduler);
            return;
        }
        for (LiveBody body : bodies) {
            if (!body.collider.asleep) {
                body.wiring.pull(particles, scheduler);
            }
        }
    }

    private boolean isAllAwake() {
        for (LiveBody body : bodies) {
            if (body.collider.asleep) {
                return false;
            }
        }
        return true;
    }

    private static BodyGroup[] groups(LiveBody[] bodies, int from, int end) {
        List<BodyGroup> groups = new ArrayList<>();
        for (int first = from, next = from + 1; first < end; next++) {
            if (next == end || bodies[next].collider.end - bodies[first].collider.first > SpringRuns.WIDTH) {
                groups.add(new BodyGroup(Arrays.copyOfRange(bodies, first, next)));
                first = next;
            }
        }
        return groups.toArray(BodyGroup[]::new);
    }
}
