package app.wobble.physics.forces;

import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.RestLengths;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Material;
import app.wobble.scene.Spring;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hooke springs with dashpots. */
public final class Springs implements Force {
    /** s: a spring's own dashpot is this times its stiffness and its material's damping. It kills the buzz. */
    static final double BUZZ_DAMPING = 0.0005;

    /** Keeps sums of stiffness over mass finite. No step could honour more. */
    private static final double GREATEST = 1e60;

    /** In a block a missing spring costs as much as any other, so it must be at least one part in this many full. */
    private static final int SPARSEST = 3;

    public final RestLengths lengths;
    public final Stiffening stiffening;
    final ParticleRange range;
    final Bonds bonds;

    /** N/m and N·s/m as simulated, which {@link StabilityLimit} may make less than asked. */
    double[] stiffness = {};

    double[] dashpot = {};

    /** Seconds: each dashpot has this times its spring's stiffness added. */
    double buzzDamping;

    double neededRate;
    boolean softened;

    /** Whether the constants that are to be fitted next act at once. */
    boolean sudden;

    /** The steps, in seconds, for which the constants stand: none after a change, and one if the step limits them. */
    double shortestStep = Double.POSITIVE_INFINITY;

    double longestStep;

    /** What the material's stiffness is multiplied by for each all-pairs spring. */
    private final double pairFactor;

    private List<Spring> listed = List.of();
    private Material material = Material.DEFAULT;

    /** How many of its bonds, from the first on, the all-pairs rule made; and how many particles those join. */
    final int pairs;

    final int pairedParticles;

    /** What stands in for those bonds, and whether their constants have changed since it was chosen. */
    @Nullable
    PairBlock block;

    boolean refitted;

    /** Whether {@link MergedSprings} stand in for all of them. */
    boolean merged;

    public Springs(ParticleRange range, Bonds bonds, double pairFactor) {
        this.range = range;
        this.bonds = bonds;
        this.pairFactor = pairFactor;
        lengths = new RestLengths(range, bonds);
        stiffening = new Stiffening(this);
        int count = 0;
        int size = 0;
        for (; count < bonds.count && bonds.origin[count] == Bonds.PAIR; count++) {
            size = Math.max(size, 1 + Math.max(bonds.a[count], bonds.b[count]));
        }
        pairs = count;
        pairedParticles = size;
    }

    /** Takes the numbers of the springs that the design lists. {@link #tune} must follow. */
    public void list(List<Spring> springs) {
        listed = springs;
    }

    @Override
    public void tune(Material next) {
        material = next;
        buzzDamping = Math.min(next.damping() * BUZZ_DAMPING, GREATEST);
        shortestStep = Double.POSITIVE_INFINITY;
    }

    @Override
    public void takeHold() {
        sudden = true;
    }

    @Override
    public double neededRate() {
        return neededRate;
    }

    @Override
    public boolean isSoftened() {
        return softened;
    }

    /** Whether they are so many that they share out their own work among threads. */
    public boolean isShared() {
        return suitsBlock() && pairs >= 2 * PairBlock.LEAST_SPRINGS_PER_PART;
    }

    @Override
    public void apply(Substep step) {
        lengths.flex(step, 0);
        stiffening.advance(step);
        if (ownFrom() < bonds.count) {
            SpringKernel.pull(
                    range.particles,
                    range.first,
                    range.scratch,
                    bonds,
                    ownFrom(),
                    stiffening.unstrained(),
                    stiffness,
                    dashpot);
        }
    }

    @Override
    public boolean isIdle() {
        return ownFrom() == bonds.count && isSteady();
    }

    @Override
    public void relax() {
        stiffening.takeUp(spring -> 0);
    }

    @Override
    public double energy() {
        double[] rest = stiffening.unstrained();
        double twice = 0;
        for (int i = 0; i < stiffness.length; i++) {
            double stretch = range.distance(bonds.a[i], bonds.b[i]) - rest[i];
            twice += stiffness[i] * stretch * stretch;
        }
        return twice / 2;
    }

    /** N in one of them, by Hooke's law and its dashpot; negative for a push. */
    public double tension(int spring) {
        Vec2 span = range.position(bonds.b[spring]).minus(range.position(bonds.a[spring]));
        Vec2 parting = range.particles
                .velocity(range.first + bonds.b[spring])
                .minus(range.particles.velocity(range.first + bonds.a[spring]));
        return stiffness[spring] * (span.length() - stiffening.unstrained()[spring])
                + dashpot[spring] * parting.dot(span.unit());
    }

    /** Joules in one of them. */
    public double energy(int spring) {
        double stretch =
                range.distance(bonds.a[spring], bonds.b[spring]) - stiffening.unstrained()[spring];
        return stiffness[spring] * stretch * stretch / 2;
    }

    /** Has the springs that are to tear let go at once. */
    public void slackenOverstretched() {
        BitSet torn = lengths.overstretched;
        for (int i = torn.nextSetBit(0); i >= 0; i = torn.nextSetBit(i + 1)) {
            stiffness[i] = 0;
            dashpot[i] = 0;
        }
    }

    @Override
    public void transfer(Snapshot snapshot) {
        lengths.transfer(snapshot);
        stiffening.transfer(snapshot);
        stiffness = snapshot.array(stiffness);
        dashpot = snapshot.array(dashpot);
        buzzDamping = snapshot.value(buzzDamping);
        neededRate = snapshot.value(neededRate);
        softened = snapshot.value(softened);
        shortestStep = snapshot.value(shortestStep);
        longestStep = snapshot.value(longestStep);
        listed = snapshot.reference(listed);
        material = snapshot.reference(material);
        refitted |= snapshot.isRestoring();
    }

    /** N/m that the design asks of each spring. */
    double[] askedStiffness() {
        double[] asked = new double[bonds.count];
        for (int i = 0; i < asked.length; i++) {
            int origin = bonds.origin[i];
            Double own = origin >= 0 ? listed.get(origin).stiffness() : null;
            boolean pair = (origin == Bonds.PAIR || origin == Bonds.LIP) && pairFactor > 0;
            double whole = own != null ? own : material.stiffness() * (pair ? pairFactor : 1);
            asked[i] = bonds.share[i] * (whole < GREATEST ? whole : GREATEST);
        }
        return asked;
    }

    /** N·s/m that the design asks of each spring. */
    double[] askedDashpots() {
        double[] asked = new double[bonds.count];
        for (int i = 0; i < asked.length; i++) {
            int origin = bonds.origin[i];
            asked[i] = origin < 0
                    ? 0
                    : bonds.share[i] * Math.min(listed.get(origin).dashpot(), GREATEST);
        }
        return asked;
    }

    /** Whether their lengths and constants stand until they are refitted. */
    boolean isSteady() {
        return material.yieldStrain() == null
                && material.tear() == null
                && !lengths.vary()
                && stiffening.allowance().length == 0;
    }

    /** The first spring that nothing stands in for. */
    private int ownFrom() {
        return merged ? bonds.count : block == null ? 0 : pairs;
    }

    boolean fitsInBlock() {
        return suitsBlock() && stiffness.length > 0;
    }

    /** A block cannot follow lengths that vary or yield, or springs that tear. */
    private boolean suitsBlock() {
        return pairs > 0
                && 2L * SPARSEST * pairs >= (long) pairedParticles * pairedParticles
                && material.yieldStrain() == null
                && material.tear() == null
                && !lengths.isStretched();
    }
}
