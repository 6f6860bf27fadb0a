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

/** Joins groups of bodies until none could reach another within a frame. It allocates nothing once it is made. */
final class IslandFinder {
    /** A bounce can double a speed, and a blow can hand it to anything in the group. */
    private static final double SPEED_GAIN = 2;

    final Roster roster;

    /** The bodies, by their index in the roster. */
    final DisjointSets sets;

    /** Pairs of bodies that links or motors join. */
    private final int[] linked;

    private final BoxTree tree;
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

    IslandFinder(Roster roster) {
        this.roster = roster;
        int count = roster.bodies().size();
        sets = new DisjointSets(count);
        tree = new BoxTree(count);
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

    /** Goes on from the groups that {@link #sets} has. */
    void join(Surroundings around) {
        for (int i = 0; i < linked.length; i += 2) {
            sets.join(linked[i], linked[i + 1]);
        }
        do {
            gather(around.scenery());
            sweep(around);
        } while (groups > 1 && joinOverlapping());
    }

    boolean isStirred(int body) {
        return stirred[groupOf[sets.find(body)]];
    }

    double reachOf(int body) {
        return reaches[groupOf[sets.find(body)]];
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
                tree.boxes[groups++].clear();
            }
            int group = groupOf[leader];
            LiveBody body = roster.bodies().get(i);
            tree.boxes[group].include(body.bounds);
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
            Bounds box = tree.boxes[group];
            reaches[group] = grains[group] + seconds * (SPEED_GAIN * speeds[group] + falling);
            box.grow(reaches[group]);
            double obstacle = around.scenery().fastestNear(box);
            stirred[group] |= obstacle >= 0;
            double shoved = seconds * SPEED_GAIN * Math.max(0, obstacle);
            box.grow(shoved);
            reaches[group] += shoved;
        }
    }

    private boolean joinOverlapping() {
        tree.build(groups);
        boolean joined = false;
        for (int group = 0; group < groups; group++) {
            found.clear();
            tree.find(tree.boxes[group], found);
            for (int k = 0; k < found.size(); k++) {
                joined |= found.get(k) != group;
                sets.join(leaders[group], leaders[found.get(k)]);
            }
        }
        return joined;
    }
}
