package app.wobble.physics.collision;

import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Segments;
import app.wobble.geometry.spatial.EdgeLoops;
import app.wobble.geometry.spatial.Neighbours;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.RigidBody;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What each particle of an island belongs to, and what it may hit. It does not change while the island lasts. */
public final class Space {
    private static final int MANY_PARTICLES = 1000;

    public final Particles particles;
    public final Collider[] colliders;
    public final Patch[] patches;
    public final Partitions partitions;

    /** The particle after those of the bodies. It is immovable, and stands for walls and obstacles in a contact. */
    public final int ground;

    /** For each particle: the index of its collider, and of its patch or -1. */
    public final int[] owner;

    public final int[] patchOf;

    /** m: the grain of each particle's body. */
    public final double[] grain;

    /** For each particle: whether sticks or a rigid body pass a blow on from it at once. */
    public final boolean[] passesBlows;

    public final RigidBody[] rigidBodies;

    /** Where each collider's particles began when the island was formed. */
    final int[] firsts;

    /** For each patch: whether it is soft, with an inside and no pin, and so wobbles as a whole. */
    final boolean[] solid;

    /** Not covered by any skin, so that other such particles hit it directly. */
    final boolean[] bare;

    /** In an island of several partitions: within a skin of fixed edges, and no thicker, so that the skin is met first. */
    final boolean[] shielded;

    /** The closed skins whose edges never change. */
    final EdgeLoops loops;

    /** m: the mean grain of the particles. */
    public final double usualGrain;

    /** Whether any two of its particles could meet at all. */
    public final boolean crowded;

    /** For each partition, the indices of the patches that begin in it. */
    final int[][] patchesIn;

    private final int[] team;
    private final @Nullable RigidBody[] carriers;
    private final Neighbours hinged;

    /**
     * @param hinges pairs of linked particles that never collide with each other
     * @param stickEnds the particles that links with sticks join
     * @param parts how many partitions its work is worth
     */
    public Space(Particles particles, Collider[] colliders, int[] hinges, int[] stickEnds, int parts) {
        this.particles = particles;
        this.colliders = colliders;
        patches = Arrays.stream(colliders)
                .flatMap(collider -> Arrays.stream(collider.patches))
                .toArray(Patch[]::new);
        ground = colliders[colliders.length - 1].range.end();
        rigidBodies = Arrays.stream(colliders)
                .map(collider -> collider.rigid)
                .filter(Objects::nonNull)
                .toArray(RigidBody[]::new);
        owner = new int[particles.count];
        patchOf = new int[particles.count];
        grain = new double[particles.count];
        passesBlows = new boolean[particles.count];
        bare = new boolean[particles.count];
        shielded = new boolean[particles.count];
        team = new int[particles.count];
        carriers = new RigidBody[particles.count];
        firsts = new int[colliders.length];
        solid = new boolean[patches.length];
        hinged = new Neighbours(particles.count, hinges);
        Arrays.fill(patchOf, -1);
        loops = new EdgeLoops(particles.x, particles.y);
        partitions = new Partitions(particles, colliders, parts);
        patchesIn = new int[parts][];
        Arrays.setAll(
                patchesIn,
                part -> IntStream.range(0, patches.length)
                        .filter(patch -> partitions.of(patches[patch].member(0)) == part)
                        .toArray());
        Map<String, Integer> groups = new HashMap<>();
        for (int index = 0; index < colliders.length; index++) {
            describe(index, groups);
        }
        for (int index = 0; index < patches.length; index++) {
            cover(index);
        }
        for (int particle : stickEnds) {
            passesBlows[particle] = true;
        }

        usualGrain = PortableStreams.sum(Arrays.stream(grain, 0, ground)) / Math.max(1, ground);
        crowded = colliders.length > 1 || colliders[0].selfCollide || colliders[0].torn;
    }

    /** Whether it has so many that one fast particle must not make work for all the others. */
    boolean hasManyParticles() {
        return ground > MANY_PARTICLES;
    }

    public Collider colliderOf(int particle) {
        return colliders[owner[particle]];
    }

    @Nullable
    RigidBody rigidBodyOf(int particle) {
        return carriers[particle];
    }

