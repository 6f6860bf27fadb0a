package app.wobble.physics.contact;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.physics.core.Particles;
import app.wobble.physics.core.Patch;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Whether two patches of skin overlap as wholes, and which way leads out. */
final class Overlaps {
    private static final int DIRECTIONS = 16;

    /** If the ways out of the intruding particles agree this well, their sum is the way out for the whole. */
    private static final double AGREEMENT = 0.7;

    private final Space space;
    private final Particles particles;

    Overlaps(Space space) {
        this.space = space;
        particles = space.particles;
    }

    Box box(Patch patch) {
        return Arrays.stream(patch.members).mapToObj(particles::position).reduce(Box.EMPTY, Box::including, Box::union);
    }

    /** With {@code clearly}, an overlap no deeper than the skin is thick does not count. */
    boolean overlap(Patch one, Patch other, boolean clearly) {
        return intrudes(one, other, clearly) || intrudes(other, one, clearly) || crossedEdge(one, other, clearly) >= 0;
    }

    /** The unit direction in which to move the first patch, relative to the other. */
    Vec2 wayOut(Patch one, Patch other) {
        if (!one.closed) {
            return wayOut(other, one).times(-1);
        }
        List<Vec2> exits = new ArrayList<>(exits(one, other));
        exits(other, one).forEach(exit -> exits.add(exit.times(-1)));
        Vec2 sum = exits.stream().reduce(Vec2.ZERO, Vec2::plus);
        if (other.closed
                && sum.length()
                        > AGREEMENT * exits.stream().mapToDouble(Vec2::length).sum()) {
            return sum.unit();
        }
        int crossed = crossedEdge(one, other, false);
        if (crossed >= 0 && space.colliderOf(other).obstacle) {
            Vec2 normal = other.outward(particles, crossed);
            return box(one).center()
                                    .minus(particles.position(other.from[crossed]))
                                    .dot(normal)
                            < 0
                    ? normal.times(-1)
                    : normal;
        }
        if (crossed >= 0 && space.colliderOf(one).obstacle) {
            return wayOut(other, one).times(-1);
        }
        return IntStream.range(0, DIRECTIONS)
                .mapToObj(i -> Vec2.polar(1, Numbers.TAU * i / DIRECTIONS))
                .min(Comparator.comparingDouble(axis -> furthest(other, axis) + furthest(one, axis.times(-1))))
                .orElseThrow();
    }

    private boolean intrudes(Patch guest, Patch host, boolean clearly) {
        for (int p : guest.members) {
            if (host.encloses(particles, particles.x[p], particles.y[p])
                    && (!clearly || depth(p, host) > space.thickness[p])) {
                return true;
            }
        }
        // A body laid exactly on its twin has no particle strictly inside, so try a point just under its skin.
        Vec2 from = particles.position(guest.from[0]);
        Vec2 to = particles.position(guest.to[0]);
        Vec2 probe = from.toward(to, 0.5).minus(guest.outward(particles, 0).times(0.05 * Math.sqrt(guest.restArea)));
        return guest.encloses(particles, probe.x(), probe.y()) && host.encloses(particles, probe.x(), probe.y());
    }

    private double depth(int p, Patch host) {
        return Math.sqrt(host.distanceSquared(particles, host.nearestEdge(particles, p), p));
    }

    /** For each particle within the host, the shortest move out. */
    private List<Vec2> exits(Patch guest, Patch host) {
        return Arrays.stream(guest.members)
                .filter(p -> host.encloses(particles, particles.x[p], particles.y[p]))
                .mapToObj(p ->
                        host.outward(particles, host.nearestEdge(particles, p)).times(depth(p, host)))
                .toList();
    }

    /** An edge of the other patch that crosses the first one's skin, or -1. */
    private int crossedEdge(Patch one, Patch other, boolean clearly) {
        for (int edge = 0; edge < other.edgeCount(); edge++) {
            Vec2 from = particles.position(other.from[edge]);
            Vec2 to = particles.position(other.to[edge]);
            for (int own = 0; own < one.edgeCount(); own++) {
                if (Segments.cross(from, to, particles.position(one.from[own]), particles.position(one.to[own]))
                        && (!clearly || (isClear(one, own, other, edge) && isClear(other, edge, one, own)))) {
                    return edge;
                }
            }
        }
        return -1;
    }

    /** Whether both ends of an edge stand well off another edge. */
    private boolean isClear(Patch patch, int edge, Patch other, int otherEdge) {
        double least = space.thickness[patch.from[edge]] / 4;
        return Math.min(
                        other.distanceSquared(particles, otherEdge, patch.from[edge]),
                        other.distanceSquared(particles, otherEdge, patch.to[edge]))
                > least * least;
    }

    private double furthest(Patch patch, Vec2 axis) {
        return Arrays.stream(patch.members)
                .mapToDouble(i -> particles.position(i).dot(axis))
                .max()
                .orElse(0);
    }
}
