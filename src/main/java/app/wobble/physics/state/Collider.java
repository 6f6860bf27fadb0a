package app.wobble.physics.state;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A body or an obstacle, as collisions and sleep see it. */
public final class Collider {
    /** Its particles run from {@code first} up to {@code end}. */
    public final int first;

    public final int end;
    public final boolean obstacle;
    public final List<Patch> patches;

    /** Colliders of one group pass through each other. */
    public @Nullable String group;

    public boolean selfCollide;

    /** Whether it is being steered out of a tangle. Its skin then passes through itself, or it would lock the fold. */
    public boolean untangling;

    /** Whether its separate pieces collide with each other. */
    public boolean torn;

    /** Whether a motor moves it: a muscle, a spin or a sway. */
    public boolean driven;

    /** Whether nothing holds its particles together, so that each zone can take its own through a substep. */
    public boolean loose;

    public boolean grabbed;

    public boolean tears;

    /** m/s at which a spinning circle's rim slides, counter-clockwise. */
    public double rimSpeed;

    public double bounce;

    /** 1/s. */
    public double damping;

    /** m: the size of its finest detail, which sets every tolerance so that no scale is special. */
    public double grain;

    /** m: its rough overall size; infinite for an obstacle. */
    public double size = Double.POSITIVE_INFINITY;

    /** Whether it is left unstepped. A still obstacle always is. */
    public boolean asleep;

    /** Whether something pushed on it in the latest substep. */
    public boolean touching;

    public Collider(int first, int end, boolean obstacle, List<Patch> patches) {
        this.first = first;
        this.end = end;
        this.obstacle = obstacle;
        this.patches = List.copyOf(patches);
    }
}
