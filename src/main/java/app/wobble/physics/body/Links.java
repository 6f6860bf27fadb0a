package app.wobble.physics.body;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Vec2;
import app.wobble.physics.constraints.AngleLimit;
import app.wobble.physics.constraints.Attachment;
import app.wobble.physics.constraints.Constraint;
import app.wobble.physics.constraints.Joint;
import app.wobble.physics.fracture.Fabric;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.Namesakes;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.RestLengths;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Stretch;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.Measures;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The running links that start at one body, and so share its material. Their ends are indices into the island. */
public final class Links {
    public final Wiring wiring;
    public final LiveBody owner;

    /** What the solver holds: its sticks, and its limits. */
    public final List<Constraint> constraints;

    /** Whether its numbers changed since its island last looked. */
    public boolean changed;

    /** Which particles each designed link joins, by their ids, and how. */
    private final List<Join> joins;

    /** The body at the far end of each designed link. */
    private final List<LiveBody> farEnds;

    private List<Link> designs;
    private Material material;

    /** The designs of the two bodies of each link, as of the latest edit. It only saves work. */
    private List<Body> ends = List.of();

    /** What drives the lengths of the scene's links, and those of its own by their index here. */
    private Map<Link, Signal> drives = Map.of();

    private Map<Integer, Signal> driven = Map.of();

    private Links(List<Link> designs, List<LiveBody> bodies, Bonds springs, Bonds sticks, @Nullable Links before) {
        this.designs = designs;
        owner = bodies.get(designs.get(0).bodyA());
        material = owner.numbers().material();
        farEnds = farEnds(designs, bodies);
        joins = Join.of(designs, bodies);
        wiring = new Wiring(new ParticleRange(0), springs, sticks, 0, true);
        constraints = Stream.concat(sticks(), limits()).toList();
        tune();
        if (before != null) {
            wiring.succeed(before.wiring);
            before.retuneEnds();
        }
    }

    /**
     * Runs links of a scene. Each that {@code before} had too stays as broken or as dented as it was.
     *
     * @param dropped designs that {@code before} may have and that have gone, even if one just like them has come
     */
    static Links of(List<Link> designs, List<LiveBody> bodies, @Nullable Links before, Set<Link> dropped) {
        if (before != null && before.keepsAll(dropped) && before.isOnlyRenumbered(designs, bodies)) {
            before.designs = designs;
            return before;
        }
        Links links = rebuilt(designs, bodies, before, dropped);
        links.ends = designs.stream()
                .flatMap(link -> Stream.of(bodies.get(link.bodyA()), bodies.get(link.bodyB())))
                .map(LiveBody::design)
                .toList();
        return links;
    }

    private static Links rebuilt(List<Link> designs, List<LiveBody> bodies, @Nullable Links before, Set<Link> dropped) {
        List<Join> joins = Join.of(designs, bodies);
        if (before != null && before.keepsAll(dropped) && before.joins.equals(joins)) {
            return before.edited(designs, bodies);
        }
        Bonds springs = new Bonds(0);
        Bonds sticks = new Bonds(0);
        Namesakes<Double> known = before == null ? new Namesakes<>() : before.lengthsByJoin(dropped);
        for (int i = 0; i < joins.size(); i++) {
            Join join = joins.get(i);
            double length = Objects.requireNonNullElse(known.claim(join), join.length());
            if (!Double.isNaN(length)) {
                (join.rigid() ? sticks : springs).add(0, 0, length, i, 1);
            }
        }
        return new Links(designs, bodies, springs, sticks, before);
    }

    /** Takes over what drives have set for the coming frame: its lengths, and the material of its owner. */
    @SuppressWarnings("ReferenceEquality") // The map is by identity, and is only replaced by an edit.
    public void follow(Map<Link, Signal> next) {
        Map<Integer, Signal> before = driven;
        if (next != drives) {
            drives = next;
            driven = new HashMap<>();
            for (int i = 0; i < designs.size(); i++) {
                Signal signal = next.get(designs.get(i));
                if (signal != null) {
                    driven.put(i, signal);
                }
            }
        }
        Material was = material;
        material = owner.numbers().material();
        if (!driven.equals(before) || !material.equals(was)) {
            tune();
        }
        if (material.stiffness() != was.stiffness()) {
            wiring.springs.takeHold();
        }
        if (driven.values().stream().anyMatch(Signal::isNews)) {
            changed = true;
            owner.stillness.forget();
        }
    }

