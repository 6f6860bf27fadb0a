package app.wobble.physics.body;

import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.collision.Collider;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.constraints.AreaConstraints;
import app.wobble.physics.constraints.Bending;
import app.wobble.physics.constraints.Constraint;
import app.wobble.physics.constraints.LeastLengths;
import app.wobble.physics.forces.Damping;
import app.wobble.physics.forces.Elasticity;
import app.wobble.physics.forces.Force;
import app.wobble.physics.forces.Grab;
import app.wobble.physics.forces.Inflation;
import app.wobble.physics.forces.Pressure;
import app.wobble.physics.fracture.Anatomy;
import app.wobble.physics.fracture.Fabric;
import app.wobble.physics.fracture.SolidWear;
import app.wobble.physics.recovery.Recovery;
import app.wobble.physics.recovery.Untanglings;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.Elbows;
import app.wobble.physics.state.FittedOrientation;
import app.wobble.physics.state.Orientation;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RigidBody;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Stretch;
import app.wobble.physics.state.Substep;
import app.wobble.physics.state.Triangles;
import app.wobble.physics.zones.Visit;
import app.wobble.physics.zones.Zones;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A running body, with the forces and constraints that act within it. New numbers are written in place. A change of its
 * structure makes a new one, as {@link Rebuilding} does.
 */
public final class LiveBody {
    public final ParticleRange range;
    public final Collider collider;
    public final Wiring wiring;
    public final Force[] forces;
    public final Constraint[] constraints;

    public final Orientation orientation;
    public final Recovery recovery;
    public final Stillness stillness;
    public final Steering steering = new Steering(this);
    public final Measuring measuring = new Measuring(this);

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

    /** Whether it was just made at its start, and has yet to be put on the obstacles that it rides. */
    boolean entering;

    final Fabric fabric;
    final Anatomy anatomy;
    final Inflation inflation;

    /** These are present for a solid. */
    final @Nullable Elasticity elasticity;

    final @Nullable SolidWear solidWear;

    private final Damping damping;

    private Body design;

    /** The design's numbers as drives have set them for the coming frame. It has no particles. */
    private Body numbers;

    private BodyDrives drives = BodyDrives.NONE;
    private Stretch stretch = Stretch.NONE;
    private Exposure exposure = Exposure.NONE;
    private @Nullable Grab grab;

    /** @param range its particles, which must already be where the body is */
    LiveBody(Body design, Fabric fabric, Anatomy anatomy, Inflation inflation, ParticleRange range) {
        this.design = design;
        numbers = design.emptied();
        this.fabric = fabric;
        this.anatomy = anatomy;
        this.inflation = inflation;
        this.range = range;
        fabric.describe(design, range.particles);
        mass = PortableStreams.sum(Arrays.stream(range.particles.mass));
        RigidBody rigid = design.rigid() == null || range.count == 0 ? null : new RigidBody(range, design.rigid());
        orientation = rigid != null ? rigid : new FittedOrientation(range, anatomy.mainPiece(range));
        orientation.begin();
        // A rigid body's bonds are only drawn.
        Bonds springs = rigid == null ? fabric.springs : new Bonds(0);
        Bonds sticks = rigid == null ? fabric.sticks : new Bonds(0);
        collider = new Collider(design, range, anatomy.topology, anatomy.pieceOf, springs, sticks, fabric.torn, rigid);
        wiring = new Wiring(
                range, springs, sticks, fabric.pairFactor, design.cells().isEmpty());
        wiring.sticks.locate();

        elasticity = fabric.isSolid()
                ? new Elasticity(fabric.elements(range), () -> wiring.springs.stiffening.leastEnergy)
                : null;
        solidWear = elasticity == null ? null : new SolidWear(elasticity);
        Elbows elbows = new Elbows(range, design.material().bending() > 0 ? List.of(springs, sticks) : List.of());
        Map<Integer, AreaConstraints> areas = new TreeMap<>();
        if (rigid == null) {
            anatomy.cellsByPiece()
                    .forEach((piece, cells) ->
                            areas.put(piece, new AreaConstraints(new Triangles(range, cells), piece)));
        }

        // Each force and constraint of a body is registered here.
        forces = Stream.of(
                        wiring.springs,
                        anatomy.sealed && rigid == null ? new Pressure(collider.patches, inflation) : null,
                        elasticity)
                .filter(Objects::nonNull)
                .toArray(Force[]::new);

        List<Constraint> held = new ArrayList<>(areas.values());
        held.add(wiring.sticks);
        held.add(new Bending(range, elbows));
        held.add(new LeastLengths(range, springs, elbows));
        constraints = held.stream().filter(constraint -> !constraint.isEmpty()).toArray(Constraint[]::new);

        damping = new Damping(
                range, List.of(springs.ends(), sticks.ends(), fabric.solidEdges(), elbows.spans()), collider.patches);
        recovery = new Recovery(
                collider,
                Untanglings.of(design, fabric, anatomy, range, areas),
                anatomy.pieces,
                wiring.springs,
                forces,
                fabric.isSolid());
        stillness = new Stillness(collider);
        retune();
        measure();
    }

