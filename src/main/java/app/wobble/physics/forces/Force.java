package app.wobble.physics.forces;

import app.wobble.physics.state.ForceLedger;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Material;
import app.wobble.scene.frame.ForceKind;
import org.jspecify.annotations.Nullable;

/** One law of force, as a batch over the particles of a body, of its links or of the hand. */
public interface Force {
    /** Adds its newtons to the particles. Every force sees the same positions, so their order cannot matter. */
    void apply(Substep step);

    /** For one that comes from outside a body: applies it, and enters it in the body's ledger if one is kept. */
    default void apply(Substep step, @Nullable ForceLedger ledger) {
        if (ledger != null) {
            ledger.beginForce();
        }
        apply(step);
        if (ledger != null) {
            ledger.endForce(kind(), step);
        }
    }

    /** What it then counts as. */
    default ForceKind kind() {
        return ForceKind.APPLIED;
    }

    /** Whether {@link #apply} has nothing to do in the coming frame. */
    default boolean isIdle() {
        return false;
    }

    /** Takes a material's numbers in place. */
    default void tune(Material material) {}

    /** Has what it was just tuned to act at once, as a drive asks, where an edit would take hold little by little. */
    default void takeHold() {}

    /** The substeps a second at which it is stable. */
    default double neededRate() {
        return 0;
    }

    /** Makes itself stable at the step that the island was given, which may be longer than it needs. */
    default void fit(Substep step) {}

    /** Whether that made it softer than was asked. */
    default boolean isSoftened() {
        return false;
    }

    /** For one that replaces another: starts from no more than about so many joules. */
    default void startFrom(double joules) {}

    /** Lets go of what it stores, and takes hold again in a while. */
    default void relax() {}

    /** The cost of a substep in springs, beyond that of the body's particles and bonds. */
    default long work() {
        return 0;
    }

    /** Joules stored. */
    default double energy() {
        return 0;
    }

    /** Passes each field that changes through a snapshot. One that is made anew for each frame has none. */
    default void transfer(Snapshot snapshot) {}
}
