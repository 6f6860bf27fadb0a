package app.wobble.physics.body;

import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.IntList;
import app.wobble.physics.forces.Bonds;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.RigidMotion;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;

/** Pulls each connected piece toward its best-fit rigid motion. That is stable at any rate and keeps momentum. */
final class Damping {
    /** The pieces that are free, or swing about one pin. */
    private final RigidMotion[] moving;

    /** The particles of pieces that several pins hold, which have no rigid motion. */
    private final int[] held;

    /** Pins part pieces here: two pendulums on one nail swing apart undamped. */
    Damping(Fabric fabric, Particles particles, Collider collider) {
        int first = collider.first;
        IntPredicate free = particle -> particles.inverseMass[first + particle] > 0;
        DisjointSets sets = new DisjointSets(fabric.count());
        IntList tethers = new IntList();
        for (Bonds bonds : fabric.tables()) {
            for (int i = 0; i < bonds.count; i++) {
                int a = bonds.a[i];
                int b = bonds.b[i];
                if (free.test(a) && free.test(b)) {
                    sets.join(a, b);
                } else if (free.test(a) || free.test(b)) {
                    tethers.add(free.test(a) ? a : b, free.test(a) ? b : a);
                }
            }
        }
        int[] pivots = new int[fabric.count()];
        Arrays.fill(pivots, -1);
        BitSet fixed = new BitSet();
        for (int i = 0; i < tethers.size(); i += 2) {
            int piece = sets.find(tethers.get(i));
            int pin = first + tethers.get(i + 1);
            if (pivots[piece] >= 0 && particles.distance(pivots[piece], pin) > 0) {
                fixed.set(piece);
            }
            pivots[piece] = pin;
        }
        Map<Integer, Patch> skins = new HashMap<>();
        collider.patches.forEach(patch -> skins.put(patch.members[0], patch));
        List<int[]> pieces = sets.groups();
        moving = pieces.stream()
                .filter(piece -> !fixed.get(piece[0]) && (piece.length > 1 || pivots[piece[0]] >= 0))
                .map(piece -> motionOf(LiveBody.shifted(piece, first), pivots[piece[0]], skins))
                .toArray(RigidMotion[]::new);
        held = pieces.stream()
                .filter(piece -> fixed.get(piece[0]))
                .flatMapToInt(Arrays::stream)
                .map(particle -> first + particle)
                .toArray();
    }

    /** Takes away {@code share} of the wobble. */
    void apply(Particles particles, double share) {
        for (RigidMotion piece : moving) {
            piece.refresh(particles);
            piece.pull(particles, share);
        }
        for (int i : held) {
            particles.vx[i] *= 1 - share;
            particles.vy[i] *= 1 - share;
        }
    }

    /** That of its skin, if one covers just this free piece. The skins are filed by their first member. */
    private static RigidMotion motionOf(int[] piece, int pivot, Map<Integer, Patch> skins) {
        Patch skin = skins.get(piece[0]);
        return pivot < 0 && skin != null && Arrays.equals(skin.members, piece)
                ? skin.motion
                : new RigidMotion(piece, pivot);
    }
}
