package app.wobble.physics.body;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.collision.Collider;
import app.wobble.physics.constraints.AreaConstraints;
import app.wobble.physics.constraints.Constraint;
import app.wobble.physics.forces.Damping;
import app.wobble.physics.forces.Force;
import app.wobble.physics.forces.Grab;
import app.wobble.physics.forces.Inflation;
import app.wobble.physics.forces.Pressure;
import app.wobble.physics.fracture.Anatomy;
import app.wobble.physics.fracture.Fabric;
import app.wobble.physics.recovery.Recovery;
import app.wobble.physics.recovery.Untanglings;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.physics.state.Triangles;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A running body, with the forces and constraints that act within it. New numbers are written in place. A change of its
 * structure makes a new one, as {@link Rebuilding} does.
 */
public final class LiveBody {
    /** kg. Masses are held to this range so that ratios of them stay finite. */
    private static final double LIGHTEST = 1e-30;

    private static final double HEAVIEST = 1e30;

    public final ParticleRange range;
    public final Collider collider;
    public final Wiring wiring;
    public final Force[] forces;
    public final Constraint[] constraints;

    public final Recovery recovery;
    public final Stillness stillness;

    /** kg. */
    public final double mass;

    /** The box around its particles between frames, and the m/s of the fastest of them. */
    public final Bounds bounds = new Bounds();

    public double speed;

    /** Seconds by which its velocities are behind its positions. */
    public double lag;

    public boolean asleep;

    /** Whether it was tuned, moved or grabbed since its island last looked. */
    public boolean changed = true;

    final Fabric fabric;
    final Anatomy anatomy;
    final Inflation inflation;

    private final Damping damping;
    private Body design;
    private @Nullable Grab grab;

    /** @param range its particles, which must already be where the body is */
    LiveBody(Body design, Fabric fabric, Anatomy anatomy, Inflation inflation, ParticleRange range) {
        this.design = design;
        this.fabric = fabric;
        this.anatomy = anatomy;
        this.inflation = inflation;
        this.range = range;
        describeParticles();
        mass = Arrays.stream(range.particles.mass).sum();
        collider = new Collider(
                design, range, anatomy.topology, anatomy.pieceOf, fabric.springs, fabric.sticks, fabric.torn);
        wiring = new Wiring(
                range,
                fabric.springs,
                fabric.sticks,
                fabric.pairFactor,
                design.cells().isEmpty());
        wiring.sticks.locate();
        Pressure pressure = new Pressure(anatomy.sealed ? collider.patches : new Patch[0], inflation);
        Map<Integer, AreaConstraints> areas = new TreeMap<>();
        anatomy.cellsByPiece()
                .forEach((piece, cells) -> areas.put(piece, new AreaConstraints(new Triangles(range, cells))));

        // Each force and constraint of a body is registered here.
        forces = new Force[] {wiring.springs, pressure};
        List<Constraint> held = new ArrayList<>(areas.values());
        held.add(wiring.sticks);
        constraints = held.stream().filter(constraint -> !constraint.isEmpty()).toArray(Constraint[]::new);

        damping = new Damping(range, fabric.tables(), collider.patches);
        recovery = new Recovery(
                collider,
                Untanglings.of(design, fabric, anatomy, range, areas),
                anatomy.pieces,
                wiring.springs,
                pressure);
        stillness = new Stillness(collider);
        retune();
        measure();
    }

    public Body design() {
        return design;
    }

    public Topology topology() {
        return anatomy.topology;
    }

    public @Nullable Grab grab() {
        return grab;
    }

    /** The particles that are joined to this one, itself included. */
    public int[] pieceAround(int particle) {
        return anatomy.pieces.get(anatomy.pieceOf[particle]);
    }

    public void hold(@Nullable Grab hand) {
        changed |= hand != grab;
        grab = hand;
        collider.grabbed = hand != null;
    }

    /** Takes note that it was put somewhere else, or that an obstacle was put on it. */
    public void displace() {
        collider.placed = true;
        changed = true;
        measure();
    }

    /** Seconds from its velocities to the middle of a frame's first substep. What rests on something has no such lag. */
    public double openingKick(double h) {
        return collider.touching ? h : lag + h / 2;
    }

