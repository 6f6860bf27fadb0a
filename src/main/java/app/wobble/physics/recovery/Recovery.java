package app.wobble.physics.recovery;

import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.collision.Collider;
import app.wobble.physics.forces.Force;
import app.wobble.physics.forces.Springs;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import java.util.Arrays;
import java.util.List;

/** What brings one body back from where its springs cannot: out of a tangle, and in from beyond a wall. */
public final class Recovery {
    /** A body stands up if squashing it flat takes this many times its weight. */
    private static final double STANDING = 4;

    private final Collider collider;
    private final Untangling[] untanglings;
    private final WallDepenetration walls;
    private final Springs springs;
    private final Force[] forces;
    private final boolean solid;

    public Recovery(
            Collider collider,
            Untangling[] untanglings,
            List<int[]> pieces,
            Springs springs,
            Force[] forces,
            boolean solid) {
        this.solid = solid;
        this.collider = collider;
        this.untanglings = untanglings;
        this.springs = springs;
        this.forces = forces;
        walls = new WallDepenetration(collider.range, pieces, collider.grain);
    }

    /**
     * Decides, once a frame, what to do in it.
     *
     * @param weight N
     */
    public void review(Bounds bounds, double weight, Substep step) {
        walls.review(bounds, step.settings.walls());
        boolean firm =
                (collider.material.stiffness() + collider.material.pressure()) * collider.size > STANDING * weight;
        // Steering would fight a solid's dents. Its cells turn themselves back from all but a mirror image.
        boolean plastic = solid && collider.material.yieldStrain() != null;
        boolean steered = false;
        for (Untangling untangling : untanglings) {
            steered |= untangling.review((firm || collider.hasSticks) && !plastic, springs.lengths.dented);
        }
        if (steered || collider.untangling) {
            // Steering squeezes the springs, the cells and the gas, and that energy would come from nowhere.
            for (Force force : forces) {
                force.relax();
            }
        }
        collider.untangling = steered;
    }

    /** Whether it has any shifts to add in this frame. */
    public boolean isBusy() {
        return collider.untangling || walls.isBusy();
    }

    /** Adds its shifts to the coming move. */
    public void steer(double h) {
        walls.push(h);
        for (int k = 0; collider.untangling && k < untanglings.length; k++) {
            untanglings[k].steer(h);
        }
    }

    public void transfer(Snapshot snapshot) {
        Arrays.stream(untanglings).forEach(untangling -> untangling.transfer(snapshot));
    }
}
