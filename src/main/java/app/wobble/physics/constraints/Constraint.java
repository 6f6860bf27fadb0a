package app.wobble.physics.constraints;

import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Material;

/**
 * One kind of constraint, as a batch of rows over the particles of a body, of its links, or of a list of contacts. A row
 * corrects velocities with an impulse, so that the coming move obeys it.
 */
public interface Constraint {
    /** Measures its rows where the particles are, and adds the last substep's impulses as forces: a warm start. */
    void prepare(Substep step);

    /** Whether it can never have a row, and so is left out. */
    default boolean isEmpty() {
        return false;
    }

    /** How many rows {@link #solve} has to visit in this substep. */
    int rows();

    /** One Gauss-Seidel sweep. Says whether it changed no velocity by more than the step's tolerance. */
    boolean solve(Substep step, boolean forward);

    /** Adds shifts that mend what has gone wrong already. They give no speed. */
    default void correctPositions(Substep step) {}

    /** One sweep that makes a change of velocities obey it. Only what is rigid passes a blow on like this. */
    default void transmit(double[] changeX, double[] changeY, boolean forward) {}

    /** Takes a material's numbers in place. */
    default void tune(Material material) {}

    /** Has what it was just tuned to act at once, as a drive asks. */
    default void takeHold() {}

    /** Joules stored, if it gives way like a spring. */
    default double energy() {
        return 0;
    }

    /** For sticks: writes the N of the latest substep for each, by its bond, from an index on. A pull is positive. */
    default void readTensions(float[] into, int first) {}

    /** For one that replaces another: starts from no more than about so many joules. */
    default void startFrom(double joules) {}

    /** The substeps a second at which it is accurate under a weight in newtons. It is stable at any rate. */
    default double wantedRate(double weight) {
        return 0;
    }

    /** Fits itself to the step that the island was given, and to new numbers. */
    default void fit(Substep step, double weight) {}

    /** Passes each field that changes through a snapshot. */
    void transfer(Snapshot snapshot);
}
