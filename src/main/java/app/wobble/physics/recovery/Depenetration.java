package app.wobble.physics.recovery;

import app.wobble.geometry.Box;
import app.wobble.geometry.IntList;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.geometry.spatial.BoxTree;
import app.wobble.geometry.spatial.Silhouette;
import app.wobble.physics.collision.Collider;
import app.wobble.physics.collision.Collisions;
import app.wobble.physics.collision.LiveObstacle;
import app.wobble.physics.collision.Overlap;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.collision.Space;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.Substep;
import app.wobble.scene.Walls;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Slides bodies that lie within each other, or within an obstacle, apart as wholes. Pushing each particle to its nearest
 * edge would pull in all directions at once and knot them together. Its state is the colliders' lists of overlaps.
 */
public final class Depenetration {
    /** Sizes of the smaller body per second. */
    private static final double SPEED = 1.5;

    private final Collisions collisions;
    private final Space space;
    private final Substep step;
    private boolean busy;

    public Depenetration(Collisions collisions, Substep step) {
        this.collisions = collisions;
        this.step = step;
        space = collisions.space;
    }

    public boolean isBusy() {
        return busy;
    }

    /** Once a frame: lets go of what is apart, and takes on what was just placed, or is stuck. */
    public void review(Scenery scenery) {
        busy = false;
        boolean placed = false;
        for (Collider collider : space.colliders) {
            if (!collider.overlaps.isEmpty()) {
                collider.overlaps.removeIf(overlap -> !stillHolds(overlap, scenery));
                busy |= !collider.overlaps.isEmpty();
                collisions.disturb();
            }
            placed |= collider.placed;
        }
        if (placed) {
            findPlacedOverlaps(scenery);
        }
    }

    /** Stops each pair from closing along its axis, and shifts it apart. */
    public void push() {
        for (int index = 0; busy && index < space.colliders.length; index++) {
            for (Overlap overlap : space.colliders[index].overlaps) {
                Patch host = overlap.host() instanceof Patch patch ? patch : null;
                double closing = Math.max(
                        0, (host == null ? 0 : speed(host, overlap.axis())) - speed(overlap.patch(), overlap.axis()));
                double share = 1;
                if (host != null && overlap.mutual()) {
                    share = 1 / (1 + overlap.patch().mass / host.mass);
                    drive(host, overlap, share - 1, closing);
                }
                drive(overlap.patch(), overlap, share, closing);
            }
        }
    }

    private boolean stillHolds(Overlap overlap, Scenery scenery) {
        boolean exists = overlap.host() instanceof Patch host
                ? space.holds(host)
                : obstaclesNear(overlap.patch(), scenery).anyMatch(overlap.host()::equals);
        return exists && outline(overlap.patch()).overlaps(outline(overlap.host()), false);
    }

    private void findPlacedOverlaps(Scenery scenery) {
        BoxTree tree = new BoxTree(space.patches.length);
        for (int index = 0; index < space.patches.length; index++) {
            space.patches[index].follow();
            space.patches[index].enclose(tree.boxes[index], null);
        }
        tree.build(space.patches.length);
        for (int index = 0; index < space.patches.length; index++) {
            Patch patch = space.patches[index];
            if (space.colliderOf(patch).placed) {
                IntList near = new IntList();
                tree.find(tree.boxes[index], near);
                near.sort();
                int own = index;
                Stream<Patch> others = Arrays.stream(near.toArray())
                        .filter(other -> other < own || !space.colliderOf(space.patches[other]).placed)
                        .mapToObj(other -> space.patches[other]);
                for (Object host :
                        Stream.concat(others, obstaclesNear(patch, scenery)).toList()) {
                    if (canPart(patch, host) && outline(patch).overlaps(outline(host), true)) {
                        begin(patch, host);
                    }
                }
            }
        }
    }

    private boolean canPart(Patch patch, Object host) {
        if (!(patch.restArea > 0) || space.colliderOf(patch).isLeaving(patch, host)) {
            return false;
        }
        return host instanceof Patch other
                ? other.restArea > 0
                        && (patch.isFree() || other.isFree())
                        && space.mayMeet(patch.member(0), other.member(0))
                        && !space.colliderOf(other).isLeaving(other, patch)
                : patch.isFree();
    }

    private void begin(Patch patch, Object host) {
        if (!patch.isFree() && host instanceof Patch other) {
            begin(other, patch);
            return;
        }
        boolean mutual = host instanceof Patch other && other.isFree();
        double size = size(patch, host);
        Walls walls = mutual ? Walls.NONE : step.settings.walls();
        Vec2 axis = outline(patch)
                .wayOut(outline(host), size, new Box(walls.left(), walls.bottom(), walls.right(), walls.top()));
        space.colliderOf(patch).overlaps.add(new Overlap(patch, host, axis, SPEED * size, mutual));
        busy = true;
        collisions.disturb();
    }

    private static Stream<LiveObstacle> obstaclesNear(Patch patch, Scenery scenery) {
        Bounds box = new Bounds();
        patch.enclose(box, null);
        IntList near = new IntList();
        scenery.find(box, near);
        return Arrays.stream(near.toArray()).mapToObj(scenery::obstacle);
    }

    private static Silhouette outline(Object thing) {
        if (thing instanceof LiveObstacle obstacle) {
            return Silhouette.of(obstacle.shape, obstacle.placement());
        }
        Patch patch = (Patch) thing;
        Particles particles = patch.range.particles;
        return Silhouette.of(
                IntStream.range(0, patch.memberCount())
                        .map(patch::member)
                        .mapToObj(particles::position)
                        .toList(),
                IntStream.range(0, patch.edgeCount())
                        .mapToObj(edge -> new Silhouette.Edge(
                                particles.position(patch.from(edge)), particles.position(patch.to(edge))))
                        .toList(),
                particles.thickness[patch.from(0)],
                patch.restArea);
    }

    private static double size(Patch patch, Object host) {
        return Math.sqrt(host instanceof Patch other ? Math.min(patch.restArea, other.restArea) : patch.restArea);
    }

    private double speed(Patch patch, Vec2 axis) {
        Particles particles = space.particles;
        double momentum = 0;
        for (int k = 0; k < patch.memberCount(); k++) {
            int i = patch.member(k);
            momentum += particles.mass[i] * (particles.vx[i] * axis.x() + particles.vy[i] * axis.y());
        }
        return momentum / patch.mass;
    }

    private void drive(Patch patch, Overlap overlap, double share, double closing) {
        Vec2 axis = overlap.axis().times(share);
        patch.range.nudge(patch.motion.members, axis.times(closing), axis.times(step.h * overlap.speed()));
    }
}
