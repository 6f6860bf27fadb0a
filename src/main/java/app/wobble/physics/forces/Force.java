package app.wobble.physics.forces;

import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Material;

/** One law of force, as a batch over the particles of a body, of its links or of the hand. */
public interface Force {
    /** Adds its newtons to the particles. Every force sees the same positions, so their order cannot matter. */
    void apply(Substep step);

    /** Takes a material's numbers in place. */
    default void tune(Material material) {}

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

    /** Joules stored. */
    default double energy() {
        return 0;
    }

    /** Passes each field that changes through a snapshot. */
    void transfer(Snapshot snapshot);
}
