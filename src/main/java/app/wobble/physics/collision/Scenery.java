package app.wobble.physics.collision;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.geometry.spatial.BoxTree;
import app.wobble.geometry.spatial.Seams;
import app.wobble.physics.state.Namesakes;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Obstacle;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A world's obstacles. The still ones are filed in a tree that is built once, so that those far off cost nothing. */
public final class Scenery {
    public static final Scenery NONE = new Scenery(new LiveObstacle[0]);

    private final LiveObstacle[] obstacles;

    /** Indices of obstacles, the still ones by their place in the tree. */
    private final int[] still;

    private final int[] moving;
    private final BoxTree stillTree;

    /** For each obstacle, a box around all that it covers in the coming frame. That of a mere handle is empty. */
    private final Bounds[] sweeps;

    private final Pose pose = new Pose();

    private Scenery(LiveObstacle[] obstacles) {
        this.obstacles = obstacles;
        still = IntStream.range(0, obstacles.length)
                .filter(i -> !obstacles[i].isMoving() && obstacles[i].design.collide())
                .toArray();
        moving = IntStream.range(0, obstacles.length)
                .filter(i -> obstacles[i].isMoving())
                .toArray();
        sweeps = Stream.generate(Bounds::new).limit(obstacles.length).toArray(Bounds[]::new);
        Arrays.stream(sweeps).forEach(Bounds::clear);
        stillTree = new BoxTree(still.length);
        for (int k = 0; k < still.length; k++) {
            sweeps[still[k]] = stillTree.boxes[k];
            obstacles[still[k]].sweep(stillTree.boxes[k], pose);
        }
        stillTree.build(still.length);

        sweepMoving();
    }

    /**
     * With the obstacles of an edited scene; itself if they run as before.
     *
     * @param signals those that drive the obstacle at an index
     * @param carryOn whether an edited obstacle keeps its turn and sway
     * @param changed is given the box of each obstacle that comes or goes
     */
    public Scenery edited(
            List<Obstacle> designs, IntFunction<List<Signal>> signals, boolean carryOn, List<Bounds> changed) {
        if (designs.size() == obstacles.length
                && IntStream.range(0, obstacles.length)
                        .allMatch(
                                i -> obstacles[i].design.id() == designs.get(i).id()
                                        && obstacles[i].runsAs(designs.get(i), signals.apply(i)))) {
            return this;
        }
        Namesakes<LiveObstacle> unclaimed = new Namesakes<>();
        Arrays.stream(obstacles).forEach(obstacle -> unclaimed.offer(obstacle.design.id(), obstacle));
        LiveObstacle[] next = new LiveObstacle[designs.size()];
        for (int i = 0; i < next.length; i++) {
            LiveObstacle old = unclaimed.claim(designs.get(i).id());
            next[i] = old != null && old.runsAs(designs.get(i), signals.apply(i))
                    ? old
                    : new LiveObstacle(designs.get(i), signals.apply(i), carryOn ? old : null);
        }
        Scenery scenery = new Scenery(next);
        listMissingFrom(scenery, changed);
        scenery.listMissingFrom(this, changed);
        scenery.joinSeamsNear(changed);
        return scenery;
    }

    public int count() {
        return obstacles.length;
    }

    public LiveObstacle obstacle(int index) {
        return obstacles[index];
    }

    public List<Placement> placements() {
        return Arrays.stream(obstacles).map(LiveObstacle::placement).toList();
    }

    /** Fills a list with the indices of the obstacles that may overlap a box in the coming frame, in rising order. */
    public void find(Bounds box, IntList found) {
        found.clear();
        stillTree.find(box, found);
        for (int k = 0; k < found.size(); k++) {
            found.set(k, still[found.get(k)]);
        }
        for (int index : moving) {
            if (sweeps[index].overlaps(box)) {
                found.add(index);
            }
        }
        found.sort();
    }

    /** The greatest m/s among the moving obstacles that may overlap a box in the coming frame, or -1 if none does. */
    public double fastestNear(Bounds box) {
        double fastest = -1;
        for (int index : moving) {
            fastest = obstacles[index].isUnderWay() && sweeps[index].overlaps(box)
                    ? Math.max(fastest, obstacles[index].topSpeed)
                    : fastest;
        }
        return fastest;
    }

    /** Ends a frame. */
    public void advance() {
        for (int index : moving) {
            obstacles[index].advance(1.0 / Frame.PER_SECOND);
        }
    }

    /** Plans the coming frame, for which the signals must be planned. */
    public void plan(@Nullable Vec2 pointer) {
        for (int index : moving) {
            obstacles[index].plan(pointer);
        }
        sweepMoving();
    }

    /** By index, how each obstacle whose offset or angle an edit has changed has jumped from where it was. */
    public Map<Integer, Placement> jumpsFrom(Scenery before) {
        Namesakes<LiveObstacle> unclaimed = new Namesakes<>();
        Arrays.stream(before.obstacles).forEach(obstacle -> unclaimed.offer(obstacle.design.id(), obstacle));
        Map<Integer, Placement> jumps = new HashMap<>();
        for (int i = 0; i < obstacles.length; i++) {
            LiveObstacle old = unclaimed.claim(obstacles[i].design.id());
            if (old != null && old != obstacles[i]) {
                jumps.put(i, old.placement().jumpTo(obstacles[i].placement()));
            }
        }
        return jumps;
    }

    public void transfer(Snapshot snapshot) {
        Arrays.stream(obstacles).forEach(obstacle -> obstacle.transfer(snapshot));
        if (snapshot.isRestoring()) {
            sweepMoving();
        }
    }

    Bounds sweep(int index) {
        return sweeps[index];
    }

    private void sweepMoving() {
        for (int index : moving) {
            if (obstacles[index].design.collide()) {
                obstacles[index].sweep(sweeps[index], pose);
            }
        }
    }

    private void listMissingFrom(Scenery other, List<Bounds> boxes) {
        Set<LiveObstacle> kept = new HashSet<>(Arrays.asList(other.obstacles));
        IntStream.range(0, obstacles.length)
                .filter(i -> !kept.contains(obstacles[i]) && obstacles[i].design.collide())
                .forEach(i -> boxes.add(sweeps[i]));
    }

    private void joinSeamsNear(List<Bounds> changed) {
        BitSet stale = new BitSet();
        changed.forEach(box -> touching(box).forEach(stale::set));
        for (int index = 0; index < obstacles.length; index++) {
            LiveObstacle obstacle = obstacles[index];
            if (obstacle.design.collide() && (stale.get(index) || obstacle.seams == Seams.UNKNOWN)) {
                Stream<LiveObstacle> neighbours = touching(sweeps[index])
                        .mapToObj(i -> obstacles[i])
                        .filter(other -> other != obstacle && other.isInPlace() && obstacle.isInPlace());
                obstacle.seams = Seams.of(
                        obstacle.shape,
                        Stream.concat(Stream.of(obstacle), neighbours)
                                .map(each -> each.shape)
                                .toList());
            }
        }
    }

    private IntStream touching(Bounds box) {
        IntList found = new IntList();
        find(box.grown(4 * Seams.TOLERANCE * (box.right - box.left + box.top - box.bottom)), found);
        return Arrays.stream(found.toArray());
    }
}
