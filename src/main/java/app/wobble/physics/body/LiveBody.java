package app.wobble.physics.body;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.physics.forces.Wiring;
import app.wobble.physics.recovery.Untangling;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Skin;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Topology;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** A body laid out in the world's particles, with everything that acts within it. */
public final class LiveBody {
    /** kg. Masses are held to this range so that ratios of them stay finite. */
    private static final double LIGHTEST = 1e-30;

    private static final double HEAVIEST = 1e30;

    /** m: the scale of a body that gives no hint of one. */
    private static final double USUAL_GRAIN = 0.01;

    /** A body stands up if squashing it flat takes this many times its weight. */
    private static final double STANDING = 4;

    /** A body that is being stiffened may store the energy to leap this many times its size. */
    private static final double WOUND_UP = 2;

    public final BodyState state;
    public final Collider collider;
    public final Wiring wiring;

    private final Particles particles;
    private final Damping damping;
    private final Untangling[] recoveries;
    private final Gas[] gases;
    /** kg. */
    private final double mass;

    private double dampingShare;
    private boolean gasLimited;

    /** The particles from {@code first} on must already be where the body is. */
    public LiveBody(BodyState state, Particles particles, int first) {
        this.state = state;
        this.particles = particles;
        Body design = state.design();
        describeParticles(first);
        wiring = state.wiring;
        wiring.first = first;
        wiring.tune(
                design.springs(),
                design.material(),
                state.fabric.pairFactor,
                design.cells().isEmpty());
        collider = new Collider(first, first + state.count(), false, patches(first));
        describeCollider();
        mass = Arrays.stream(particles.mass, collider.first, collider.end).sum();
        damping = new Damping(state.fabric, particles, collider);
        recoveries = Recoveries.of(design, state.fabric, state.anatomy(), particles, first);
        collider.loose = wiring.size() == 0 && recoveries.length == 0;
        boolean inflated = design.material().pressure() > 0 && state.anatomy().sealed;
        gases = collider.patches.stream()
                .filter(patch -> inflated && patch.restArea > 0)
                .map(patch -> new Gas(patch, design.material(), state.inflation))
                .toArray(Gas[]::new);
    }

    static int[] shifted(int[] indices, int offset) {
        int[] shifted = new int[indices.length];
        Arrays.setAll(shifted, i -> indices[i] + offset);
        return shifted;
    }

    /** The substeps a second that its pressure needs. */
    public double gasRate() {
        return Math.sqrt(gasLoad() / Gas.LIMIT);
    }

    /** 1/s²: the squared angular frequency of its pressure. */
    private double gasLoad() {
        return Arrays.stream(gases)
                .mapToDouble(gas -> gas.load(particles))
                .filter(load -> load > 0)
                .max()
                .orElse(0);
    }

    public void prepare(double h) {
        dampingShare = -StrictMath.expm1(-h * state.design().material().damping());
        gasLimited = h * h * gasLoad() > 4 * Gas.LIMIT;
        state.inflation.tune(state.design().material(), swelling(), h * h * gasLoad() > Gas.LIMIT / 4);
    }

    /**
     * Once a frame.
     *
     * @param gravity m/s²
     */
    public void reviewShape(double gravity) {
        Material material = state.design().material();
        boolean firm = (material.stiffness() + material.pressure()) * collider.size > STANDING * mass * gravity;
        boolean wasSteered = wiring.steered;
        boolean windingUp = wiring.isWindingUp(particles, mass * collider.size * (WOUND_UP * gravity + collider.size));
        wiring.steered = false;
        for (Untangling recovery : recoveries) {
            recovery.review(particles, firm);
            wiring.steered |= recovery.isSteering();
        }
        collider.untangling = wiring.steered;
        if (windingUp) {
            wiring.allow(particles, spring -> 0.5);
        }
        if (wasSteered && !wiring.steered) {
            // Steering may have left it squeezed, and that energy came from nowhere.
            wiring.allow(particles, spring -> 0);
            state.inflation.easeFrom(swelling());
        }
    }