    public Body design() {
        return design;
    }

    public boolean isEntering() {
        return entering;
    }

    public Body numbers() {
        return numbers;
    }

    public boolean isDriven() {
        return !drives.equals(BodyDrives.NONE);
    }

    /** Whether a drive is changing its shape or what holds that, or just did. */
    public boolean isBeingShaped() {
        return drives.areShaping();
    }

    /** Writes the numbers that its drives have for the coming frame in place. They act at once. */
    public void follow(BodyDrives next) {
        Material was = numbers.material();
        boolean rebound = !next.equals(drives);
        drives = next;
        numbers = drives.applyTo(design);
        Material is = numbers.material();
        if (rebound || !is.equals(was)) {
            retune();
        }
        if (is.stiffness() != was.stiffness()
                || is.bending() != was.bending()
                || is.pressure() != was.pressure()
                || is.inflate() != was.inflate()) {
            Arrays.stream(forces).forEach(Force::takeHold);
            Arrays.stream(constraints).forEach(Constraint::takeHold);
        }
        if (drives.areNews()) {
            changed = true;
            stillness.forget();
        }
        if (elasticity != null) {
            elasticity.setSqueeze(stretch.greatestSqueeze());
        }
    }

    /** Finds what acts on it from outside in the coming frame. See {@link Exposure#of}. */
    public void expose(Zones zones, double reach, boolean watched, Substep step) {
        exposure = Exposure.of(this, zones, reach, watched, step);
    }

