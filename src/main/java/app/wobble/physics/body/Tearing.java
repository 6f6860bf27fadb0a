package app.wobble.physics.body;

import app.wobble.geometry.Vec2;
import app.wobble.physics.forces.Bonds;
import app.wobble.physics.forces.Wiring;
import app.wobble.physics.state.Particles;
import app.wobble.scene.Body;
import app.wobble.scene.Skin;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Breaks a body's bonds in the way that suits its skin, so that nothing visible vanishes. */
final class Tearing {
    /** A crack relieves the bonds around it, so only the worst few crack in a frame. All at once would make confetti. */
    private static final int BONDS_PER_CRACK = 100;

    private final Fabric fabric;
    private final Wiring wiring;
    private final Particles particles;

    /** Whether the bonds are themselves the skin, and so must stay on as loose ends. */
    private final boolean stringy;

    Tearing(Fabric fabric, Body design, Wiring wiring, Particles particles) {
        this.fabric = fabric;
        this.wiring = wiring;
        this.particles = particles;
        stringy = design.skin() == Skin.SPRINGS || Anatomy.isHoop(design);
    }

    /** Breaks what is overstretched, the worst first. */
    void snap() {
        Cracks cracks = new Cracks(fabric, this::position);
        for (Bonds bonds : fabric.tables()) {
            BitSet overstretched = wiring.overstretchedIn(bonds);
            IntPredicate meshed = i -> cracks.isMeshed(bonds.a[i]) && cracks.isMeshed(bonds.b[i]);
            BitSet strained = new BitSet();
            overstretched.stream()
                    .flatMap(i -> IntStream.of(bonds.a[i], bonds.b[i]))
                    .forEach(strained::set);
            Iterator<Integer> worst = overstretched.stream()
                    .filter(meshed)
                    .boxed()
                    .sorted(Comparator.comparingDouble(
                            i -> bonds.length[i] / position(bonds.a[i]).distanceTo(position(bonds.b[i]))))
                    .iterator();
            for (int left = 1 + overstretched.cardinality() / BONDS_PER_CRACK; left > 0 && worst.hasNext(); ) {
                int i = worst.next();
                left -= cracks.across(bonds.a[i], bonds.b[i], strained) ? 1 : 0;
            }
            sever(
                    bonds,
                    i -> overstretched.get(i)
                            && !meshed.test(i)
                            && !fabric.frayed.get(bonds.a[i])
                            && !fabric.frayed.get(bonds.b[i]));
        }
        fabric.torn |= cracks.open();
    }

    /** Cuts along a stroke, and says whether that changed anything. */
    boolean cut(Vec2 from, Vec2 to) {
        Cracks cracks = new Cracks(fabric, this::position);
        cracks.along(from, to);
        boolean changed = false;
        for (Bonds bonds : fabric.tables()) {
            IntPredicate crossed = wiring.crossed(particles, bonds, from, to);
            changed |= sever(bonds, i -> crossed.test(i) && !cracks.isEdge(bonds.a[i], bonds.b[i]));
        }
        changed |= cracks.open();
        fabric.torn |= changed;
        return changed;
    }

    private boolean sever(Bonds bonds, IntPredicate broken) {
        boolean changed = stringy && fray(bonds, broken);
        changed |= bonds.removeIf(i -> (!stringy || bonds.origin[i] < 0) && broken.test(i));
        fabric.torn |= changed;
        return changed;
    }

    /** Frees one end of each broken strand onto a particle of its own. */
    private boolean fray(Bonds bonds, IntPredicate broken) {
        int[] strands = IntStream.range(0, bonds.count)
                .filter(i -> bonds.origin[i] >= 0 && broken.test(i))
                .toArray();
        int[] degree = new int[fabric.count()];
        fabric.tables().forEach(table -> Arrays.stream(table.ends()).forEach(particle -> degree[particle]++));
        boolean changed = false;
        for (int i : strands) {
            int[] ends = hold(bonds.a[i], degree) >= hold(bonds.b[i], degree) ? bonds.a : bonds.b;
            int particle = ends[i];
            if (!fabric.frayed.get(particle) && (hold(particle, degree) > 1 || !isStub(bonds, i))) {
                ends[i] = fabric.split(particle, 1.0 / Math.max(2, degree[particle]--));
                fabric.frayed.set(ends[i]);
                changed = true;
            }
        }
        return changed;
    }

    private boolean isStub(Bonds bonds, int i) {
        return fabric.frayed.get(bonds.a[i]) || fabric.frayed.get(bonds.b[i]);
    }

    /** How many things hold a particle: its bonds, and its pin. */
    private int hold(int particle, int[] degree) {
        return fabric.frayed.get(particle)
                ? 0
                : degree[particle] + (particles.inverseMass[wiring.first + particle] > 0 ? 0 : 1);
    }

    private Vec2 position(int particle) {
        return particles.position(wiring.first + particle);
    }
}
