package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.physics.forces.Wiring;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Body;
import app.wobble.scene.Skin;
import app.wobble.scene.frame.Topology;
import java.util.List;
import java.util.Map;

/** The part of a running body that outlives edits: its design, and what has become of its fabric. */
public final class BodyState {
    final Fabric fabric;
    final Wiring wiring;
    final Inflation inflation = new Inflation();

    private Body design;
    private Anatomy anatomy;

    /** m from each of the newest particles' parents to where it belongs, if that is elsewhere. */
    private Map<Integer, Vec2> offsets = Map.of();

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

    /** m from its parent to where a particle that tearing has just made belongs. */
    public Vec2 offsetFromParent(int particle) {
        return offsets.getOrDefault(particle, Vec2.ZERO);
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
        regroup(particles, (a, b) -> 0.5);
    }

    /** Cuts along a stroke, and says whether the world must be laid out again. */
    public boolean cut(Particles particles, Vec2 from, Vec2 to) {
        boolean changed = new Tearing(fabric, design, wiring, particles).cut(from, to);
        if (changed) {
            Vec2 stroke = to.minus(from);
            regroup(particles, (a, b) -> stroke.cross(from.minus(a)) / stroke.cross(b.minus(a)));
        }
        return changed;
    }

    Anatomy anatomy() {
        return anatomy;
    }

    private void regroup(Particles particles, Lips.Divide divide) {
        List<Topology.Shell> before = anatomy.topology.shells();
        anatomy = new Anatomy(fabric, design);
        offsets = design.skin() == Skin.HULL
                ? new Lips(fabric, anatomy, i -> particles.position(wiring.first + i)).grow(before, divide)
                : Map.of();
        if (!offsets.isEmpty()) {
            anatomy = new Anatomy(fabric, design);
        }
    }
}
