package app.wobble.physics.fracture;

import app.wobble.geometry.IntList;
import app.wobble.geometry.MeshBoundary;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.Elements;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.PairRule;
import app.wobble.scene.Particle;
import app.wobble.scene.Spring;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A running body's particles, bonds and cells, indexed from 0. It starts as the design; tears and cuts change it. */
public final class Fabric {
    /** kg. Masses are held to this range so that ratios of them stay finite. */
    private static final double LIGHTEST = 1e-30;

    private static final double HEAVIEST = 1e30;

    public final Bonds springs;
    public final Bonds sticks;

    /** Triples of particles, counter-clockwise in the rest shape. */
    final int[] cells;

    /** For a solid, four numbers for each corner: see {@link Elements}. Other bodies have none. */
    private final double[] dents;

    /** For each corner in {@link #cells}, whether the edge to the next corner has cracked. */
    final BitSet cracked = new BitSet();

    /** The particles that hang loose at a break in a rope. Their stubs do not break again by stretching. */
    final BitSet frayed = new BitSet();

    /** What the material's stiffness is multiplied by for each all-pairs spring. */
    public final double pairFactor;

    public boolean torn;

    private float @Nullable [] designedLengths;

    private final double[] designShape;
    private final IntList origins = new IntList();
    private final IntList parents = new IntList();
    private double[] massShares;

    /** The particles made by tearing that lie off their origin in the rest shape. */
    private final Map<Integer, Vec2> lips = new HashMap<>();

    public Fabric(Body design) {
        designShape = design.restShape();
        massShares = new double[design.particles().size()];
        Arrays.fill(massShares, 1);
        IntStream.range(0, massShares.length).forEach(origins::add);
        AllPairs rule = design.allPairs();
        int pairs = rule == null || rule.within() != null ? 0 : (int) ((long) count() * (count() - 1) / 2);
        boolean rigidPairs = rule != null && rule.rigid();
        springs = new Bonds(rigidPairs ? 0 : pairs);
        sticks = new Bonds(rigidPairs ? pairs : 0);
        Bonds paired = rigidPairs ? sticks : springs;
        pairFactor = rule == null
                ? 0
                : PairRule.join(rule, designShape, (a, b, length) -> paired.add(a, b, length, Bonds.PAIR, 1));
        for (int i = 0; i < design.springs().size(); i++) {
            Spring spring = design.springs().get(i);
            double length =
                    Objects.requireNonNullElse(spring.length(), rest(spring.a()).distanceTo(rest(spring.b())));
            (spring.rigid() ? sticks : springs).add(spring.a(), spring.b(), length, i, 1);
        }
        cells = design.cells().stream().flatMapToInt(this::counterClockwise).toArray();
        // The identity matrix for each.
        dents = IntStream.range(0, design.solid() == null ? 0 : 4 * cells.length)
                .mapToDouble(i -> i % 4 == 0 || i % 4 == 3 ? 1 : 0)
                .toArray();
    }

    /** A copy to tear, so that a snapshot can go back to the original. */
    Fabric(Fabric original) {
        springs = original.springs.copy();
        sticks = original.sticks.copy();
        cells = original.cells.clone();
        dents = original.dents.clone();
        cracked.or(original.cracked);
        frayed.or(original.frayed);
        pairFactor = original.pairFactor;
        torn = original.torn;
        designShape = original.designShape;
        Arrays.stream(original.origins.toArray()).forEach(origins::add);
        Arrays.stream(original.parents.toArray()).forEach(parents::add);
        massShares = original.massShares.clone();
        lips.putAll(original.lips);
    }

    /** Whether the two designs differ only in numbers that a running fabric can take over. */
    public static boolean sameStructure(Body was, Body is) {
        return was.skin() == is.skin()
                && (was.solid() == null) == (is.solid() == null)
                && (was.rigid() == null) == (is.rigid() == null)
                && Objects.equals(was.allPairs(), is.allPairs())
                && was.cells().equals(is.cells())
                && allMatch(
                        was.particles(),
                        is.particles(),
                        (a, b) -> a.id() == b.id() && a.position().equals(b.position()))
                && allMatch(was.springs(), is.springs(), Fabric::sameBond);
    }

