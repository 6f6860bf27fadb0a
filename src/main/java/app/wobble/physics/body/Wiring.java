package app.wobble.physics.body;

import app.wobble.physics.constraints.Constraint;
import app.wobble.physics.constraints.DistanceConstraints;
import app.wobble.physics.forces.Springs;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Stretch;
import app.wobble.scene.Material;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The springs and sticks of one material: those of a body, or the links that start at it. */
public final class Wiring {
    public final Springs springs;
    public final DistanceConstraints sticks;

    final ParticleRange range;

    /** Whether an overstretched spring lets go at once. In a mesh it holds until a crack opens beside it. */
    private final boolean snaps;

    private double yieldStrain = Double.POSITIVE_INFINITY;
    private double tear = Double.POSITIVE_INFINITY;
    private float[] published = {};
    private boolean republish;

    Wiring(ParticleRange range, Bonds springBonds, Bonds stickBonds, double pairFactor, boolean snaps) {
        this.range = range;
        this.snaps = snaps;
        springs = new Springs(range, springBonds, pairFactor);
        sticks = new DistanceConstraints(range, stickBonds);
    }

    /** Takes the numbers of the design in place. The springs must then be tuned to the material, as any force is. */
    void list(List<Spring> listed, Material material, Map<Integer, Signal> driven, Stretch stretch) {
        yieldStrain = Objects.requireNonNullElse(material.yieldStrain(), Double.POSITIVE_INFINITY);
        tear = Objects.requireNonNullElse(material.tear(), Double.POSITIVE_INFINITY);
        springs.list(listed);
        springs.lengths.tune(listed, driven, stretch);
        sticks.lengths.tune(listed, driven, stretch);
        republish = true;
    }

    /** Carries on from what it was before a tear or an edit. */
    void succeed(Wiring before) {
        springs.stiffening.succeed(before.springs.energy());
        springs.lengths.dented = before.springs.lengths.dented;
    }

    public int springCount() {
        return springs.lengths.bonds.count;
    }

    public int stickCount() {
        return sticks.lengths.bonds.count;
    }

    public boolean hasMuscles() {
        return springs.lengths.hasMuscles() || sticks.lengths.hasMuscles();
    }

    /** Yields, and notes what must tear. */
    public void wear() {
        if (wears()) {
            springs.lengths.wear(springs.stiffening.unstrained(), yieldStrain, tear);
            sticks.lengths.wear(sticks.lengths.current(), Double.POSITIVE_INFINITY, tear);
            if (snaps) {
                springs.slackenOverstretched();
            }
        }
    }

    boolean isOverstretched() {
        return !springs.lengths.overstretched.isEmpty() || !sticks.lengths.overstretched.isEmpty();
    }

    /** Metres, for the springs and then the sticks. The same array is given for as long as they stay the same. */
    float[] restLengths() {
        if (republish || springs.lengths.vary() || sticks.lengths.vary() || wears()) {
            float[] lengths = new float[springCount() + stickCount()];
            for (int i = 0; i < lengths.length; i++) {
                lengths[i] = (float)
                        (i < springCount()
                                ? springs.lengths.current()[i]
                                : sticks.lengths.current()[i - springCount()]);
            }
            published = Arrays.equals(lengths, published) ? published : lengths;
            republish = false;
        }
        return published;
    }

    /** N, for the springs and then the sticks, which these constraints hold. */
    float[] tensions(List<? extends Constraint> holding) {
        float[] tensions = new float[springCount() + stickCount()];
        for (int i = 0; i < springCount(); i++) {
            tensions[i] = (float) springs.tension(i);
        }
        holding.forEach(constraint -> constraint.readTensions(tensions, springCount()));
        return tensions;
    }

    /** The springs and sticks are transferred as any force and constraint is. */
    void transfer(Snapshot snapshot) {
        range.transfer(snapshot);
        yieldStrain = snapshot.value(yieldStrain);
        tear = snapshot.value(tear);
        republish |= snapshot.isRestoring();
    }

    private boolean wears() {
        return Double.isFinite(yieldStrain) || Double.isFinite(tear);
    }
}