    /** Ends a frame: turns the velocities from before the last substep into the lead. A blow says nothing of what comes next. */
    public void levelVelocities(double h, int substeps) {
        double share = collider.touching ? 0 : h / 2 / (substeps == 1 ? openingKick(h) : h);
        Particles particles = range.particles;
        for (int i = range.first; i < range.end(); i++) {
            particles.level(i, share);
        }
        lag = h / 2;
    }

    public void applyForces(Substep step) {
        for (Force force : forces) {
            force.apply(step);
        }
        if (grab != null) {
            grab.apply(step);
        }
    }

    /** Fits its rigid motions, for damping and for its body pairs. */
    public void fitMotions(Substep step) {
        damping.fit(collider.material.damping(), step.h);
        collider.fitMotions();
    }

    /** Damps its wobble, and hands its particles the impulses of its body pairs. */
    public void applyMotions() {
        damping.apply();
        collider.applyMotions();
    }

    /** The strain of being untangled is not the material's own, and leaves no mark. */
    public void wear() {
        if (!collider.untangling) {
            wiring.wear();
        }
    }

    /** Brings {@link #bounds} and {@link #speed} up to date. */
    public void measure() {
        Particles particles = range.particles;
        double fastest = 0;
        bounds.clear();
        for (int i = range.first; i < range.end(); i++) {
            bounds.include(particles.x[i], particles.y[i], particles.thickness[i]);
            double squared = particles.vx[i] * particles.vx[i] + particles.vy[i] * particles.vy[i];
            fastest = squared > fastest ? squared : fastest;
        }
        speed = Math.sqrt(fastest);
    }

    /** @param softLinks whether the links that start at it were softened */
    BodyFrame frame(boolean softLinks) {
        Particles particles = range.particles;
        double[] positions = new double[2 * range.count];
        double[] velocities = new double[positions.length];
        for (int i = 0, at = range.first; i < positions.length; i += 2, at++) {
            positions[i] = particles.x[at];
            positions[i + 1] = particles.y[at];
            velocities[i] = particles.vx[at] + particles.leadX[at];
            velocities[i + 1] = particles.vy[at] + particles.leadY[at];
        }
        boolean softened = softLinks || Arrays.stream(forces).anyMatch(Force::isSoftened);
        return new BodyFrame(design, anatomy.topology, positions, velocities, wiring.restLengths(), asleep, softened);
    }

    /** Takes over a design that differs in its looks, its material or the numbers of its springs. */
    void tune(Body edit) {
        boolean same =
                design.material().equals(edit.material()) && design.springs().equals(edit.springs());
        design = edit;
        if (!same) {
            retune();
        }
    }

    void retune() {
        Material material = design.material();
        collider.material = material;
        wiring.list(design.springs(), material);
        for (Force force : forces) {
            force.tune(material);
        }
        for (int i = 0; i < range.count; i++) {
            Double own = design.particles().get(fabric.origin(i)).bounce();
            range.particles.bounce[range.first + i] = own == null ? material.bounce() : own;
        }
        changed = true;
    }

    /** Its island's particles must have been restored first. */
    void transfer(Snapshot snapshot) {
        design = snapshot.reference(design);
        grab = snapshot.nullable(grab);
        changed = snapshot.value(changed);
        lag = snapshot.value(lag);
        asleep = snapshot.value(asleep);
        wiring.transfer(snapshot);
        collider.transfer(snapshot);
        recovery.transfer(snapshot);
        stillness.transfer(snapshot);
        Stream.concat(Arrays.stream(forces), Stream.ofNullable(grab)).forEach(force -> force.transfer(snapshot));
        Arrays.stream(constraints).forEach(constraint -> constraint.transfer(snapshot));
        if (snapshot.isRestoring()) {
            measure();
        }
    }

    private void describeParticles() {
        Particles particles = range.particles;
        for (int i = 0; i < range.count; i++) {
            Particle particle = design.particles().get(fabric.origin(i));
            boolean pinned = particle.pinned() && i < design.particles().size();
            particles.restX[i] = fabric.rest(i).x();
            particles.restY[i] = fabric.rest(i).y();
            particles.mass[i] = Numbers.clamp(particle.mass() * fabric.massShare(i), LIGHTEST, HEAVIEST);
            particles.inverseMass[i] = pinned ? 0 : 1 / particles.mass[i];
            particles.radius[i] = particle.radius();
            if (pinned) {
                particles.stop(i);
            }
        }
    }
}
