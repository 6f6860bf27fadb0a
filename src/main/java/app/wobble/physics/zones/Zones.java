package app.wobble.physics.zones;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.geometry.spatial.BoxTree;
import app.wobble.physics.state.Namesakes;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Zone;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A world's zones, filed in a tree so that those far off cost nothing. */
public final class Zones {
    public static final Zones NONE = new Zones(new LiveZone[0]);

    private final LiveZone[] zones;
    private final BoxTree tree;
    private final boolean chasing;
    private final boolean watching;

    private Zones(LiveZone[] zones) {
        this.zones = zones;
        tree = new BoxTree(zones.length);
        watching = Arrays.stream(zones).anyMatch(LiveZone::watches);
        chasing = Arrays.stream(zones).anyMatch(zone -> zone.design.followsPointer());
        file();
    }

    /**
     * With the zones of an edited scene.
     *
     * @param signals those that drive the zone at an index
     * @param changed is given the box of each zone that comes or goes, if it exerts a force
     */
    public Zones edited(List<Zone> designs, IntFunction<List<Signal>> signals, Consumer<Bounds> changed) {
        Namesakes<LiveZone> unclaimed = new Namesakes<>();
        Arrays.stream(zones).forEach(zone -> unclaimed.offer(zone.design.id(), zone));
        LiveZone[] next = new LiveZone[designs.size()];
        for (int i = 0; i < next.length; i++) {
            LiveZone old = unclaimed.claim(designs.get(i).id());
            next[i] = old != null && old.runsAs(designs.get(i), signals.apply(i))
                    ? old
                    : new LiveZone(designs.get(i), signals.apply(i), old);
        }
        Zones edited = next.length == 0 ? NONE : new Zones(next);
        listMissingFrom(edited, changed);
        edited.listMissingFrom(this, changed);
        return edited;
    }

    public boolean isEmpty() {
        return zones.length == 0;
    }

    /** Whether any presses a key or removes bodies. */
    public boolean anyWatches() {
        return watching;
    }

    public LiveZone get(int index) {
        return zones[index];
    }

    /** The indices of those that may overlap a box, in rising order. */
    public int[] near(Bounds box) {
        IntList found = new IntList();
        tree.find(box, found);
        found.sort();
        return found.toArray();
    }

    public List<Vec2> shifts() {
        return Arrays.stream(zones).map(zone -> zone.chase.shift()).toList();
    }

    /**
     * Plans the coming frame.
     *
     * @param changed is given the box of each zone whose forces change in it
     */
    public void plan(@Nullable Vec2 pointer, Consumer<Bounds> changed) {
        for (int i = 0; i < zones.length; i++) {
            if (zones[i].plan(pointer)) {
                zones[i].enclose(tree.boxes[i]);
                changed.accept(tree.boxes[i]);
            }
        }
        if (chasing) {
            file();
        }
    }

    /** Ends a frame. */
    public void advance() {
        for (int i = 0; i < zones.length && chasing; i++) {
            zones[i].chase.advance();
        }
    }

    public void transfer(Snapshot snapshot) {
        Arrays.stream(zones).forEach(zone -> zone.transfer(snapshot));
        if (snapshot.isRestoring() && chasing) {
            file();
        }
    }

    private void file() {
        for (int i = 0; i < zones.length; i++) {
            zones[i].enclose(tree.boxes[i]);
        }
        tree.build(zones.length);
    }

    private void listMissingFrom(Zones other, Consumer<Bounds> boxes) {
        Set<LiveZone> kept = new HashSet<>(Arrays.asList(other.zones));
        IntStream.range(0, zones.length)
                .filter(i -> !kept.contains(zones[i]) && zones[i].numbers.acts())
                .forEach(i -> boxes.accept(tree.boxes[i]));
    }
}