    /** Whether a drive is changing a length, or just did. */
    public boolean isBeingShaped() {
        return driven.values().stream().anyMatch(Signal::isActing);
    }

    /** The designs of those that still hold. */
    public Stream<Link> intact() {
        return tables().stream()
                .flatMap(bonds -> Arrays.stream(bonds.origin, 0, bonds.count).mapToObj(designs::get));
    }

    /** The bodies that they still join the owner to. */
    public List<LiveBody> joined() {
        return tables().stream()
                .flatMap(bonds -> Arrays.stream(bonds.origin, 0, bonds.count).mapToObj(farEnds::get))
                .toList();
    }

    /**
     * Finds its ends in the island that its bodies have moved to.
     *
     * @param hinges gains the pairs that overlap at rest, which a collision would only fight
     * @param stickEnds gains the particles that sticks join
     */
    public void bind(IntList hinges, IntList stickEnds) {
        Particles particles = owner.range.particles;
        wiring.range.particles = particles;
        for (Bonds bonds : tables()) {
            for (int i = 0; i < bonds.count; i++) {
                Spring spring = designs.get(bonds.origin[i]).spring();
                int a = owner.range.first + spring.a();
                int b = farEnds.get(bonds.origin[i]).range.first + spring.b();
                bonds.a[i] = a;
                bonds.b[i] = b;
                if (bonds.length[i] <= particles.radius[a] + particles.radius[b]) {
                    hinges.add(a, b);
                }
                if (spring.rigid()) {
                    stickEnds.add(a, b);
                }
            }
        }
        wiring.sticks.locate();
    }

    /** Without what is overstretched; itself if nothing is. */
    Links torn(List<LiveBody> bodies) {
        return without(bodies, lengths -> lengths.overstretched::get);
    }

    /** Without what a stroke crosses; itself if it crosses nothing. */
    Links cut(List<LiveBody> bodies, Vec2 from, Vec2 to) {
        return without(bodies, lengths -> lengths.bonds.crossedBy(wiring.range, from, to));
    }

    /** Of those that still hold. */
    List<Measures.LinkLoad> loads() {
        float[] tensions = wiring.tensions(constraints);
        List<Measures.LinkLoad> loads = new ArrayList<>();
        for (Bonds bonds : tables()) {
            for (int i = 0; i < bonds.count; i++) {
                Join join = joins.get(bonds.origin[i]);
                loads.add(new Measures.LinkLoad(
                        join.a(), join.b(), tensions[loads.size()], join.rigid() ? 0 : wiring.springs.energy(i)));
            }
        }
        return loads;
    }

    /** Has the bodies at its ends work out again what step their springs need. */
    void retuneEnds() {
        owner.retune();
        joined().forEach(LiveBody::retune);
    }

    void transfer(Snapshot snapshot) {
        changed = snapshot.value(changed);
        designs = snapshot.reference(designs);
        material = snapshot.reference(material);
        ends = snapshot.reference(ends);
        drives = snapshot.reference(drives);
        driven = snapshot.reference(driven);
        tables().forEach(bonds -> List.of(bonds.a, bonds.b).forEach(snapshot::array));
        wiring.transfer(snapshot);
        wiring.springs.transfer(snapshot);
        wiring.sticks.transfer(snapshot);
        constraints.stream()
                .filter(constraint -> constraint != wiring.sticks)
                .forEach(constraint -> constraint.transfer(snapshot));
    }

    /** The rest length that each designed link has come to have; NaN if it is broken. */
    private Namesakes<Double> lengthsByJoin(Set<Link> dropped) {
        double[] lengths = new double[joins.size()];
        Arrays.fill(lengths, Double.NaN);
        for (Bonds bonds : tables()) {
            for (int i = 0; i < bonds.count; i++) {
                lengths[bonds.origin[i]] = bonds.length[i];
            }
        }
        Namesakes<Double> byJoin = new Namesakes<>();
        for (int i = 0; i < lengths.length; i++) {
            if (!dropped.contains(designs.get(i))) {
                byJoin.offer(joins.get(i), lengths[i]);
            }
        }
        return byJoin;
    }

