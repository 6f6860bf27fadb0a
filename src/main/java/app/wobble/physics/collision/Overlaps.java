package app.wobble.physics.collision;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.scene.Walls;
import java.util.Arrays;

/** Whether two patches of skin overlap as wholes, and which way leads out. */
public final class Overlaps {
    private static final int DIRECTIONS = 16;

    /** The way out is looked for at distances that grow by this factor, up to this many times. */
    private static final double GROWTH = 1.25;

    private static final int DISTANCES = 40;

    private final Space space;
    private final Particles particles;
    private final Box room;

    public Overlaps(Space space, Walls walls) {
        this.space = space;
        particles = space.particles;
        room = new Box(walls.left(), walls.bottom(), walls.right(), walls.top());
    }

    public Box box(Patch patch) {
        return Arrays.stream(patch.members).mapToObj(particles::position).reduce(Box.EMPTY, Box::including, Box::union);
    }

    /** With {@code clearly}, an overlap no deeper than the skin is thick does not count. */
    public boolean overlap(Patch one, Patch other, boolean clearly) {
        return overlap(one, Vec2.ZERO, other, clearly);
    }

    /**
     * The direction of the shortest move that frees a patch from another, trying upward first.
     *
     * @param size m: how large the smaller one is
     * @param alone whether the other cannot move, so that this one must find room within the walls by itself
     */
    public Vec2 wayOut(Patch one, Patch other, double size, boolean alone) {
        Box box = box(one);
        double distance = size / 16;
        for (int step = 0; step < DISTANCES; step++, distance *= GROWTH) {
            for (int i = 0; i < DIRECTIONS; i++) {
                int turns = i % 2 == 0 ? i / 2 : -(i + 1) / 2;
                Vec2 axis = Vec2.polar(1, Math.PI / 2 + Numbers.TAU * turns / DIRECTIONS);
                Vec2 move = axis.times(distance);
                if ((!alone || isRoomFor(box, move)) && !overlap(one, move, other, false)) {
                    return axis;
                }
            }
        }
        return new Vec2(0, 1);
    }

    private boolean isRoomFor(Box box, Vec2 move) {
        Box allowed = room.union(box).grown(1e-9 * move.length());
        return box.corners().stream().allMatch(corner -> allowed.contains(corner.plus(move)));
    }

    private boolean overlap(Patch one, Vec2 move, Patch other, boolean clearly) {
        return intrudes(one, move, other, clearly)
                || intrudes(other, move.times(-1), one, clearly)
                || crosses(
                        one,
                        move,
                        other,
                        clearly && !space.colliderOf(one).obstacle && !space.colliderOf(other).obstacle);
    }

    private boolean intrudes(Patch guest, Vec2 move, Patch host, boolean clearly) {
        for (int p : guest.members) {
            if (host.encloses(particles, particles.x[p] + move.x(), particles.y[p] + move.y())
                    && (!clearly || isDeep(p, host))) {
                return true;
            }
        }
        // A body laid exactly on its twin has no particle strictly inside, so try a point just under its skin.
        Vec2 middle = particles.position(guest.from[0]).toward(particles.position(guest.to[0]), 0.5);
        Vec2 probe = middle.minus(guest.outward(particles, 0).times(0.05 * Math.sqrt(guest.restArea)));
        return !space.colliderOf(guest).obstacle
                && guest.encloses(particles, probe.x(), probe.y())
                && host.encloses(particles, probe.x() + move.x(), probe.y() + move.y());
    }

    private boolean isDeep(int p, Patch host) {
        return host.distanceSquared(particles, host.nearestEdge(particles, p), p)
                > space.thickness[p] * space.thickness[p];
    }

    private boolean crosses(Patch one, Vec2 move, Patch other, boolean clearly) {
        for (int own = 0; own < one.edgeCount(); own++) {
            Vec2 from = particles.position(one.from[own]).plus(move);
            Vec2 to = particles.position(one.to[own]).plus(move);
            for (int edge = 0; edge < other.edgeCount(); edge++) {
                if (Segments.cross(from, to, particles.position(other.from[edge]), particles.position(other.to[edge]))
                        && (!clearly || (isClear(one, own, other, edge) && isClear(other, edge, one, own)))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether both ends of an edge stand well off another edge. */
    private boolean isClear(Patch patch, int edge, Patch other, int otherEdge) {
        double least = space.thickness[patch.from[edge]] / 4;
        return Math.min(
                        other.distanceSquared(particles, otherEdge, patch.from[edge]),
                        other.distanceSquared(particles, otherEdge, patch.to[edge]))
                > least * least;
    }
}
