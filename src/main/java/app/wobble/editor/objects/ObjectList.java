package app.wobble.editor.objects;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.render.Palette;
import app.wobble.render.ZonePainter;
import app.wobble.scene.Body;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Traits;
import app.wobble.scene.Zone;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A scene's bodies, obstacles and zones as a list, and the commands on it. Hidden and locked things are within its reach. */
public final class ObjectList {
    public enum Kind {
        BODY,
        OBSTACLE,
        ZONE
    }

    /** One of them, with the name and the colour that it has even if none was chosen. */
    public record Item(long id, Kind kind, String name, Rgba color, Traits traits) {}

    private final Editor editor;

    public ObjectList(Editor editor) {
        this.editor = editor;
    }

    /** What is drawn on top comes first, so bodies come before obstacles, and those before zones. */
    public static List<Item> of(Scene scene) {
        List<Item> items = new ArrayList<>();
        for (int i = scene.bodies().size() - 1; i >= 0; i--) {
            Body body = scene.bodies().get(i);
            items.add(
                    new Item(body.id(), Kind.BODY, scene.nameOf(i), new Rgba(Palette.colorOf(body, i)), body.traits()));
        }
        for (int i = scene.obstacles().size() - 1; i >= 0; i--) {
            Obstacle obstacle = scene.obstacles().get(i);
            items.add(new Item(
                    obstacle.id(),
                    Kind.OBSTACLE,
                    obstacle.nameAt(i),
                    new Rgba(Palette.colorOf(obstacle)),
                    obstacle.traits()));
        }
        for (int i = scene.zones().size() - 1; i >= 0; i--) {
            Zone zone = scene.zones().get(i);
            items.add(
                    new Item(zone.id(), Kind.ZONE, zone.nameAt(i), new Rgba(ZonePainter.colorOf(zone)), zone.traits()));
        }
        return items;
    }

    /** The name of one thing, or the number of several. */
    public static String describe(Scene scene, List<Long> ids) {
        return ids.size() != 1
                ? ids.size() + " selected"
                : of(scene).stream()
                        .filter(item -> item.id() == ids.get(0))
                        .findFirst()
                        .orElseThrow()
                        .name();
    }

    /** Changes the traits of the things with these ids. */
    public static Scene withTraits(Scene scene, Set<Long> ids, UnaryOperator<Traits> edit) {
        return scene.withBodies(scene.bodies().stream()
                        .map(body -> ids.contains(body.id()) ? body.withTraits(edit.apply(body.traits())) : body)
                        .toList())
                .withObstacles(scene.obstacles().stream()
                        .map(obstacle -> ids.contains(obstacle.id())
                                ? obstacle.withTraits(edit.apply(obstacle.traits()))
                                : obstacle)
                        .toList())
                .withZones(scene.zones().stream()
                        .map(zone -> ids.contains(zone.id()) ? zone.withTraits(edit.apply(zone.traits())) : zone)
                        .toList());
    }

    public List<Item> items() {
        return of(editor.scene());
    }

    /** A body is among them if any part of it is selected. */
    public Set<Long> selectedIds() {
        Selection selection = editor.selection();
        return Stream.of(
                        editor.scene().bodies().stream()
                                .filter(selection::touches)
                                .map(Body::id),
                        editor.scene().obstacles().stream()
                                .filter(selection::has)
                                .map(Obstacle::id),
                        editor.scene().zones().stream().filter(selection::has).map(Zone::id))
                .flatMap(ids -> ids)
                .collect(Collectors.toSet());
    }

    public List<Item> selected() {
        Set<Long> ids = selectedIds();
        return ids.isEmpty()
                ? List.of()
                : items().stream().filter(item -> ids.contains(item.id())).toList();
    }

    /** Selects the whole of each of these things, and nothing else. */
    public void select(Set<Long> ids) {
        Scene scene = editor.scene();
        Selection bodies = Selection.of(scene.bodies().stream()
                .filter(body -> ids.contains(body.id()))
                .flatMap(body -> body.particles().stream()));
        editor.select(new Selection(
                bodies.particles(),
                Selection.sceneryOf(scene).filter(ids::contains).collect(Collectors.toSet())));
    }

    /** A blank name gives the automatic one back. */
    public void rename(long id, String name) {
        editor.edit(
                "Rename",
                scene ->
                        withTraits(scene, Set.of(id), traits -> traits.withName(name.isBlank() ? null : name.strip())));
    }

    /** Hides them all, or shows them if they are all hidden. */
    public void toggleHidden(Set<Long> ids) {
        boolean hide = !all(ids, Traits::hidden);
        editor.edit(hide ? "Hide" : "Show", scene -> withTraits(scene, ids, traits -> traits.withHidden(hide)));
    }

    /** Locks them all, or unlocks them if they are all locked. */
    public void toggleLocked(Set<Long> ids) {
        boolean lock = !all(ids, Traits::locked);
        editor.edit(lock ? "Lock" : "Unlock", scene -> withTraits(scene, ids, traits -> traits.withLocked(lock)));
    }

    public void bringForward() {
        reorder("Bring forward", DrawingOrder::forward);
    }

    public void sendBackward() {
        reorder("Send backward", DrawingOrder::backward);
    }

    public void bringToFront() {
        reorder("Bring to front", (order, moved) -> DrawingOrder.inserted(order, moved, order.size()));
    }

    public void sendToBack() {
        reorder("Send to back", (order, moved) -> DrawingOrder.inserted(order, moved, 0));
    }

    /** Moves the selected things of the target's kind to its place in the order. */
    public void moveTo(long target) {
        reorder("Change drawing order", (order, moved) -> DrawingOrder.inPlaceOf(order, moved, target));
    }

    private void reorder(String name, BiFunction<List<Long>, Set<Long>, List<Long>> arrange) {
        Set<Long> moved = selectedIds();
        editor.edit(name, scene -> DrawingOrder.rearranged(scene, order -> arrange.apply(order, moved)));
    }

    private boolean all(Set<Long> ids, Predicate<Traits> test) {
        return items().stream()
                .filter(item -> ids.contains(item.id()))
                .map(Item::traits)
                .allMatch(test);
    }
}