    private static boolean sameBond(Spring was, Spring is) {
        return was.a() == is.a()
                && was.b() == is.b()
                && was.rigid() == is.rigid()
                && Objects.equals(was.length(), is.length());
    }

    public int count() {
        return origins.size();
    }

    public int origin(int particle) {
        return origins.get(particle);
    }

    int[] origins() {
        return origins.toArray();
    }

    public Vec2 rest(int particle) {
        Vec2 lip = particle < designShape.length / 2 ? null : lips.get(particle);
        return lip != null ? lip : Vec2.at(designShape, origin(particle));
    }

    public List<Bonds> tables() {
        return List.of(springs, sticks);
    }

    /** Sets the rest shape, masses and radii of its particles, which begin at index 0. */
    public void describe(Body design, Particles particles) {
        for (int i = 0; i < count(); i++) {
            Particle particle = design.particles().get(origin(i));
            boolean pinned = particle.pinned() && i < design.particles().size();
            particles.restX[i] = rest(i).x();
            particles.restY[i] = rest(i).y();
            particles.mass[i] = Numbers.clamp(particle.mass() * massShares[i], LIGHTEST, HEAVIEST);
            particles.inverseMass[i] = pinned ? 0 : 1 / particles.mass[i];
            particles.radius[i] = particle.radius();
            if (pinned) {
                particles.stop(i);
            }
        }
    }

    /** Whether its cells are an elastic sheet. */
    public boolean isSolid() {
        return dents.length > 0;
    }

    /** m, for the springs and then the sticks of a body in which they never change. */
    public float[] designedLengths() {
        if (designedLengths == null) {
            designedLengths = new float[springs.count + sticks.count];
            for (int i = 0; i < designedLengths.length; i++) {
                designedLengths[i] = (float) (i < springs.count ? springs.length[i] : sticks.length[i - springs.count]);
            }
        }
        return designedLengths;
    }

    /** Those of a solid. */
    public Elements elements(ParticleRange range) {
        return new Elements(range, cells, dents);
    }

    /** The edges of a solid's cells, as pairs of particles. */
    public int[] solidEdges() {
        return IntStream.range(0, isSolid() ? cells.length : 0)
                .flatMap(corner -> IntStream.of(cells[corner], cells[MeshBoundary.nextCorner(corner)]))
                .toArray();
    }

    /** Makes a new particle out of {@code share} of this one's mass, and returns its index. */
    int split(int particle, double share) {
        int copy = count();
        origins.add(origin(particle));
        parents.add(particle);
        if (copy == massShares.length) {
            massShares = Arrays.copyOf(massShares, 2 * copy);
        }
        massShares[copy] = share * massShares[particle];
        massShares[particle] -= massShares[copy];
        return copy;
    }

    /** Splits off half of a particle, to lie at another place in the rest shape. */
    int split(int particle, Vec2 place) {
        int lip = split(particle, 0.5);
        lips.put(lip, place);
        return lip;
    }

    /** The particle that a torn-off one was split from. */
    public int parent(int particle) {
        return parents.get(particle - designShape.length / 2);
    }

    private IntStream counterClockwise(Cell cell) {
        Vec2 a = rest(cell.a());
        return rest(cell.b()).minus(a).cross(rest(cell.c()).minus(a)) < 0
                ? IntStream.of(cell.a(), cell.c(), cell.b())
                : IntStream.of(cell.a(), cell.b(), cell.c());
    }

    @SuppressWarnings("ReferenceEquality") // An edit that leaves a list alone keeps the very same list.
    public static <T> boolean allMatch(List<T> was, List<T> is, BiPredicate<T, T> match) {
        return was == is
                || (was.size() == is.size()
                        && IntStream.range(0, is.size()).allMatch(i -> match.test(was.get(i), is.get(i))));
    }
}
