package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.physics.core.Particles;
import app.wobble.scene.Body;
import app.wobble.scene.frame.Topology;

/** The part of a running body that outlives edits: its design, and what has become of its fabric. */
public final class BodyState {
    final Fabric fabric;
    final Wiring wiring;
    final Inflation inflation = new Inflation();

    private Body design;
    private Anatomy anatomy;

    public BodyState(Body design) {
        this.design = design;
        fabric = new Fabric(design);
        wiring = new Wiring(fabric.springs, fabric.sticks);
        anatomy = new Anatomy(fabric, design);
    }

    /** This state with the edited design's numbers, or a new one if the structure changed. */
    public BodyState edited(Body edit) {
        if (!Fabric.sameStructure(design, edit)) {
            return new BodyState(edit);
        }
        design = edit;
        return this;
    }

    public Body design() {
        return design;
    }

    public int count() {
        return fabric.count();
    }

    public boolean torn() {
        return fabric.torn;
    }

    /** The particle that one made by tearing was split from. */
    public int parent(int particle) {
        return fabric.parent(particle);
    }

    public Topology topology() {
        return anatomy.topology;
    }

    /** The particles that are joined to this one, itself included. */
    public int[] pieceAround(int particle) {
        return anatomy.pieces.get(anatomy.pieceOf[particle]);
    }

    /** Breaks what is overstretched. The world must then be laid out again. */
    public void snap(Particles particles) {
        new Tearing(fabric, design, wiring, particles).snap();
        anatomy = new Anatomy(fabric, design);
    }

    /** Cuts along a stroke, and says whether the world must be laid out again. */
    public boolean cut(Particles particles, Vec2 from, Vec2 to) {
        boolean changed = new Tearing(fabric, design, wiring, particles).cut(from, to);
        if (changed) {
            anatomy = new Anatomy(fabric, design);
        }
        return changed;
    }

    Anatomy anatomy() {
        return anatomy;
    }
}