    /** The zones that watched it in the frame that has just been stepped. They are given once. */
    public List<Visit> takeVisits() {
        List<Visit> visits = exposure.visits();
        exposure = Exposure.NONE;
        return visits;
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

    /** If it has just entered the world, takes it to where the obstacles that it rides have got to.
     *
     * @param moved whether any frame has passed
     */
    public void mount(Scenery scenery, boolean moved) {
        if (entering && collider.riders != null && moved) {
            collider.riders.catchUp(scenery);
            displace();
        }
        entering = false;
    }

    /** Takes note that it was put somewhere else, or that an obstacle was put on it. */
    public void displace() {
        collider.placed = true;
        changed = true;
        if (collider.rigid != null) {
            collider.rigid.adopt();
        }
        orientation.endFrame();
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
        if (collider.rigid != null) {
            collider.rigid.level(share);
        }
        orientation.endFrame();
        lag = h / 2;
    }

    /** Whether {@link #applyForces} has anything to do in the coming frame. */
    public boolean hasForces() {
        boolean any = !stretch.isNone() || !exposure.isEmpty() || grab != null;
        for (Force force : forces) {
            any |= !force.isIdle();
        }
        return any;
    }

    public void applyForces(Substep step) {
        if (!stretch.isNone()) {
            stretchTo(stretch.at(step.elapsed));
        }
        for (Force force : forces) {
            force.apply(step);
        }
        exposure.apply(step, collider.ledger);
        if (grab != null) {
            grab.apply(step, collider.ledger);
        }
    }

    /** Fits its rigid motions, for its body pairs and for some seconds of damping. */
    public void fitMotions(double seconds) {
        damping.fit(collider.material.damping(), seconds);
        collider.fitMotions();
    }

    /** Damps its wobble, and hands its particles the impulses of its body pairs. */
    public void applyMotions() {
        damping.apply();
        collider.applyMotions();
    }

    /** Whether it can yield or tear. */
    public boolean wears() {
        return collider.material.yieldStrain() != null || collider.material.tear() != null;
    }

    /** The strain of being untangled is not the material's own, and leaves no mark. */
    public void wear() {
        if (!collider.untangling) {
            wiring.wear();
            if (solidWear != null) {
                solidWear.apply(collider.material);
            }
        }
    }

    /** Joules in its springs, cells, gas and bends. */
    public double elasticEnergy() {
        double joules = 0;
        for (Force force : forces) {
            joules += force.energy();
        }
        for (Constraint constraint : constraints) {
            joules += constraint.energy();
        }
        return joules;
    }

    /** The cost of a substep, in springs, beyond that of its particles and bonds. */
    public long extraWork() {
        return Arrays.stream(forces).mapToLong(Force::work).sum();
    }

    boolean isOverstretched() {
        return wiring.isOverstretched() || (solidWear != null && solidWear.isOverstretched());
    }

    /** Carries on from the body that an edit or a tear made it from. */
    void succeed(LiveBody before) {
        orientation.succeed(before.orientation);
        steering.succeed(before.steering);
        orientation.turnStart(design.startAngle() - before.design.startAngle());
        double joules = before.elasticEnergy();
        Arrays.stream(forces).forEach(force -> force.startFrom(joules));
        Arrays.stream(constraints).forEach(constraint -> constraint.startFrom(joules));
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

    /** Takes over a design that differs in its looks, its start, its material or the numbers of its springs, motor or direction. */
    @SuppressWarnings("ReferenceEquality") // An edit that leaves a list alone keeps the very same list.
    void tune(Body edit) {
        boolean same = design.material().equals(edit.material())
                && design.springs().equals(edit.springs())
                && Objects.equals(design.solid(), edit.solid())
                && design.stretch() == edit.stretch();
        changed |= !Objects.equals(design.motor(), edit.motor())
                || !design.thrust().equals(edit.thrust())
                || !Objects.equals(design.home(), edit.home())
                || (edit.home() != null && design.particles() != edit.particles());
        if (design.particles() != edit.particles()) {
            orientation.turnStart(edit.startAngle() - design.startAngle());
        }
        design = edit;
        numbers = drives.applyTo(edit);
        if (!same) {
            retune();
        }
    }

    void retune() {
        Material material = numbers.material();
        collider.material = material;
        stretch = drives.stretchOf(design);
        stretchTo(stretch.at(0));
        wiring.list(design.springs(), material, drives.lengths(), stretch);
        if (elasticity != null && design.solid() != null) {
            elasticity.setPoisson(design.solid().poisson());
            elasticity.setSqueeze(stretch.greatestSqueeze());
            elasticity.elements.followStretch();
        }
        for (Force force : forces) {
            force.tune(material);
        }
        for (Constraint constraint : constraints) {
            constraint.tune(material);
        }
        for (int i = 0; i < range.count; i++) {
            Double own = design.particles().get(fabric.origin(i)).bounce();
            range.particles.bounce[range.first + i] = own == null ? material.bounce() : own;
        }
        changed = true;
    }

    private void stretchTo(double factor) {
        if (collider.rigid == null) {
            range.stretch = factor;
        } else if (factor != range.stretch) {
            collider.rigid.stretch(factor);
            collider.rigid.carry();
        }
    }

    /** Its island's particles must have been restored first. */
    void transfer(Snapshot snapshot) {
        design = snapshot.reference(design);
        numbers = snapshot.reference(numbers);
        drives = snapshot.reference(drives);
        stretch = snapshot.reference(stretch);
        grab = snapshot.nullable(grab);
        changed = snapshot.value(changed);
        lag = snapshot.value(lag);
        asleep = snapshot.value(asleep);
        wiring.transfer(snapshot);
        orientation.transfer(snapshot);
        collider.transfer(snapshot);
        recovery.transfer(snapshot);
        stillness.transfer(snapshot);
        steering.transfer(snapshot);
        measuring.transfer(snapshot);
        Arrays.stream(forces).forEach(force -> force.transfer(snapshot));
        if (grab != null) {
            grab.transfer(snapshot);
        }
        Arrays.stream(constraints).forEach(constraint -> constraint.transfer(snapshot));
        if (snapshot.isRestoring()) {
            if (solidWear != null) {
                solidWear.forget();
            }
            measure();
        }
    }
}