    public Collider colliderOf(Patch patch) {
        return colliderOf(patch.range.first);
    }

    /** Whether a patch is one of its own, and not that of a body that has gone or changed. */
    public boolean holds(Patch patch) {
        return patch.range.particles == particles
                && patchOf[patch.member(0)] >= 0
                && patches[patchOf[patch.member(0)]] == patch;
    }

    /** Whether the bodies, or the pieces of one body, that these particles belong to collide. */
    public boolean mayMeet(int p, int q) {
        if (team[p] != team[q]) {
            return true;
        }
        Collider collider = colliderOf(p);
        return owner[p] == owner[q] && (collider.selfCollide || (collider.torn && !inOnePiece(collider, p, q)));
    }

    /** Whether two patches, given by index, are being parted and so have no contacts. Either may be -1 for none. */
    public boolean areParting(int first, int second) {
        return first >= 0
                && second >= 0
                && (colliderOf(patches[first]).isLeaving(patches[first], patches[second])
                        || colliderOf(patches[second]).isLeaving(patches[second], patches[first]));
    }

    /** Whether a particle collides with the edge from a to b, or with the particle a if they are the same. */
    boolean collides(int p, int a, int b) {
        double[] inverseMass = particles.inverseMass;
        if (p == a || p == b || inverseMass[p] + inverseMass[a] + inverseMass[b] == 0 || !mayMeet(p, a)) {
            return false;
        }
        return !hinged.joins(p, a, b) && (owner[p] != owner[a] || collidesWithinBody(p, a, b));
    }

    /** What overlaps in the rest shape is meant to. That holds for the ends of a cut rope too, which begin as one. */
    private boolean collidesWithinBody(int p, int a, int b) {
        Collider collider = colliderOf(p);
        int first = collider.range.first;
        if (collider.bonded.joins(p - first, a - first, b - first)) {
            return false;
        }
        if (!inOnePiece(collider, p, a) && !(isOnStrand(p) && isOnStrand(a))) {
            return true;
        }
        double[] x = particles.restX;
        double[] y = particles.restY;
        double reach = particles.thickness[p] + Math.max(particles.thickness[a], particles.thickness[b]);
        return Segments.distanceSquared(x[p], y[p], x[a], y[a], x[b], y[b]) >= reach * reach;
    }

    boolean isOnStrand(int particle) {
        return patchOf[particle] >= 0 && !patches[patchOf[particle]].closed;
    }

    private static boolean inOnePiece(Collider collider, int p, int q) {
        return collider.pieceOf[p - collider.range.first] == collider.pieceOf[q - collider.range.first];
    }

    private void describe(int index, Map<String, Integer> groups) {
        Collider collider = colliders[index];
        int side = collider.group == null ? index : groups.computeIfAbsent(collider.group, name -> index);
        firsts[index] = collider.range.first;
        for (int i = collider.range.first; i < collider.range.end(); i++) {
            owner[i] = index;
            team[i] = side;
            carriers[i] = collider.rigid;
            bare[i] = true;
            passesBlows[i] = collider.rigid == null ? collider.hasSticks : collider.range.count > 1;
            grain[i] = collider.grain;
        }
    }

    private void cover(int index) {
        Patch patch = patches[index];
        double thinnest = Double.POSITIVE_INFINITY;
        boolean free = true;
        for (int k = 0; k < patch.memberCount(); k++) {
            thinnest = Math.min(thinnest, particles.thickness[patch.member(k)]);
            free &= particles.inverseMass[patch.member(k)] > 0;
        }
        solid[index] = colliderOf(patch).rigid == null && free && patch.restArea > 0;
        for (int edge = 0; edge < patch.edgeCount() && patch.closed && !patch.isHull(); edge++) {
            loops.add(patch.from(edge), patch.to(edge));
        }
        for (int k = 0; k < patch.memberCount(); k++) {
            int i = patch.member(k);
            patchOf[i] = index;
            // A thick particle under a hull can stick out through it.
            bare[i] = patch.isHull() && particles.thickness[i] > thinnest;
            shielded[i] = partitions.count() > 1
                    && patch.closed
                    && !patch.isHull()
                    && !loops.has(i)
                    && particles.thickness[i] <= thinnest;
        }
    }
}
