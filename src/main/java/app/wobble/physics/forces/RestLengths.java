package app.wobble.physics.forces;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Muscle;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntToDoubleFunction;

/** The rest lengths of a table of bonds from moment to moment: muscles swing them, and strain yields or tears them. */
final class RestLengths {
    /** The share of its length that a bond keeps, at the least, in one substep of yielding. */
    private static final double LEAST_KEPT = 0.5;

    private static final double[] NONE = {};

    final BitSet overstretched = new BitSet();

    private final Bonds bonds;
    private double[] current;
    private final Easing easing = new Easing();

    /** m added to each length when the easing begins, or empty for none. */
    private double[] allowance = NONE;

    private int[] muscles = new int[0];
    private Muscle[] drives = new Muscle[0];

    RestLengths(Bonds bonds) {
        this.bonds = bonds;
        current = bonds.length;
    }

    /** m, for each bond that the latest {@link #ease} covered. */
    double[] current() {
        return current;
    }

    /** m, for any bond. */
    double of(int bond) {
        return bonds.origin[bond] == Bonds.PAIR ? bonds.length[bond] + allowed(bond) : current[bond];
    }

    /** Leaves out the easing, which is no part of the material. */
    void copyInto(float[] lengths, int from) {
        for (int i = 0; i < bonds.count; i++) {
            lengths[from + i] = (float) (of(i) - allowed(i));
        }
    }

    double[] allowance() {
        return allowance;
    }

    double shareAllowed() {
        return allowance.length == 0 ? 0 : easing.left();
    }

    boolean hasMuscles() {
        return muscles.length > 0;
    }

    /** Whether muscles or easing change some length from one substep to the next. */
    boolean isChanging() {
        return muscles.length > 0 || allowance.length > 0;
    }

    void tune(List<Spring> listed) {
        IntList driven = new IntList();
        for (int i = 0; i < bonds.count; i++) {
            if (bonds.origin[i] >= 0 && listed.get(bonds.origin[i]).muscle() != null) {
                driven.add(i);
            }
        }
        muscles = driven.toArray();
        drives = Arrays.stream(muscles)
                .mapToObj(i -> listed.get(bonds.origin[i]).muscle())
                .toArray(Muscle[]::new);
        allowance = allowance.length == bonds.count ? allowance : NONE;
        current = muscles.length == 0 && allowance.length == 0 ? bonds.length : bonds.length.clone();
        ease(0, 0);
        overstretched.clear();
    }

    /** Takes up the stretch that the springs cannot bear at once, to give it back little by little. */
    void allow(Particles particles, int first, IntToDoubleFunction bearable) {
        int borne = 0;
        while (borne < bonds.count && bearable.applyAsDouble(borne) == 1) {
            borne++;
        }
        if (borne == bonds.count) {
            return;
        }
        double[] taken = new double[bonds.count];
        double[] lengths = new double[bonds.count];
        for (int i = 0; i < bonds.count; i++) {
            double more = (1 - bearable.applyAsDouble(i))
                    * (particles.distance(first + bonds.a[i], first + bonds.b[i]) - of(i));
            taken[i] = allowed(i) + (Double.isFinite(more) ? more : 0);
            lengths[i] = of(i) + taken[i] - allowed(i);
        }
        current = lengths;
        allowance = taken;
        easing.begin();
    }

    /** Lets time pass, for the bonds from {@code from} on. */
    void ease(double h, int from) {
        if (allowance.length == 0) {
            return;
        }
        easing.advance(h);
        for (int i = from; i < bonds.count; i++) {
            current[i] = bonds.length[i] + allowed(i);
        }
        allowance = easing.left() > 0 ? allowance : NONE;
    }

    private double allowed(int i) {
        return allowance.length == 0 ? 0 : easing.left() * allowance[i];
    }

    /** Sets each muscle for the wave's amplitude and its phase in cycles. */
    void flex(double amplitude, double phase) {
        for (int k = 0; k < muscles.length; k++) {
            double swing = drives[k].amplitude()
                    * StrictMath.sin(Numbers.TAU * (phase % 1 + drives[k].phase() % 1))
                    * amplitude;
            current[muscles[k]] = bonds.length[muscles[k]] * Numbers.clamp(1 + swing, 0, 1e12) + allowed(muscles[k]);
        }
    }

    /** Lets lengths follow strain past {@code yieldStrain}, and notes the bonds stretched past {@code tear}. */
    void wear(Particles particles, int first, double yieldStrain, double tear) {
        for (int i = 0; i < bonds.count; i++) {
            double rest = current[i];
            if (rest <= 0) {
                continue;
            }
            double ratio = particles.distance(first + bonds.a[i], first + bonds.b[i]) / rest;
            if (ratio - 1 > tear && bonds.canTear(i)) {
                overstretched.set(i);
            } else if (Math.abs(ratio - 1) > yieldStrain) {
                double growth = Math.max(LEAST_KEPT, ratio / (1 + Math.copySign(yieldStrain, ratio - 1)));
                bonds.length[i] *= growth;
                current[i] = rest * growth;
            }
        }
    }
}
