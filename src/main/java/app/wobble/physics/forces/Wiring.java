package app.wobble.physics.forces;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Scheduler;
import app.wobble.scene.Material;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;

/** The springs and sticks of one material: those of a body, or the links that start at it. */
public final class Wiring {
    public final Springs springs;
    public final DistanceConstraints sticks;
    final RestLengths springLengths;
    final RestLengths stickLengths;

    /** Added to each bond's ends to give indices into the world's particles. */
    public int first;

    /** Whether its body is being untangled. That strain is not the material's own, and leaves no mark. */
    public boolean steered;

    private double yieldStrain = Double.POSITIVE_INFINITY;
    private double tear = Double.POSITIVE_INFINITY;

    /** Whether an overstretched spring lets go at once. In a mesh it holds until a crack opens beside it. */
    private boolean snaps;

    private float[] published = {};
    private boolean republish;

    /** Joules that the springs held when they were last stiffened, for the load that they bore. */
    private double loadEnergy;

    public Wiring(Bonds springBonds, Bonds stickBonds) {
        springs = new Springs(springBonds);
        sticks = new DistanceConstraints(stickBonds);
        springLengths = new RestLengths(springBonds);
        stickLengths = new RestLengths(stickBonds);
    }

    /** Refreshes the numbers. {@link StepPlan} must then fit them to a step. */
    public void tune(List<Spring> listed, Material material, double pairFactor, boolean snapping) {
        yieldStrain = Objects.requireNonNullElse(material.yieldStrain(), Double.POSITIVE_INFINITY);
        tear = Objects.requireNonNullElse(material.tear(), Double.POSITIVE_INFINITY);
        snaps = snapping;
        springs.tune(listed, material, pairFactor);
        springLengths.tune(listed);
        stickLengths.tune(listed);
    }

    /** Readies the lengths, once the particles are in place and the muscles are set. */
    public void settle(Particles particles, double h) {
        sticks.tune(particles, first, stickLengths.current(), h);
        springs.pack(!wears(), h);
        allow(particles, springs::bearable);
        loadEnergy = springLengths.shareAllowed() > 0 ? energy(particles) : 0;
    }

    /** Has each spring pull with only a share of its present stretch, and with all of it in a moment. */
    public void allow(Particles particles, IntToDoubleFunction bearable) {
        springLengths.allow(particles, first, bearable);
        springs.packAllowance(springLengths.allowance());
    }

    /** Whether a stiffening has met something that will not give way, and has loaded the springs past this many joules. */
    public boolean isWindingUp(Particles particles, double joules) {
        return springs.pentEnergy(springLengths) > joules && energy(particles) > joules + 4 * loadEnergy;
    }

    /** Whether it has so many springs that they share out their own work among threads. */
    public boolean isShared() {
        return springs.isShared();
    }

    /** How many springs and sticks it has. */
    public int size() {
        return springs.bonds.count + sticks.bonds.count;
    }

    public boolean hasMuscles() {
        return springLengths.hasMuscles() || stickLengths.hasMuscles();
    }

    public boolean limited() {
        return springs.limited();
    }

    public void flex(double amplitude, double phase) {
        springLengths.flex(amplitude, phase);
        stickLengths.flex(amplitude, phase);
    }

    /** Adds the springs' forces to the particles. */
    public void pull(Particles particles, Scheduler scheduler) {
        springs.pull(particles, first, springLengths, scheduler);
    }

    public void ease(double h) {
        springLengths.ease(h, springs.packed());
    }

    public void holdForward(Particles particles, double h, double leastCap) {
        sticks.aim(particles, stickLengths.current(), h, leastCap);
        sticks.sweepForward(particles);
    }

    public void holdBackward(Particles particles) {
        sticks.sweepBackward(particles);
    }

    /** Yields, and notes what must tear. */
    public void wear(Particles particles) {
        if (steered || !wears()) {
            return;
        }
        springLengths.wear(particles, first, yieldStrain, tear);
        stickLengths.wear(particles, first, Double.POSITIVE_INFINITY, tear);
        BitSet snapped = springLengths.overstretched;
        for (int i = snapped.nextSetBit(0); snaps && i >= 0; i = snapped.nextSetBit(i + 1)) {
            springs.stiffness[i] = 0;
            springs.dashpot[i] = 0;
        }
    }

    public boolean overstretched() {
        return !springLengths.overstretched.isEmpty() || !stickLengths.overstretched.isEmpty();
    }

    public double energy(Particles particles) {
        return springs.energy(particles, first, springLengths);
    }
    /** Adds the two ends of every bond, as indices into the world's particles. */
    public void listEnds(IntList ends) {
        for (Bonds bonds : tables()) {
            for (int i = 0; i < bonds.count; i++) {
                ends.add(first + bonds.a[i], first + bonds.b[i]);
            }
        }
    }

    /** Metres, for the springs and then the sticks. The same array is given for as long as they stay the same. */
    public float[] restLengths() {
        if (published.length != size() || hasMuscles() || wears() || republish) {
            float[] lengths = new float[size()];
            springLengths.copyInto(lengths, 0);
            stickLengths.copyInto(lengths, springs.bonds.count);
            published = Arrays.equals(lengths, published) ? published : lengths;
            republish = hasMuscles() || wears();
        }
        return published;
    }

    /** Whether its springs keep their constants, and have no faster way of their own. */
    boolean suitsRuns() {
        return !wears() && springs.packed() == 0;
    }

    List<Bonds> tables() {
        return List.of(springs.bonds, sticks.bonds);
    }

    public BitSet overstretchedIn(Bonds bonds) {
        return bonds == springs.bonds ? springLengths.overstretched : stickLengths.overstretched;
    }

    /** The bonds that the stroke of a knife crosses. */
    public IntPredicate crossed(Particles particles, Bonds bonds, Vec2 from, Vec2 to) {
        return i ->
                Segments.meet(from, to, particles.position(first + bonds.a[i]), particles.position(first + bonds.b[i]));
    }

    private boolean wears() {
        return Double.isFinite(yieldStrain) || Double.isFinite(tear);
    }
}
