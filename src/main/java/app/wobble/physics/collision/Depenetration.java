package app.wobble.physics.collision;

import app.wobble.geometry.Box;
import app.wobble.geometry.PairKeys;
import app.wobble.geometry.Vec2;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Patch;
import app.wobble.physics.state.RigidMotion;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Slides bodies that lie within each other apart as wholes. Pushing each particle to its nearest edge would pull in
 * all directions at once and knot them together.
 */
final class Depenetration {
    /** Sizes of the smaller body per second. */
    private static final double SPEED = 1.5;

    /** A particle this deep in a running body, as a share of the smaller one's size, has not got there by pressing. */
    private static final double DEEP = 0.3;

    private final Space space;
    private final Overlaps overlaps;
    private final List<Pair> pairs = new ArrayList<>();
    private final Set<Long> keys = new HashSet<>();

    /** A patch that cannot be moved has no motion. */
    private record Pair(
            int first,
            int second,
            Vec2 axis,
            double speed,
            RigidMotion firstMotion,
            @Nullable RigidMotion secondMotion) {}

    Depenetration(Space space, Walls walls) {
        this.space = space;
        overlaps = new Overlaps(space, walls);
    }

    boolean isBusy() {
        return !pairs.isEmpty();
    }

    /** Whether two patches are being parted, and so have no contacts. Either may be -1 for none. */
    boolean isParting(int first, int second) {
        return !pairs.isEmpty() && first >= 0 && second >= 0 && keys.contains(PairKeys.unordered(first, second));
    }

    /** Looks at every pair of patches, as is needed after an edit. */
    void findPlacedOverlaps() {
        Box[] boxes = Arrays.stream(space.patches).map(overlaps::box).toArray(Box[]::new);
        for (int first = 0; first < boxes.length; first++) {
            for (int second = 0; second < first; second++) {
                if (boxes[first].overlaps(boxes[second])
                        && canPart(first, second)
                        && overlaps.overlap(space.patches[first], space.patches[second], true)) {
                    begin(first, second);
                }
            }
        }
    }

    /** Takes note of a particle of one patch that lies {@code depth} metres within another. */
    void noteIntruder(int intruding, int host, double depth) {
        if (intruding >= 0
                && depth > DEEP * size(intruding, host)
                && canPart(intruding, host)
                && !isParting(intruding, host)) {
            begin(intruding, host);
        }
    }

    /** Lets go of the pairs that are apart. */
    void review() {
        for (int i = pairs.size() - 1; i >= 0; i--) {
            Pair pair = pairs.get(i);
            if (!overlaps.overlap(space.patches[pair.first], space.patches[pair.second], false)) {
                keys.remove(PairKeys.unordered(pair.first, pair.second));
                pairs.remove(i);
            }
        }
    }

    void stir(Islands islands) {
        for (int i = 0; i < pairs.size(); i++) {
            islands.stir(space.owner[space.patches[pairs.get(i).first].members[0]]);
            islands.stir(space.owner[space.patches[pairs.get(i).second].members[0]]);
        }
    }

    /** Stops each pair from closing along its axis, and shifts it apart. */
    void push(double h) {
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            double closing = speed(pair.second, pair.axis) - speed(pair.first, pair.axis);
            double firstMobility = mobility(pair.firstMotion);
            double secondMobility = mobility(pair.secondMotion);
            double share = firstMobility / (firstMobility + secondMobility);
            drive(pair.firstMotion, pair.axis, share * Math.max(0, closing), share * h * pair.speed);
            drive(pair.secondMotion, pair.axis, (share - 1) * Math.max(0, closing), (share - 1) * h * pair.speed);
        }
    }

    private boolean canPart(int first, int second) {
        Patch one = space.patches[first];
        Patch other = space.patches[second];
        return isSolid(one)
                && isSolid(other)
                && (isFree(one) || isFree(other))
                && space.mayMeet(one.members[0], other.members[0]);
    }

    private boolean isSolid(Patch patch) {
        return patch.restArea > 0 || space.colliderOf(patch).obstacle;
    }

    private boolean isFree(Patch patch) {
        return Arrays.stream(patch.members).allMatch(i -> space.particles.inverseMass[i] > 0);
    }

    private void begin(int first, int second) {
        Patch one = space.patches[first];
        Patch other = space.patches[second];
        if (!isFree(one)) {
            begin(second, first);
            return;
        }
        pairs.add(new Pair(
                first,
                second,
                overlaps.wayOut(one, other, size(first, second), !isFree(other)),
                SPEED * size(first, second),
                new RigidMotion(one.members),
                isFree(other) ? new RigidMotion(other.members) : null));
        keys.add(PairKeys.unordered(first, second));
    }

    private double size(int first, int second) {
        return Math.sqrt(Math.min(bodyArea(first), bodyArea(second)));
    }

    private double bodyArea(int index) {
        Patch patch = space.patches[index];
        return space.colliderOf(patch).obstacle ? Double.POSITIVE_INFINITY : patch.restArea;
    }

    private double speed(int index, Vec2 axis) {
        Particles particles = space.particles;
        double momentum = 0;
        double mass = 0;
        for (int i : space.patches[index].members) {
            momentum += particles.mass[i] * (particles.vx[i] * axis.x() + particles.vy[i] * axis.y());
            mass += particles.mass[i];
        }
        return momentum / mass;
    }

    private double mobility(@Nullable RigidMotion motion) {
        if (motion == null) {
            return 0;
        }
        motion.fit(space.particles);
        return 1 / motion.mass();
    }

    private void drive(@Nullable RigidMotion motion, Vec2 axis, double speed, double shift) {
        Particles particles = space.particles;
        for (int k = 0; motion != null && k < motion.members.length; k++) {
            int i = motion.members[k];
            particles.vx[i] += speed * axis.x();
            particles.vy[i] += speed * axis.y();
            particles.shiftX[i] += shift * axis.x();
            particles.shiftY[i] += shift * axis.y();
        }
    }
}
