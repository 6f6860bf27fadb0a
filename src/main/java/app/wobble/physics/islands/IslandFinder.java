package app.wobble.physics.islands;

import app.wobble.geometry.DisjointSets;
import app.wobble.geometry.IntList;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.geometry.spatial.BoxTree;
import app.wobble.physics.body.Links;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.Roster;
import app.wobble.physics.collision.Scenery;
import app.wobble.scene.Motor;
import app.wobble.scene.frame.Frame;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Joins groups of bodies until none could reach another within a frame. It allocates nothing once it is made. */
final class IslandFinder {
    /** A bounce can double a speed, and a blow can hand it to anything in the group. */
    private static final double SPEED_GAIN = 2;

    final Roster roster;

    /** The bodies, by their index in the roster. */
    final DisjointSets sets;

    /** Pairs of bodies that links or motors join. */
    private final int[] linked;

    /** Scratch: the box that each group could sweep in a frame, and a tree of those that have changed, with their groups. */
    private final Bounds[] boxes;

    private final BoxTree tree;
    private final int[] filed;
    private final IntList found = new IntList();

    /** For each body that is the first of its group, the group's number; and for each group, that body. */
    private final int[] groupOf;

    private final int[] leaders;

    /** For each group: its greatest m/s, its coarsest grain in m, and whether a moving obstacle could reach it. */
    private final double[] speeds;

    private final double[] grains;
    private final boolean[] stirred;

    /** For each group: the m that it could move in a frame. */
    private final double[] reaches;

    private int groups;

    /** @param before one whose scratch it shares, if that is large enough */
    IslandFinder(Roster roster, @Nullable IslandFinder before) {
        this.roster = roster;
        int count = roster.bodies().size();
        sets = new DisjointSets(count);
        if (before != null && before.boxes.length >= count) {
            boxes = before.boxes;
            tree = before.tree;
        } else {
            // With room to grow.
            boxes = Stream.generate(Bounds::new).limit(count + count / 4L).toArray(Bounds[]::new);
            tree = new BoxTree(boxes.length);
        }
        filed = new int[count];
        groupOf = new int[count];
        leaders = new int[count];
        speeds = new double[count];
        grains = new double[count];
        stirred = new boolean[count];
        reaches = new double[count];
        IntList pairs = new IntList();
        roster.links().stream().flatMap(Links::intact).forEach(link -> pairs.add(link.bodyA(), link.bodyB()));
        for (int i = 0; i < count; i++) {
            Motor motor = roster.bodies().get(i).design().motor();
            if (motor != null && motor.against() != null) {
                pairs.add(i, motor.against());
            }
        }
        linked = pairs.toArray();
    }

    /**
     * Goes on from the groups that {@link #sets} has.
     *
     * @param formerBox what the island that a body leads could sweep when they were last joined; null if it leads none
     */
    void join(Surroundings around, IntFunction<@Nullable Bounds> formerBox) {
        for (int i = 0; i < linked.length; i += 2) {
            sets.join(linked[i], linked[i + 1]);
        }
        do {
            gather(around.scenery());
            sweep(around);
        } while (groups > 1 && joinOverlapping(formerBox));
    }

    boolean isStirred(int body) {
        return stirred[groupOf[sets.find(body)]];
    }

    double reachOf(int body) {
        return reaches[groupOf[sets.find(body)]];
    }

    Bounds boxOf(int body) {
        return boxes[groupOf[sets.find(body)]];
    }

    private void gather(Scenery scenery) {
        groups = 0;
        for (int i = 0; i < groupOf.length; i++) {
            int leader = sets.find(i);
            if (leader == i) {
                groupOf[i] = groups;
                leaders[groups] = i;
                speeds[groups] = 0;
                grains[groups] = 0;
                stirred[groups] = false;
                boxes[groups++].clear();
            }
            int group = groupOf[leader];
            LiveBody body = roster.bodies().get(i);
            boxes[group].include(body.bounds);
            double riding = body.collider.riders == null ? -1 : body.collider.riders.topSpeed(scenery);
            stirred[group] |= riding >= 0;
            speeds[group] = Math.max(speeds[group], Math.max(body.speed, riding));
            grains[group] = Math.max(grains[group], body.collider.grain);
        }
    }

    private void sweep(Surroundings around) {
        double seconds = 1.0 / Frame.PER_SECOND;
        double falling = Math.min(around.settings().gravity().length(), 1e15) * seconds;
        for (int group = 0; group < groups; group++) {
            Bounds box = boxes[group];
            reaches[group] = grains[group] + seconds * (SPEED_GAIN * speeds[group] + falling);
            box.grow(reaches[group]);
            double obstacle = around.scenery().fastestNear(box);
            stirred[group] |= obstacle >= 0;
            double shoved = seconds * SPEED_GAIN * Math.max(0, obstacle);
            box.grow(shoved);
            reaches[group] += shoved;
        }
    }

    /** Boxes that are as they were are still apart, so only the others go into the tree. */
    private boolean joinOverlapping(IntFunction<@Nullable Bounds> formerBox) {
        int changed = 0;
        for (int group = 0; group < groups; group++) {
            Bounds former = formerBox.apply(leaders[group]);
            if (former == null || !former.isSameAs(boxes[group])) {
                tree.boxes[changed].set(boxes[group]);
                filed[changed++] = group;
            }
        }
        tree.build(changed);
        boolean joined = false;
        for (int group = 0; group < groups && changed > 0; group++) {
            found.clear();
            tree.find(boxes[group], found);
            for (int k = 0; k < found.size(); k++) {
                joined |= filed[found.get(k)] != group;
                sets.join(leaders[group], leaders[filed[found.get(k)]]);
            }
        }
        return joined;
    }
}
