package app.wobble.physics.state;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import app.wobble.scene.Muscle;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rest lengths of a table of bonds from moment to moment: muscles, drives and the stretch of the rest shape change them, and strain yields or tears them. */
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

    /** The bonds that a muscle or a drive changes, in rising order, and what changes each. */
    private int[] varying = {};

    private Actuator[] actuators = {};

    private boolean muscles;
    private Stretch stretch = Stretch.NONE;

    /** The stretch that {@link #current} stands for. */
    private double stretched = 1;

    private final ParticleRange range;

    /** @param designed m: the length that a drive's value takes the place of. A torn piece has its share of both */
    private record Actuator(
            @Nullable Muscle muscle, @Nullable Signal length, double designed) {}

    public RestLengths(ParticleRange range, Bonds bonds) {
        this.range = range;
        this.bonds = bonds;
        current = bonds.length;
    }

    /** m, for each bond. */
    public double[] current() {
        return current;
    }

    public boolean hasMuscles() {
        return muscles;
    }

    public boolean isStretched() {
        return !stretch.isNone();
    }

    /** Whether they can differ from those of the bonds. */
    public boolean vary() {
        return current != bonds.length;
    }

    /**
     * Takes over the muscles of the springs that the design lists, and what drives them.
     *
     * @param driven by the index of a listed spring, which then has a length of its own above 0
     */
    public void tune(List<Spring> listed, Map<Integer, Signal> driven, Stretch next) {
        IntPredicate changes = i -> bonds.origin[i] >= 0
                && (listed.get(bonds.origin[i]).muscle() != null
                        || (!driven.isEmpty() && driven.containsKey(bonds.origin[i])));
        int[] found = IntStream.range(0, bonds.count).filter(changes).toArray();
        if (!Arrays.equals(found, varying) || next.isNone() != stretch.isNone()) {
            current = found.length == 0 && next.isNone() ? bonds.length : bonds.length.clone();
            stretched = 1;
        }
        varying = found;
        stretch = next;
        actuators = Arrays.stream(varying)
                .map(i -> bonds.origin[i])
                .mapToObj(origin -> new Actuator(
                        listed.get(origin).muscle(),
                        driven.get(origin),
                        Objects.requireNonNullElse(listed.get(origin).length(), 1.0)))
                .toArray(Actuator[]::new);
        muscles = Arrays.stream(actuators).anyMatch(actuator -> actuator.muscle != null);
    }

    /** Sets each length as it is some seconds into the substep. */
    public void flex(Substep step, double seconds) {
        if (!stretch.isNone() && stretched != stretch.at(step.elapsed + seconds)) {
            stretched = stretch.at(step.elapsed + seconds);
            for (int i = 0; i < bonds.count; i++) {
                current[i] = stretchedLength(i);
            }
        }
        for (int k = 0; k < varying.length; k++) {
            actuate(k, step, seconds);
        }
    }

    /** The same for one link. */
    public void flex(Substep step, double seconds, int bond) {
        int k = Arrays.binarySearch(varying, bond);
        if (k >= 0) {
            actuate(k, step, seconds);
        }
    }

    private void actuate(int k, Substep step, double seconds) {
        Actuator actuator = actuators[k];
        double length = stretchedLength(varying[k]);
        if (actuator.length != null) {
            length = length / actuator.designed * actuator.length.at(step.elapsed + seconds);
        }
        Muscle muscle = actuator.muscle;
        if (muscle != null) {
            double phase = (step.wavePhase + step.waveRate * (step.elapsed + seconds)) % 1;
            double swing = muscle.amplitude()
                    * PortableMath.sin(Numbers.TAU * (phase + muscle.phase() % 1))
                    * step.settings.wave().amplitude();
            length *= Numbers.clamp(1 + swing, 0, 1e12);
        }
        current[varying[k]] = length;
    }

    /** A bond stretches as the line between its ends in the rest shape does. */
    private double stretchedLength(int i) {
        if (stretched == 1) {
            return bonds.length[i];
        }
        Particles particles = range.particles;
        double dx = particles.restX[range.first + bonds.b[i]] - particles.restX[range.first + bonds.a[i]];
        double dy = particles.restY[range.first + bonds.b[i]] - particles.restY[range.first + bonds.a[i]];
        double factor = Numbers.length(dx / stretched, dy * stretched) / Numbers.length(dx, dy);
        return Double.isFinite(factor) ? factor * bonds.length[i] : bonds.length[i];
    }

    /**
     * Lets lengths follow strain past {@code yieldStrain}, and notes the bonds stretched past {@code tear}.
     *
     * @param unstrained m at which each bond bears no force
     */
    public void wear(double[] unstrained, double yieldStrain, double tear) {
        double[] x = range.particles.x;
        double[] y = range.particles.y;
        // Squared lengths rule most bonds out, with no root and no division.
        double longest = 1 + Math.min(yieldStrain, tear);
        double shortest = Math.max(0, 1 - yieldStrain);
        for (int i = 0, end = bonds.count, first = range.first; i < end; i++) {
            double dx = x[first + bonds.b[i]] - x[first + bonds.a[i]];
            double dy = y[first + bonds.b[i]] - y[first + bonds.a[i]];
            double squared = dx * dx + dy * dy;
            double rest = unstrained[i] * unstrained[i];
            if ((squared <= longest * longest * rest && squared >= shortest * shortest * rest) || unstrained[i] <= 0) {
                continue;
            }
            double ratio = Math.sqrt(squared) / unstrained[i];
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
        varying = snapshot.reference(varying);
        actuators = snapshot.reference(actuators);
        muscles = snapshot.value(muscles);
        stretch = snapshot.reference(stretch);
        stretched = snapshot.value(stretched);
        // Tears are carried out at the end of each frame, so none waits between two.
        overstretched.clear();
    }
}
