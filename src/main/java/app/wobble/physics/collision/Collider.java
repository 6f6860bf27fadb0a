package app.wobble.physics.collision;

import app.wobble.geometry.Box;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Neighbours;
import app.wobble.physics.state.Bonds;
import app.wobble.physics.state.ForceLedger;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.RigidBody;
import app.wobble.physics.state.RigidMotion;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Particle;
import app.wobble.scene.Skin;
import app.wobble.scene.frame.Topology;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A body, as collisions see it. */
public final class Collider {
    /** The share of its body's grain that a particle is thick, at the least. */
    private static final double LEAST_THICKNESS = 0.02;

    /** m: the scale of a body that gives no hint of one. */
    private static final double USUAL_GRAIN = 0.01;

    public final ParticleRange range;
    public final Patch[] patches;

    /** The connected piece that each particle is in. */
    public final int[] pieceOf;

    /** m: the size of its finest detail, which sets every tolerance so that no scale is special. */
    public final double grain;

    /** m: its rough overall size. */
    public final double size;

    /** Whether nothing holds its particles together, so that partitions can share them out. */
    public final boolean loose;

    /** Whether any of its particles carries a stick. */
    public final boolean hasSticks;

    public final @Nullable RigidBody rigid;
    public final @Nullable Riders riders;

    /** Its patches that are being moved out of something, and pass through it meanwhile. */
    public final List<Overlap> overlaps = new ArrayList<>();

    public Material material;

    /** Whether it is being steered out of a tangle. Its skin then passes through itself, or it would lock the fold. */
    public boolean untangling;

    /** Whether it may lie within something as a whole: it was just put where it is, or contacts cannot free it. */
    public boolean placed = true;

    /** Whether the broad phase has found part of it within something in this frame, and in how many before in a row. */
    boolean intruding;

    int intrudedFrames;

    /** Whether muscles, a motor or a drive of its shape move it. */
    public boolean driven;

    public boolean grabbed;

    /** Where the forces on it are entered, within a frame that is measured. */
    public @Nullable ForceLedger ledger;

    /** m/s: the sum of all that a program has added to its velocity. */
    public Vec2 thrown = Vec2.ZERO;

    /** Whether something pushed on it in the latest substep. */
    public boolean touching;

    /** Colliders of one group pass through each other. */
    final @Nullable String group;

    final boolean selfCollide;

    /** Whether its separate pieces collide with each other. */
    final boolean torn;

    /** How many such pieces it has, or else 1. Each is surveyed by itself, as a crumb may fall far faster than the rest. */
    final int fragments;

    /** Bonded particles, which do not collide with each other. */
    final Neighbours bonded;

    /** Its motion as a whole, if it is one free particle. */
    final @Nullable RigidMotion ball;

    final List<BodyPair> pairs = new ArrayList<>();

    /** It sets the thickness of the particles, whose other numbers must be in place. */
    public Collider(
            Body design,
            ParticleRange range,
            Topology topology,
            int[] pieceOf,
            Bonds springs,
            Bonds sticks,
            boolean torn,
            @Nullable RigidBody rigid) {
        this.rigid = rigid;
        riders = design.rides() ? new Riders(design, range, rigid) : null;
        this.range = range;
        this.pieceOf = pieceOf;
        this.torn = torn && design.skin() != Skin.NONE;
        fragments = this.torn ? 1 + Arrays.stream(pieceOf).max().orElse(0) : 1;
        range.pieceMoves = fragments == 1 ? null : new double[fragments];
        material = design.material();
        patches = Patch.of(topology, range);
        group = design.group();
        selfCollide = design.selfCollide() && rigid == null;
        hasSticks = sticks.count > 0;
        loose = rigid == null
                && springs.count
                                + sticks.count
                                + patches.length
                                + design.cells().size()
                        == 0;
        bonded = selfCollide ? new Neighbours(range.count, springs.ends(), sticks.ends()) : Neighbours.NONE;
        ball = rigid == null && range.count == 1 && range.isFree(0)
                ? new RigidMotion(range, new int[] {0}, RigidMotion.FREE)
                : null;

        double root = Math.sqrt(Math.max(1, design.particles().size()));
        double radius = PortableStreams.sum(design.particles().stream().mapToDouble(Particle::radius))
                / Math.max(1, design.particles().size());
        double extent = loose ? 0 : Box.around(design.restShape()).longerSide();
        double detail = Math.max(radius, extent / root / 4);
        grain = detail > 0 ? detail : USUAL_GRAIN;
        size = Math.max(extent, 2 * root * grain);
        for (int i = range.first; i < range.end(); i++) {
            range.particles.thickness[i] = Math.max(range.particles.radius[i], LEAST_THICKNESS * grain);
        }
    }

    /** Which of its {@link #fragments} a particle of the island is in. */
    int fragmentOf(int particle) {
        return fragments == 1 ? 0 : pieceOf[particle - range.first];
    }

    /** Whether one of its patches is being moved out of another patch, or out of an obstacle. */
    public boolean isLeaving(Patch patch, Object other) {
        for (int k = 0; k < overlaps.size(); k++) {
            if (overlaps.get(k).patch() == patch && overlaps.get(k).host() == other) {
                return true;
            }
        }
        return false;
    }

    /** Fits the motions that its body pairs will ask for, while its particles are in this thread's cache. */
    public void fitMotions() {
        for (int k = 0; k < pairs.size(); k++) {
            pairs.get(k).fitOwnMotion();
        }
    }

    /** Hands its particles the impulses of body pairs. */
    public void applyMotions() {
        for (Patch patch : patches) {
            patch.motion.apply(0);
        }
        if (ball != null) {
            ball.apply(0);
        }
        if (rigid != null) {
            rigid.motion.apply(0);
        }
    }

    public void transfer(Snapshot snapshot) {
        material = snapshot.reference(material);
        untangling = snapshot.value(untangling);
        placed = snapshot.value(placed);
        intrudedFrames = snapshot.value(intrudedFrames);
        driven = snapshot.value(driven);
        grabbed = snapshot.value(grabbed);
        thrown = snapshot.reference(thrown);
        touching = snapshot.value(touching);
        Arrays.stream(patches).forEach(patch -> patch.transfer(snapshot));
        snapshot.members(overlaps);
        snapshot.members(pairs);
        pairs.forEach(pair -> pair.transfer(snapshot));
    }
}