    public void damp() {
        if (dampingShare > 0) {
            damping.apply(particles, dampingShare);
        }
    }

    /** Adds the force of pressure. */
    public void press(double h) {
        state.inflation.advance(h);
        for (Gas gas : gases) {
            gas.press(particles, h);
        }
    }

    /** Keeps cells from turning inside out, and steers tangled pieces back. */
    public void holdShape(double h) {
        for (Untangling recovery : recoveries) {
            recovery.hold(particles, h);
        }
    }

    public double gasEnergy() {
        return Arrays.stream(gases).mapToDouble(gas -> gas.energy(particles)).sum();
    }

    public BodyFrame frame() {
        double[] positions = new double[2 * state.count()];
        double[] velocities = new double[positions.length];
        for (int i = 0, at = collider.first; i < positions.length; i += 2, at++) {
            positions[i] = particles.x[at];
            positions[i + 1] = particles.y[at];
            velocities[i] = Particles.limited(particles.vx[at] + particles.leadX[at]);
            velocities[i + 1] = Particles.limited(particles.vy[at] + particles.leadY[at]);
        }

        return new BodyFrame(
                state.design(),
                state.topology(),
                positions,
                velocities,
                wiring.restLengths(),
                collider.asleep,
                wiring.limited() || gasLimited);
    }

    /** The area within the skin, as a multiple of its rest area. */
    private double swelling() {
        double area = 0;
        double restArea = 0;
        for (Patch patch : collider.patches) {
            area += patch.area(particles.x, particles.y);
            restArea += patch.restArea;
        }
        return area / restArea;
    }

    private void describeParticles(int first) {
        Body design = state.design();
        for (int i = 0; i < state.count(); i++) {
            Particle particle = design.particles().get(state.fabric.origin(i));
            int at = first + i;
            boolean pinned = particle.pinned() && i < design.particles().size();
            Vec2 rest = state.fabric.rest(i);
            particles.restX[at] = rest.x();
            particles.restY[at] = rest.y();
            particles.mass[at] = Numbers.clamp(particle.mass() * state.fabric.massShare(i), LIGHTEST, HEAVIEST);
            particles.inverseMass[at] = pinned ? 0 : 1 / particles.mass[at];
            particles.radius[at] = particle.radius();
            particles.friction[at] = design.material().friction();
            particles.bounce[at] = Objects.requireNonNullElse(
                    particle.bounce(), design.material().bounce());
            particles.piece[at] = first + state.pieceAround(i)[0];
            if (pinned) {
                particles.stop(at);
            }
        }
    }

    private List<Patch> patches(int first) {
        Topology topology = state.topology();
        if (topology.strands().length > 0) {
            return List.of(Patch.strands(particles, shifted(topology.strands(), first)));
        }
        return topology.shells().stream()
                .map(shell -> shell.isHull()
                        ? Patch.hull(particles, shifted(shell.members(), first))
                        : Patch.loops(
                                particles,
                                shifted(shell.members(), first),
                                shell.loops().stream()
                                        .map(loop -> shifted(loop, first))
                                        .toList()))
                .toList();
    }

    private void describeCollider() {
        Body design = state.design();
        collider.group = design.group();
        collider.selfCollide = design.selfCollide();
        collider.torn = state.torn() && design.skin() != Skin.NONE;
        collider.tears = design.material().tear() != null;
        collider.damping = design.material().damping();
        collider.bounce = design.material().bounce();
        double root = Math.sqrt(Math.max(1, design.particles().size()));
        double radius = design.particles().stream()
                .mapToDouble(Particle::radius)
                .average()
                .orElse(0);
        boolean joined = state.anatomy().pieces.size() < state.count() || !collider.patches.isEmpty();
        double extent = joined ? Box.around(design.restShape()).longerSide() : 0;
        double grain = Math.max(radius, extent / root / 4);
        collider.grain = grain > 0 ? grain : USUAL_GRAIN;
        collider.size = Math.max(extent, 2 * root * collider.grain);
    }
}
