package app.wobble.physics.forces;

import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.IntList;
import app.wobble.geometry.PortableMath;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.RigidMotion;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Pulls each connected piece toward its best-fit rigid motion. That keeps momentum, and as it works on velocities and
 * not through a force it is stable at any rate.
 */
public final class Damping {

    /** The pieces that are free, or swing about one pin. */
    private final RigidMotion[] moving;

    private final Held[] held;

    /** A piece that several pins hold. Its rigid motion is theirs. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Held(int[] members, RigidMotion pins) {}

    /** The share of the wobble that goes in each substep, and the rate times the step that it stands for. */
    private double share;

    private double exponent;

    /**
     * Pins part pieces here: two pendulums on one nail swing apart undamped.
     *
     * @param ties lists of pairs of particles that something holds together
     */
    public Damping(ParticleRange range, List<int[]> ties, Patch[] skin) {

        DisjointSets sets = new DisjointSets(range.count);
        IntList tethers = new IntList();
        for (int[] pairs : ties) {
            for (int i = 0; i < pairs.length; i += 2) {
                int a = pairs[i];
                int b = pairs[i + 1];
                if (range.isFree(a) && range.isFree(b)) {
                    sets.join(a, b);
                } else if (range.isFree(a) || range.isFree(b)) {
                    tethers.add(range.isFree(a) ? a : b, range.isFree(a) ? b : a);
                }
            }
        }
        int[] pivots = new int[range.count];
        Arrays.fill(pivots, RigidMotion.FREE);
        BitSet fixed = new BitSet();
        Map<Integer, Set<Integer>> pinsOf = new HashMap<>();
        for (int i = 0; i < tethers.size(); i += 2) {
            int piece = sets.find(tethers.get(i));
            int pin = tethers.get(i + 1);
            if (pivots[piece] >= 0 && range.distance(pivots[piece], pin) > 0) {
                fixed.set(piece);
            }
            pivots[piece] = pin;
            pinsOf.computeIfAbsent(piece, first -> new TreeSet<>()).add(pin);
        }
        Map<Integer, RigidMotion> skins = new HashMap<>();
        Arrays.stream(skin).forEach(patch -> skins.put(patch.motion.members[0], patch.motion));
        List<int[]> pieces = sets.groups();
        moving = pieces.stream()
                .filter(piece -> !fixed.get(piece[0]) && (piece.length > 1 || pivots[piece[0]] >= 0))
                .map(piece -> motionOf(range, piece, pivots[piece[0]], skins.get(piece[0])))
                .toArray(RigidMotion[]::new);
        held = pieces.stream()
                .filter(piece -> fixed.get(piece[0]))
                .map(piece -> new Held(
                        piece,
                        new RigidMotion(
                                range,
                                pinsOf.getOrDefault(piece[0], Set.of()).stream()
                                        .mapToInt(Integer::intValue)
                                        .toArray(),
                                RigidMotion.FREE)))
                .toArray(Held[]::new);
    }

    /** That of its skin, if one covers just this free piece, so that one fit serves damping and body pairs. */
    private static RigidMotion motionOf(ParticleRange range, int[] piece, int pivot, @Nullable RigidMotion skin) {
        return pivot == RigidMotion.FREE && skin != null && Arrays.equals(skin.members, piece)
                ? skin
                : new RigidMotion(range, piece, pivot);
    }

    /** Fits the pieces for {@link #apply}, at a rate in 1/s. */
    public void fit(double rate, double h) {
        if (exponent != rate * h) {
            exponent = rate * h;
            share = -PortableMath.expm1(-exponent);
        }
        for (int k = 0; k < moving.length && share > 0; k++) {
            moving[k].fit();
        }
    }

    public void apply() {
        for (RigidMotion piece : moving) {
            piece.apply(share);
        }
        for (int k = 0; k < held.length && share > 0; k++) {
            held[k].pins.fit();
            held[k].pins.damp(held[k].members, share);
        }
    }
}
