package app.wobble.physics.fracture;

import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ParticleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Skin;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Iterator;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Breaks a body's bonds in the way that suits its skin, so that nothing visible vanishes. */
public final class Tearing {
    /** A crack relieves the bonds around it, so only the worst few crack in a frame. All at once would make confetti. */
    private static final int BONDS_PER_CRACK = 100;

    private final Fabric fabric;
    private final Anatomy before;
    private final Body design;
    private final ParticleRange range;

    /** Whether the bonds are themselves the skin, and so must stay on as loose ends. */
    private final boolean stringy;

    /**
     * What has become of a body.
     *
     * @param offsets m from the parent of a new particle to where it belongs, if that is elsewhere
     */
    public record Result(Fabric fabric, Anatomy anatomy, Map<Integer, Vec2> offsets) {}

    /** It tears a copy of the fabric, once. */
    public Tearing(Fabric original, Anatomy anatomy, Body design, ParticleRange range) {
        fabric = new Fabric(original);
        before = anatomy;
        this.design = design;
        this.range = range;
        stringy = design.skin() == Skin.SPRINGS || Anatomy.isHoop(design);
    }

    /**
     * Breaks what is overstretched, the worst first.
     *
     * @param inCells pairs of particles between which a solid is overstretched, the worst first
     */
    public Result snap(BitSet springs, BitSet sticks, int[] inCells) {
        Cracks cracks = new Cracks(fabric, this::position);
        crackCells(cracks, inCells);
        for (Bonds bonds : fabric.tables()) {
            BitSet overstretched = bonds == fabric.springs ? springs : sticks;
            IntPredicate meshed = i -> cracks.isMeshed(bonds.a[i]) && cracks.isMeshed(bonds.b[i]);
            BitSet strained = new BitSet();
            PortableStreams.members(overstretched).forEach(i -> {
                strained.set(bonds.a[i]);
                strained.set(bonds.b[i]);
            });
            Iterator<Integer> worst = PortableStreams.members(overstretched)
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
        return regroup((a, b) -> 0.5);
    }

    /** Cuts along a stroke; null if that changes nothing. */
    public @Nullable Result cut(Vec2 from, Vec2 to) {
        Cracks cracks = new Cracks(fabric, this::position);
        cracks.along(from, to);
        boolean changed = false;
        for (Bonds bonds : fabric.tables()) {
            IntPredicate crossed = bonds.crossedBy(range, from, to);
            changed |= sever(bonds, i -> crossed.test(i) && !cracks.isEdge(bonds.a[i], bonds.b[i]));
        }
        changed |= cracks.open();
        fabric.torn |= changed;
        Vec2 stroke = to.minus(from);
        return changed ? regroup((a, b) -> stroke.cross(from.minus(a)) / stroke.cross(b.minus(a))) : null;
    }

    private static void crackCells(Cracks cracks, int[] pairs) {
        BitSet strained = new BitSet();
        Arrays.stream(pairs).forEach(strained::set);
        for (int i = 0, left = 1 + pairs.length / 2 / BONDS_PER_CRACK; left > 0 && i < pairs.length; i += 2) {
            left -= cracks.across(pairs[i], pairs[i + 1], strained) ? 1 : 0;
        }
    }

    private Result regroup(Lips.Divide divide) {
        Anatomy anatomy = new Anatomy(fabric, design);
        Map<Integer, Vec2> offsets = design.skin() == Skin.HULL && !fabric.isSolid()
                ? new Lips(fabric, anatomy, this::position).grow(before.topology.shells(), divide)
                : Map.of();
        return new Result(fabric, offsets.isEmpty() ? anatomy : new Anatomy(fabric, design), offsets);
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
                : degree[particle] + (particle >= range.count || range.isFree(particle) ? 0 : 1);
    }

    /** A particle that was just split off is where its parent is. */
    private Vec2 position(int particle) {
        return particle < range.count ? range.position(particle) : position(fabric.parent(particle));
    }
}
