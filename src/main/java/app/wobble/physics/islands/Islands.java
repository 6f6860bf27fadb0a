package app.wobble.physics.islands;

import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.body.Links;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.body.LiveMotor;
import app.wobble.physics.body.Roster;
import app.wobble.physics.collision.Collisions;
import app.wobble.physics.collision.Scenery;
import app.wobble.physics.collision.Touches;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.physics.state.Splice;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Settings;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.Measures;
import app.wobble.threads.Scheduler;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/** A world's islands: it forms them anew as bodies meet, part and change, and shares them among threads. */
public final class Islands {
    /** Islands join at once, but split only after so many frames, so that a bouncing body does not come and go. */
    private static final int SPLIT_EVERY = 30;

    /** Work in a frame that is worth a thread. */
    private static final int LEAST_JOB = 20_000;

    public final Surroundings around;

    private IslandFinder finder = new IslandFinder(Roster.EMPTY, null);
    private List<Island> islands = List.of();

    /** By the index of a body in the roster: its island, and the first body of that. */
    private @Nullable Island[] homes = {};

    private int[] leaders = {};

    /** Scratch: the small islands that are awake, and how many jobs they make. */
    private final List<Island> small = new ArrayList<>();

    private int jobs;

    /** Whether the settings have changed since the islands were last reviewed. */
    private boolean newSettings;

    /** Made once, so that a step allocates nothing. */
    private final Consumer<Bounds> rouseWithin = this::rouseWithin;

    private final IntFunction<@Nullable Bounds> formerBox = this::formerBox;

    /** None yet, before the frame with this number. */
    public Islands(int frame) {
        around = new Surroundings(frame);
    }

    public Roster roster() {
        return finder.roster;
    }

    /** Whether instruments want the forces on its bodies, and it is small enough for that. */
    public boolean measuresBodies() {
        return around.measured
                && roster().bodies().stream().mapToInt(body -> body.range.count).sum() <= Measures.LIMIT;
    }

    /** The most that any island takes in a frame. */
    public int substeps() {
        return islands.stream().mapToInt(island -> island.substeps).max().orElse(0);
    }

    /** Takes over settings, from an edit or a drive. {@link #follow} must come before the next frame, as for all below. */
    public void setSettings(Settings next) {
        Settings before = around.settings();
        around.set(next);
        if (!next.equals(before)) {
            islands.forEach(Island::rouse);
            // The air and its drag are read anew in each frame, and change no step.
            if (!next.withAir(before.air()).withDrag(before.drag()).equals(before)) {
                newSettings = true;
                islands.forEach(island -> island.collisions.disturb());
            }
        }
    }

    /**
     * Takes over the obstacles of an edit. Only the islands that it touches wake.
     *
     * @param signals those that drive the obstacle at an index
     * @param carried the bodies whose pins go along with an obstacle that the edit has moved; null to start all anew
     */
    public void setObstacles(List<Obstacle> designs, IntFunction<List<Signal>> signals, @Nullable Roster carried) {
        List<Bounds> changed = new ArrayList<>();
        Scenery before = around.scenery();
        around.set(before.edited(designs, signals, carried != null, changed));
        if (!changed.isEmpty()) {
            islands.forEach(island -> island.noticeObstacles(changed));
        }
        if (carried != null && around.scenery() != before) {
            Map<Integer, Placement> jumps = around.scenery().jumpsFrom(before);
            for (LiveBody body : carried.bodies()) {
                if (body.collider.riders != null && !body.isEntering() && body.collider.riders.jump(jumps)) {
                    body.displace();
                }
            }
        }
    }

    /** The same for zones. */
    public void setZones(List<Zone> designs, IntFunction<List<Signal>> signals) {
        around.set(around.zones().edited(designs, signals, rouseWithin));
    }

    /** Has the obstacles and the zones plan the coming frame, for which the signals must be planned. */
    public void plan(@Nullable Vec2 pointer) {
        around.scenery().plan(pointer);
        around.zones().plan(pointer, rouseWithin);
    }

    /** Takes over bodies that were edited, cut, moved or grabbed. */
    public void follow(Roster next) {
        regroup(next, false);
    }

    /** The same once a frame, for bodies that tore, came or went. */
    public void endFrame(Roster next) {
        regroup(next, around.frame() % SPLIT_EVERY == 0);
    }

    /** Gives the touches of the frame that has just been stepped. See {@link Touches#drainTo}. */
    public void drainTouches(Map<Touches.Pair, Double> pushed, Map<Touches.Pair, Touches.Support> together) {
        Vec2 down = around.settings().gravity().unit();
        Vec2 up = down.equals(Vec2.ZERO) ? new Vec2(0, 1) : down.times(-1);
        islands.forEach(island -> island.collisions.touches().drainTo(up, pushed, together));
    }

    /** Steps a frame. {@link #endFrame} must follow. */
    public void advance(Scheduler scheduler) {
        long work = 0;
        small.clear();
        around.measuresBodies = measuresBodies();
        for (int k = 0; k < islands.size(); k++) {
            Island island = islands.get(k);
            if (!island.asleep && island.large) {
                island.advance(around, scheduler);
            } else if (!island.asleep) {
                small.add(island);
                work += island.work * island.substeps;
            }
        }
        jobs = Math.min(small.size(), Scheduler.partsFor(work, LEAST_JOB));
        scheduler.run(jobs, this, Islands::advanceSmall);
        int wallsTouched = 0;
        for (int k = 0; k < islands.size() && around.settings().wave().autoReverse(); k++) {
            wallsTouched |= islands.get(k).collisions.takeSideWallsTouched();
        }
        around.advance(wallsTouched);
    }

