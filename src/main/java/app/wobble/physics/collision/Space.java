package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Segments;
import app.wobble.physics.state.Collider;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.scene.Walls;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What each particle belongs to, and what it may hit. */
public final class Space {
    /** The share of its body's grain that a particle is thick, at the least, so that centres need never cross. */
    private static final double LEAST_THICKNESS = 0.02;

    private static final int OBSTACLES = -1;

    public final Particles particles;
    public final Collider[] colliders;
    public final Patch[] patches;
    public final Room room;

    /** The last particle. It is immovable and stands for the walls. */
    public final int ground;

    /** The particles from this one on are obstacles' or the ground. */
    public final int firstFixed;

    public final Partitions zones;

    /** m: the mean grain of the bodies' particles. */
    final double usualGrain;

    /** For each particle: the index of its collider, and of its patch or -1. */
    public final int[] owner;

    public final int[] patchOf;

    /** m: each particle's radius in collisions with anything but a wall. */
    public final double[] thickness;

    public final double[] grain;

    /** Not covered by any skin, so that other such particles hit it directly. */
    public final boolean[] bare;

    /** Covered by a hull, whose edges come and go. */
    public final boolean[] hulled;

    /** Free to move, and part of a piece with other particles. */
    public final boolean[] joined;

    /** Whether any two things could meet at all. */
    public final boolean crowded;

    private final int[] team;
    private final Neighbours neighbours;

    /** The pairs of particles in {@code exempt} never collide with each other. */
    public Space(Particles particles, List<Collider> all, IntList exempt, Walls walls) {
        room = new Room(particles, walls);
        this.particles = particles;
        colliders = all.toArray(Collider[]::new);
        patches = all.stream().flatMap(collider -> collider.patches.stream()).toArray(Patch[]::new);
        ground = particles.count - 1;
        owner = new int[particles.count];
        patchOf = new int[particles.count];
        thickness = new double[particles.count];
        grain = new double[particles.count];

        bare = new boolean[particles.count];
        hulled = new boolean[particles.count];
        joined = new boolean[particles.count];
        team = new int[particles.count];
        neighbours = new Neighbours(particles.count, exempt);
        Map<String, Integer> groups = new HashMap<>();
        for (int index = 0; index < colliders.length; index++) {
            describe(index, groups);
        }
        for (int index = 0; index < patches.length; index++) {
            cover(index);
        }
        firstFixed =
                all.stream().filter(collider -> collider.obstacle).findFirst().orElseThrow().first;
        zones = new Partitions(particles, colliders, owner);
        usualGrain = Arrays.stream(grain, 0, firstFixed).average().orElse(0);
        crowded = colliders.length > 2 || colliders[0].selfCollide || colliders[0].torn;
    }

    public Collider colliderOf(int particle) {
        return colliders[owner[particle]];
    }

    public Collider colliderOf(Patch patch) {
        return colliderOf(patch.members[0]);
    }

    /** Whether the bodies, or the pieces of one body, that these particles belong to collide. */
    public boolean mayMeet(int p, int q) {
        if (team[p] != team[q]) {
            return true;
        }
        Collider collider = colliderOf(p);
        return owner[p] == owner[q]
                && (collider.selfCollide || (collider.torn && particles.piece[p] != particles.piece[q]));
    }

    /** Whether a particle collides with the edge from a to b, or with the particle a if they are the same. */
    public boolean collides(int p, int a, int b) {
        double[] inverseMass = particles.inverseMass;
        if (p == a
                || p == b
                || inverseMass[p] + inverseMass[a] + inverseMass[b] == 0
                || !mayMeet(p, a)
                || neighbours.joins(p, a, b)) {
            return false;
        }
        // The ends of a cut rope begin at one place. Pushing them apart would set both pieces swinging.
        boolean sameStrands = patchOf[p] >= 0 && patchOf[p] == patchOf[a] && !patches[patchOf[p]].closed;
        if (particles.piece[p] != particles.piece[a] && !sameStrands) {
            return true;
        }
        double[] x = particles.restX;
        double[] y = particles.restY;
        double reach = thickness[p] + Math.max(thickness[a], thickness[b]);
        return Segments.distanceSquared(x[p], y[p], x[a], y[a], x[b], y[b]) >= reach * reach;
    }

    private void describe(int index, Map<String, Integer> groups) {
        Collider collider = colliders[index];
        String group = collider.group;
        int side = collider.obstacle ? OBSTACLES : group == null ? index : groups.computeIfAbsent(group, name -> index);
        for (int i = collider.first; i < collider.end; i++) {
            owner[i] = index;
            team[i] = side;
            patchOf[i] = -1;
            bare[i] = true;
            if (!collider.obstacle && particles.piece[i] != i) {
                joined[i] = particles.inverseMass[i] > 0;
                joined[particles.piece[i]] = particles.inverseMass[particles.piece[i]] > 0;
            }
            grain[i] = collider.grain;
            thickness[i] = Math.max(particles.radius[i], LEAST_THICKNESS * collider.grain);
        }
    }

    private void cover(int index) {
        Patch patch = patches[index];
        double thinnest = Arrays.stream(patch.members)
                .mapToDouble(i -> thickness[i])
                .min()
                .orElse(0);
        for (int i : patch.members) {
            patchOf[i] = index;
            hulled[i] = patch.isHull();

            // A thick particle under a hull can stick out through it.
            bare[i] = patch.isHull() && thickness[i] > thinnest;
        }
    }
}
