package app.wobble.physics.direction;

import app.wobble.geometry.Vec2;
import app.wobble.physics.body.BodyFrames;
import app.wobble.physics.body.Energies;
import app.wobble.physics.body.Links;
import app.wobble.physics.body.Roster;
import app.wobble.physics.islands.Islands;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Owner;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
import app.wobble.scene.frame.Event;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Does what a scene asks for between two frames: it lets bodies come and go, holds keys, and plans the drives for the
 * coming frame. Planning can be done again, so every change ends with it.
 */
public final class Director {
    private final Islands islands;
    private final EventLog log = new EventLog();
    private Scene scene = Scene.EMPTY;
    private Drives drives = Drives.NONE;
    private Population population = Population.NONE;

    /** Keys: those that a person holds, those that went down since the last frame, and those that zones press. */
    private Set<String> held = Set.of();

    private Set<String> tapped = Set.of();
    private Set<String> pressed = Set.of();

    private @Nullable Vec2 pointer;

    /** Made once, so that a step allocates nothing. */
    private final Predicate<String> isHeld = this::isHeld;

    /** How the bodies that are not in the world would start. It only saves work. */
    private IdentityHashMap<Body, BodyFrame> absentFrames = new IdentityHashMap<>();

    public Director(Islands islands) {
        this.islands = islands;
    }

    /**
     * Takes over an edited scene.
     *
     * @param underWay whether anything has left the place where the design starts it
     */
    public void edit(Scene edited, Merge merge, boolean underWay) {
        int frame = islands.around.frame();
        population = underWay
                ? population.edited(edited.bodies(), frame).without(merge.drained(), frame)
                : Population.of(edited.bodies());
        List<Drives> before = Stream.concat(Stream.of(this), merge.parts().stream())
                .map(director -> director.drives)
                .toList();
        Set<Link> dropped = Collections.newSetFromMap(new IdentityHashMap<>());
        dropped.addAll(merge.dropped());
        before.forEach(each -> each.addAsTheyRun(dropped));
        Roster all = islands.roster()
                .plus(
                        merge.parts().stream()
                                .map(part -> part.islands.roster())
                                .toList(),
                        scene.bodies().size());
        scene = edited;
        drives = new Drives(edited, frame, before, dropped);
        List<Body> bodies = population.running(drives.bodies);
        List<Link> links = population.holding(drives.links);
        Roster roster = underWay ? all.edited(bodies, links, dropped) : all.restarted(bodies, links);
        islands.setObstacles(edited.obstacles(), index -> drives.of(Owner.OBSTACLE, index), underWay ? roster : null);
        islands.setZones(edited.zones(), index -> drives.of(Owner.ZONE, index));
        mount(roster);
        pressed = Occupancy.of(roster, islands.around.zones(), false).pressed();
        plan(roster, true);
        islands.follow(roster);
    }

    private boolean isHeld(String key) {
        return held.contains(key) || tapped.contains(key) || pressed.contains(key);
    }

    /** Takes over bodies that were cut, moved or grabbed. */
    public void follow(Roster roster) {
        plan(roster, false);
        islands.follow(roster);
    }

    /** Holds just these keys from now on. One that is let go again before the next frame counts for that frame. */
    public void control(Set<String> keys, @Nullable Vec2 place) {
        tapped = Stream.concat(tapped.stream(), keys.stream().filter(key -> !held.contains(key)))
                .collect(Collectors.toUnmodifiableSet());
        held = Set.copyOf(keys);
        pointer = place;
        follow(islands.roster());
    }

    /** Whether a person holds a key, or has the pointer in the scene. */
    public boolean isControlled() {
        return !held.isEmpty() || pointer != null;
    }

    /** Notes events from now on. */
    public void watch() {
        islands.around.watched = true;
        log.begin(Occupancy.of(islands.roster(), islands.around.zones(), true), population, islands.around.zones());
    }

    public List<Event> takeEvents() {
        return log.take();
    }

