package app.wobble.physics.collision;

import app.wobble.geometry.Vec2;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Which things of one island push on each other within a frame. It only watches, and only for a world's events. */
public final class Touches {
    /** In grains: things that have touched count as together until they are this far apart. */
    private static final double APART = 0.1;

    /**
     * A body and what it touches.
     *
     * @param other another collider, a {@link LiveObstacle}, or the {@code Integer} of a wall
     */
    public record Pair(Collider body, Object other) {}

    /**
     * How two things lie on each other: the cosines, from straight up, of the flattest push on each.
     */
    public record Support(double ofBody, double ofOther) {
        public static final Support NONE = new Support(-1, -1);

        public Support swapped() {
            return new Support(ofOther, ofBody);
        }

        public Support or(Support more) {
            return new Support(Math.max(ofBody, more.ofBody), Math.max(ofOther, more.ofOther));
        }
    }

    private final Space space;
    private final ContactList[] lists;

    /** The velocities from before the substep. */
    private final double[] vx;

    private final double[] vy;

    /** The pairs that have pushed in this frame, each with its greatest m/s; and the latest of them. */
    private final Map<Pair, double[]> struck = new LinkedHashMap<>();

    private @Nullable Pair latest;
    private double[] latestSpeed = {};

    private final Consumer<Contact> noteBlow = this::noteBlow;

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
        for (ContactList list : lists) {
            list.forEach(noteBlow);
        }
    }

    /**
     * Ends a frame.
     *
     * @param up the direction against gravity
     * @param pushed gains each pair that pushed in it, with the greatest m/s at which it closed
     * @param together gains each pair that has yet to part
     */
    public void drainTo(Vec2 up, Map<Pair, Double> pushed, Map<Pair, Support> together) {
        struck.forEach((pair, speed) -> {
            pushed.put(pair, speed[0]);
            together.put(pair, Support.NONE);
        });
        struck.clear();
        latest = null;
        for (ContactList list : lists) {
            list.forEach(contact -> {
                if (contact.gap < APART * Math.max(space.grain[contact.p], space.grain[contact.a])
                        && isBetweenTwo(contact)) {
                    double rise = (contact.p < contact.a ? 1 : -1) * (contact.nx * up.x() + contact.ny * up.y());
                    together.merge(new Pair(bodyOf(contact), otherOf(contact)), new Support(rise, -rise), Support::or);
                }
            });
        }
    }

    /** A pair's contacts mostly follow each other, which spares the search for it. */
    private void noteBlow(Contact contact) {
        if (contact.isTouching() && isBetweenTwo(contact)) {
            Collider body = bodyOf(contact);
            Object other = otherOf(contact);
            if (latest == null || latest.body != body || !latest.other.equals(other)) {
                latest = new Pair(body, other);
                latestSpeed = struck.computeIfAbsent(latest, first -> new double[1]);
            }
            latestSpeed[0] = Math.max(latestSpeed[0], contact.surfaceSpeed - contact.alongNormal(vx, vy));
        }
    }

    private boolean isBetweenTwo(Contact contact) {
        return contact.a == space.ground || space.owner[contact.p] != space.owner[contact.a];
    }

    private Collider bodyOf(Contact contact) {
        return space.colliderOf(Math.min(contact.p, contact.a));
    }

    private Object otherOf(Contact contact) {
        return contact.a != space.ground
                ? space.colliderOf(Math.max(contact.p, contact.a))
                : Objects.<Object>requireNonNullElse(contact.obstacle, contact.feature);
    }
}
