package app.wobble.physics.collision;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** Which things of one island push on each other within a frame. It only watches, and only for a world's events. */
public final class Touches {
    /** In grains: things that have touched count as together until they are this far apart. */
    private static final double APART = 0.1;

    /**
     * A body and what it touches.
     *
     * @param other a later collider of the island, a {@link LiveObstacle}, or the {@code Integer} of a wall
     */
    public record Pair(Collider body, Object other) {}

    private final Space space;
    private final ContactList[] lists;

    /** The velocities from before the substep. */
    private final double[] vx;

    private final double[] vy;

    private final Map<Pair, Double> struck = new LinkedHashMap<>();

    Touches(Space space, ContactList[] lists) {
        this.space = space;
        this.lists = lists;
        vx = new double[space.particles.count];
        vy = new double[vx.length];
    }

    public void beginSubstep() {
        System.arraycopy(space.particles.vx, 0, vx, 0, vx.length);
        System.arraycopy(space.particles.vy, 0, vy, 0, vy.length);
    }

    /** Once the substep is solved. */
    public void observe() {
        visit(
                Contact::isTouching,
                (pair, contact) ->
                        struck.merge(pair, Math.max(0, contact.surfaceSpeed - contact.alongNormal(vx, vy)), Math::max));
    }

    /**
     * Ends a frame.
     *
     * @param pushed gains each pair that pushed in it, with the greatest m/s at which it closed
     * @param together gains each pair that has yet to part
     */
    public void drainTo(Map<Pair, Double> pushed, Set<Pair> together) {
        pushed.putAll(struck);
        together.addAll(struck.keySet());
        struck.clear();
        visit(
                contact -> contact.gap < APART * Math.max(space.grain[contact.p], space.grain[contact.a]),
                (pair, contact) -> together.add(pair));
    }

    private void visit(Predicate<Contact> test, BiConsumer<Pair, Contact> action) {
        for (ContactList list : lists) {
            list.forEach(contact -> {
                int low = Math.min(contact.p, contact.a);
                int high = Math.max(contact.p, contact.a);
                if (test.test(contact) && (high == space.ground || space.owner[low] != space.owner[high])) {
                    action.accept(
                            new Pair(
                                    space.colliderOf(low),
                                    high != space.ground
                                            ? space.colliderOf(high)
                                            : Objects.<Object>requireNonNullElse(contact.obstacle, contact.feature)),
                            contact);
                }
            });
        }
    }
}
