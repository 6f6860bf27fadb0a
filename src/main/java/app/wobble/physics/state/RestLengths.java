package app.wobble.physics.state;

import app.wobble.geometry.Numbers;
import app.wobble.scene.Muscle;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The rest lengths of a table of bonds from moment to moment: muscles swing them, and strain yields or tears them. */
public final class RestLengths {
    /** The share of its length that a bond keeps, at the least, in one substep of yielding. */
    private static final double LEAST_KEPT = 0.5;

    public final Bonds bonds;

    /** The bonds that are to tear at the end of this frame. */
    public final BitSet overstretched = new BitSet();

    /** Whether any length has yielded, so that the body's rest shape is no longer that of its design. */
    public boolean dented;

    /** m. */
    private double[] current;

    private int[] muscles = {};
    private Muscle[] drives = {};

    public RestLengths(Bonds bonds) {
        this.bonds = bonds;
        current = bonds.length;
    }

    /** m, for each bond. */
    public double[] current() {
        return current;
    }

    public boolean hasMuscles() {
        return muscles.length > 0;
    }

    /** Takes over the muscles of the springs that the design lists. */
    public void tune(List<Spring> listed) {
        IntPredicate driven =
                i -> bonds.origin[i] >= 0 && listed.get(bonds.origin[i]).muscle() != null;
        int[] found = IntStream.range(0, bonds.count).filter(driven).toArray();
        if (!Arrays.equals(found, muscles)) {
            current = found.length == 0 ? bonds.length : bonds.length.clone();
        }
        muscles = found;
        drives = Arrays.stream(muscles)
                .mapToObj(i -> listed.get(bonds.origin[i]).muscle())
                .toArray(Muscle[]::new);
    }

    /** Sets each muscle for the wave as it is some seconds into the substep. */
    public void flex(Substep step, double seconds) {

        for (int k = 0; k < muscles.length; k++) {
            flexMuscle(k, step, seconds);
        }
    }

    /** The same for one bond, if it is a muscle. */
    public void flex(Substep step, double seconds, int bond) {
        int k = Arrays.binarySearch(muscles, bond);
        if (k >= 0) {
            flexMuscle(k, step, seconds);
        }
    }

    private void flexMuscle(int k, Substep step, double seconds) {
        double phase = (step.wavePhase + step.waveRate * (step.elapsed + seconds)) % 1;
        double swing = drives[k].amplitude()
                * StrictMath.sin(Numbers.TAU * (phase + drives[k].phase() % 1))
                * step.settings.wave().amplitude();
        current[muscles[k]] = bonds.length[muscles[k]] * Numbers.clamp(1 + swing, 0, 1e12);
    }

    /**
     * Lets lengths follow strain past {@code yieldStrain}, and notes the bonds stretched past {@code tear}.
     *
     * @param unstrained m at which each bond bears no force
     */
    public void wear(ParticleRange range, double[] unstrained, double yieldStrain, double tear) {
        for (int i = 0; i < bonds.count; i++) {
            if (unstrained[i] <= 0) {
                continue;
            }
            double ratio = range.distance(bonds.a[i], bonds.b[i]) / unstrained[i];
            if (ratio - 1 > tear && bonds.canTear(i)) {
                overstretched.set(i);
            } else if (Math.abs(ratio - 1) > yieldStrain) {
                double given = unstrained[i] * (ratio / (1 + Math.copySign(yieldStrain, ratio - 1)) - 1);
                double length = Math.max(LEAST_KEPT * bonds.length[i], bonds.length[i] + given);
                current[i] += current == bonds.length ? 0 : length - bonds.length[i];
                bonds.length[i] = length;
                dented = true;
            }
        }
    }

    public void transfer(Snapshot snapshot) {
        snapshot.array(bonds.length);
        current = snapshot.array(current);
        dented = snapshot.value(dented);
        muscles = snapshot.reference(muscles);
        drives = snapshot.reference(drives);
        // Tears are carried out at the end of each frame, so none waits between two.
        overstretched.clear();
    }
}