    private boolean keepsAll(Set<Link> dropped) {
        return dropped.isEmpty() || designs.stream().noneMatch(dropped::contains);
    }

    @SuppressWarnings("ReferenceEquality") // An edit that leaves a thing alone keeps the very same one.
    private boolean isOnlyRenumbered(List<Link> edits, List<LiveBody> bodies) {
        boolean same = ends.size() == 2 * edits.size();
        for (int i = 0; i < edits.size() && same; i++) {
            Link edit = edits.get(i);
            same = edit.spring() == designs.get(i).spring()
                    && edit.limits() == designs.get(i).limits()
                    && bodies.get(edit.bodyA()) == owner
                    && bodies.get(edit.bodyB()) == farEnds.get(i)
                    && owner.design() == ends.get(2 * i)
                    && farEnds.get(i).design() == ends.get(2 * i + 1);
        }
        return same;
    }

    private Links edited(List<Link> edits, List<LiveBody> bodies) {
        if (owner != bodies.get(edits.get(0).bodyA())
                || !farEnds.equals(farEnds(edits, bodies))
                || !Fabric.allMatch(designs, edits, (was, is) -> (was.limits() == null) == (is.limits() == null))) {
            return new Links(
                    edits, bodies, tables().get(0).copy(), tables().get(1).copy(), this);
        }
        boolean same =
                material.equals(owner.numbers().material()) && springs(designs).equals(springs(edits));
        changed |= !Fabric.allMatch(designs, edits, (was, is) -> Objects.equals(was.limits(), is.limits()));
        designs = edits;
        if (!same) {
            material = owner.numbers().material();
            tune();
        }
        return this;
    }

    private Links without(List<LiveBody> bodies, Function<RestLengths, IntPredicate> broken) {
        Bonds springs = tables().get(0).copy();
        Bonds sticks = tables().get(1).copy();
        boolean lostSprings = springs.removeIf(broken.apply(wiring.springs.lengths));
        boolean lostSticks = sticks.removeIf(broken.apply(wiring.sticks.lengths));
        return lostSprings || lostSticks ? new Links(designs, bodies, springs, sticks, this) : edited(designs, bodies);
    }

    /** Where a rigid body is at any end, they are all joints. */
    private Stream<Constraint> sticks() {
        if (Stream.concat(Stream.of(owner), farEnds.stream()).allMatch(body -> body.collider.rigid == null)) {
            return Stream.of(wiring.sticks);
        }
        RestLengths lengths = wiring.sticks.lengths;
        return IntStream.range(0, lengths.bonds.count)
                // One between two points of one rigid body has nothing to do.
                .filter(bond -> owner.collider.rigid == null || farEnds.get(lengths.bonds.origin[bond]) != owner)
                .mapToObj(bond -> {
                    Spring spring = designs.get(lengths.bonds.origin[bond]).spring();
                    LiveBody far = farEnds.get(lengths.bonds.origin[bond]);
                    return new Joint(
                            new Attachment(owner.range, spring.a(), owner.collider.rigid),
                            new Attachment(far.range, spring.b(), far.collider.rigid),
                            lengths,
                            bond,
                            Math.min(owner.collider.grain, far.collider.grain));
                });
    }

    private Stream<Constraint> limits() {
        return tables().stream()
                .flatMapToInt(bonds -> Arrays.stream(bonds.origin, 0, bonds.count))
                .filter(link -> designs.get(link).limits() != null && farEnds.get(link) != owner)
                .mapToObj(link -> new AngleLimit(
                        owner.range,
                        farEnds.get(link).orientation,
                        owner.orientation,
                        () -> Objects.requireNonNull(designs.get(link).limits())));
    }

    private void tune() {
        wiring.list(springs(designs), material, driven, Stretch.NONE);
        wiring.springs.tune(material);
        changed = true;
    }

    private List<Bonds> tables() {
        return List.of(wiring.springs.lengths.bonds, wiring.sticks.lengths.bonds);
    }

    private static List<Spring> springs(List<Link> designs) {
        return designs.stream().map(Link::spring).toList();
    }

    private static List<LiveBody> farEnds(List<Link> designs, List<LiveBody> bodies) {
        return designs.stream().map(link -> bodies.get(link.bodyB())).toList();
    }
}