    /** Metres, as x, y pairs: where things push on each other. */
    public float[] contactPoints() {
        DoubleStream.Builder builder = DoubleStream.builder();
        islands.forEach(island -> island.collisions.listPoints(builder));
        double[] exact = builder.build().toArray();
        float[] points = new float[exact.length];
        for (int i = 0; i < points.length; i++) {
            points[i] = (float) exact[i];
        }
        return points;
    }

    public void transfer(Snapshot snapshot) {
        finder = snapshot.reference(finder);
        islands = snapshot.reference(islands);
        homes = snapshot.reference(homes);
        leaders = snapshot.reference(leaders);
        around.transfer(snapshot);
        islands.forEach(island -> island.transfer(snapshot));
        roster().transfer(snapshot);
        islands.forEach(island -> island.collisions.transfer(snapshot));
    }

    private void advanceSmall(int job) {
        for (int k = job * small.size() / jobs; k < (job + 1) * small.size() / jobs; k++) {
            small.get(k).advance(around, Scheduler.SERIAL);
        }
    }

    @SuppressWarnings("ReferenceEquality") // A roster that is unchanged is the very same one.
    private void regroup(Roster next, boolean splitting) {
        boolean replaced = next != roster();
        if (replaced) {
            List<LiveBody> before = roster().bodies();
            finder = new IslandFinder(next, finder);
            locate(before);
        }
        finder.sets.reset();
        for (int i = 0; i < homes.length; i++) {
            Island home = homes[i];
            if (home != null && (home.asleep || !splitting)) {
                finder.sets.join(i, leaders[i]);
            }
        }
        finder.join(around, formerBox);
        boolean changed = replaced || isRegrouped();
        if (changed) {
            form();
        }
        for (int i = 0; i < homes.length; i++) {
            if (leaders[i] == i) {
                Island island = Objects.requireNonNull(homes[i]);
                changed |= island.review(around, newSettings || island.substeps == 0);
                island.stirred = finder.isStirred(i);
                island.reach = finder.reachOf(i);
                island.box.set(finder.boxOf(i));
                if (island.stirred && island.asleep) {
                    island.wake();
                }
            }
        }
        newSettings = false;
        if (changed) {
            StepBudget.share(islands, around);
        }
    }

    private @Nullable Bounds formerBox(int body) {
        Island home = homes[body];
        return home != null && leaders[body] == body ? home.box : null;
    }

    private boolean isRegrouped() {
        boolean differs = false;
        for (int i = 0; i < leaders.length; i++) {
            differs |= finder.sets.find(i) != leaders[i];
        }
        return differs;
    }

    /** An island with the same bodies, links and motors stays as it is. The others hand their contacts on to new ones. */
    private void form() {
        Map<LiveBody, Links> owned = new HashMap<>();
        roster().links().forEach(group -> owned.put(group.owner, group));
        Map<LiveBody, LiveMotor> turned = new HashMap<>();
        roster().motors().forEach(motor -> turned.put(motor.body, motor));
        List<Island> before = islands;
        islands = new ArrayList<>();
        homes = homes.clone();
        leaders = new int[homes.length];
        Map<LiveBody, Collisions> heirs = new HashMap<>();
        for (Island old : before) {
            old.superseded = true;
        }
        for (int[] group : finder.sets.groups()) {
            Island island = islandOf(group, owned, turned);
            islands.add(island);
            island.superseded = false;
            for (int body : group) {
                if (homes[body] != island) {
                    heirs.put(roster().bodies().get(body), island.collisions);
                }
                homes[body] = island;
                leaders[body] = group[0];
            }
        }
        for (Island old : before) {
            if (old.superseded) {
                old.collisions.bequeath(old.bodies.stream().map(heirs::get).toArray(Collisions[]::new));
            }
        }
    }

    private Island islandOf(int[] group, Map<LiveBody, Links> owned, Map<LiveBody, LiveMotor> turned) {
        Island old = homes[group[0]];
        if (old != null && old.consistsOf(group, roster().bodies(), owned, turned)) {
            return old;
        }
        List<LiveBody> bodies =
                Arrays.stream(group).mapToObj(roster().bodies()::get).toList();
        return new Island(
                bodies,
                bodies.stream().map(owned::get).filter(Objects::nonNull).toList(),
                bodies.stream().map(turned::get).filter(Objects::nonNull).toList());
    }

    /** Finds the island of each body of the roster, given those of the roster before. A body that is new has none yet. */
    private void locate(List<LiveBody> before) {
        List<LiveBody> now = roster().bodies();
        Splice splice = Splice.between(before, now, LiveBody::equals);
        Map<LiveBody, @Nullable Island> homeOf = new HashMap<>();
        for (int i = splice.prefix(); i < before.size() - splice.suffix(); i++) {
            homeOf.put(before.get(i), homes[i]);
        }
        homes = splice.replaced(
                        Arrays.asList(homes),
                        splice.middle(now).stream().map(homeOf::get).toList())
                .toArray(new Island[0]);
        leaders = new int[homes.length];
        for (int i = homes.length - 1; i >= 0; i--) {
            if (homes[i] != null) {
                homes[i].leader = i;
            }
        }
        Arrays.setAll(leaders, i -> homes[i] == null ? i : homes[i].leader);
    }

    private void rouseWithin(Bounds box) {
        islands.stream()
                .filter(island -> island.bodies.stream().anyMatch(body -> body.bounds.overlaps(box)))
                .forEach(Island::rouse);
    }
}