    public List<Touch> touchesOf(long id) {
        return log.touchesOf(id);
    }

    /** The running drive at this index of the scene's. {@link #follow} must come between a change to it and the next frame. */
    public Signal signal(int drive) {
        return drives.signal(drive);
    }

    /** The scene's own link, for each that holds. */
    public Stream<Link> intactLinks() {
        return islands.roster().links().stream().flatMap(Links::intact).map(drives::designOf);
    }

    /** Once the islands have stepped. */
    public void endFrame() {
        int frame = islands.around.frame();
        Roster stepped = islands.roster();
        Roster roster = stepped.torn();
        Occupancy occupancy = Occupancy.of(stepped, islands.around.zones(), islands.around.watched);
        if (islands.around.watched) {
            log.noteTouches(frame, islands, population);
            log.noteZones(frame, occupancy, population, islands.around.zones());
            if (!roster.equals(stepped)) {
                log.noteTears(frame, stepped, roster, population, drives.links);
            }
        }
        drives.advance();
        Population next = population.at(frame, occupancy.drained());
        if (next != population) {
            population = next;
            roster = roster.edited(next.running(drives.bodies), next.holding(drives.links), Set.of());
            mount(roster);
        }
        pressed = occupancy.pressed();
        tapped = Set.of();
        plan(roster, false);
        islands.endFrame(roster);
    }

    /** What the world looks like now. */
    public Frame frame() {
        Roster roster = islands.roster();
        Vec2 gravity = islands.around.settings().gravity();
        List<BodyFrame> running = roster.frames(islands.measuresBodies() ? gravity : null);
        int own = scene.bodies().size();
        IdentityHashMap<Body, BodyFrame> known = absentFrames;
        absentFrames = new IdentityHashMap<>();
        List<BodyFrame> bodies = new ArrayList<>();
        for (int i = 0; i < own; i++) {
            Body design = scene.bodies().get(i);
            BodyFrame body = running.get(i);
            bodies.add(
                    population.isPresent(i)
                            ? body.showing(design, body.sharedPositions(), body.sharedVelocities())
                            : absentFrames.computeIfAbsent(
                                    design, absent -> known.computeIfAbsent(absent, BodyFrames::absent)));
        }
        List<DirectionFrame.Copy> copies = new ArrayList<>();
        for (Population.Copy copy : population.copies) {
            copies.add(new DirectionFrame.Copy(copy.of(), copy.number(), running.get(own + copies.size())));
        }
        Set<String> keys = Stream.of(held, pressed).flatMap(Set::stream).collect(Collectors.toUnmodifiableSet());
        return new Frame(
                islands.around.frame(),
                scene,
                List.copyOf(bodies),
                islands.around.scenery().placements(),
                intactLinks().toList(),
                islands.contactPoints(),
                new DirectionFrame(
                        List.copyOf(copies),
                        islands.around.zones().shifts(),
                        drives.values(),
                        keys,
                        islands.around.airDrift()),
                islands.around.measured ? Energies.of(roster.bodies(), roster.links(), gravity) : null);
    }

    public void transfer(Snapshot snapshot) {
        scene = snapshot.reference(scene);
        drives = snapshot.reference(drives);
        drives.transfer(snapshot);
        population = snapshot.reference(population);
        held = snapshot.reference(held);
        tapped = snapshot.reference(tapped);
        pressed = snapshot.reference(pressed);
        pointer = snapshot.nullable(pointer);
        log.transfer(snapshot);
    }

    public Scene scene() {
        return scene;
    }

    private void mount(Roster roster) {
        roster.bodies().forEach(body -> body.mount(islands.around.scenery(), islands.around.frame() > 0));
    }

    private void plan(Roster roster, boolean edited) {
        drives.plan(islands.around.frame(), isHeld);
        islands.setSettings(drives.applyTo(scene.settings()));
        islands.plan(pointer);
        drives.applyTo(roster, edited);
    }
}
