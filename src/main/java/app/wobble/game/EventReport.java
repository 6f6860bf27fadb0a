package app.wobble.game;

import app.wobble.physics.state.Snapshot;
import app.wobble.scene.frame.Event;
import java.util.List;
import java.util.Objects;

/** The events of a game's latest step, with handles for the things that they name. */
final class EventReport {
    final List<WallHandle> walls;

    List<GameEvent> events = List.of();

    /** Those of the latest step and of the one before, since what has gone still parts and leaves. */
    private Handles stepped;

    private Handles steppedBefore;

    EventReport(Game game, Handles first) {
        walls = Event.Thing.WALLS.stream()
                .map(wall -> new WallHandle(game, wall.path().replace("world.walls.", "")))
                .toList();
        stepped = first;
        steppedBefore = first;
    }

    /** Takes the events of the step that the world of these handles has just made. */
    void take(Handles handles) {
        steppedBefore = stepped;
        stepped = handles;
        events = handles.world.takeEvents().stream().map(this::eventOf).toList();
    }

    Handle handleOf(Event.Thing thing) {
        if (thing.isLink()) {
            return stepped.links.get((int) thing.id());
        }
        int wall = Event.Thing.WALLS.indexOf(thing);
        Handle handle = wall >= 0 ? walls.get(wall) : stepped.find(thing.id());
        return handle != null ? handle : Objects.requireNonNull(steppedBefore.find(thing.id()));
    }

    void transfer(Snapshot snapshot) {
        events = snapshot.reference(events);
        stepped = snapshot.reference(stepped);
        steppedBefore = snapshot.reference(steppedBefore);
    }

    private GameEvent eventOf(Event event) {
        List<Event.Thing> things = event.between();
        return new GameEvent(
                GameEvent.Kind.valueOf(event.kind().name()),
                handleOf(things.get(0)),
                handleOf(things.get(things.size() - 1)),
                event.speed());
    }
}
