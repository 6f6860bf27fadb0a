package app.wobble.editor.arrange;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Walls;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Adds what was imported to the open scene: as one step of history, in view, and selected. Each way of adding returns
 * what the user should be told, which is nothing if the editor has refused the edit and said why.
 */
public final class Importing {
    private static final String STEP = "Import";

    /** The share of its longer side that stays free around an import when the view has to widen. */
    private static final double BORDER = 0.05;

    private final Editor editor;

    public Importing(Editor editor) {
        this.editor = editor;
    }

    public List<String> addArtwork(Imported artwork) {
        return place(artwork.scene(), editor.scene().settings(), new ArrayList<>(artwork.notes()));
    }

    /** A model's own world applies only as far as it changes nothing for what is there already. */
    public List<String> addModel(Imported model) {
        Scene clip = model.scene();
        List<String> notes = new ArrayList<>(model.notes());
        Settings own = clip.settings();
        Settings settings = editor.scene().settings();
        if (editor.scene().bodies().isEmpty() && editor.scene().obstacles().isEmpty()) {
            if (!add(clip, own, Vec2.ZERO)) {
                return List.of();
            }
            editor.fitView();
            if (!own.equals(settings)) {
                notes.add("The scene was empty, so it took the model's gravity, drag, walls and wave.");
            }
            return notes;
        }
        if (hasMuscles(clip) && !own.wave().equals(settings.wave())) {
            if (hasMuscles(editor.scene())) {
                notes.add("Its muscles follow this scene's wave, which already drives others.");
            } else {
                settings = settings.withWave(own.wave());
                notes.add("The scene took the model's wave, which drives its muscles.");
            }
        }
        if (!own.withWave(settings.wave()).equals(settings)) {
            notes.add("The scene keeps its own gravity, drag and walls, so the model may move differently. To run it"
                    + " in its own world, use File > Open.");
        }
        double lostDrag = own.drag() - settings.drag();
        if (lostDrag > 0
                && clip.bodies().stream().anyMatch(body -> body.material().damping() < lostDrag)) {
            clip = clip.withBodies(
                    clip.bodies().stream().map(body -> damped(body, lostDrag)).toList());
            notes.add("It was given damping in place of the drag that calmed it.");
        }
        return place(clip, settings, notes);
    }

    private List<String> place(Scene clip, Settings settings, List<String> notes) {
        Box box = Extent.atStart(clip);
        if (box.isEmpty()) {
            return List.of("It holds no bodies and no obstacles, so nothing was added.");
        }
        Walls walls = settings.walls();
        Box view = editor.camera().viewport().visible();
        editor.playback().catchUp();
        Vec2 wanted = within(walls, box, view.center());
        Vec2 center = within(
                walls,
                box,
                FreePlace.near(
                        wanted, box, editor.frame(), view, editor.snapping().step()));
        if (!add(clip, settings, center.minus(box.center()))) {
            return List.of();
        }
        Vec2 half = new Vec2(box.width(), box.height()).times(0.5);
        Box landed = Box.between(center.minus(half), center.plus(half));
        if (!view.union(landed).equals(view)) {
            editor.camera().fit(view.union(landed.grown(BORDER * landed.longerSide())));
            editor.changed();
        }
        if (box.width() > walls.right() - walls.left() || box.height() > walls.top() - walls.bottom()) {
            notes.add("It is larger than the room. Move the walls out, or undo and import it smaller.");
        }
        return notes;
    }

    private boolean add(Scene clip, Settings settings, Vec2 offset) {
        boolean allowed =
                editor.edit(STEP, scene -> Clips.added(scene, clip, offset).withSettings(settings));
        if (allowed) {
            editor.select(Selection.of(clip));
        }
        return allowed;
    }

    /** The nearest centre for a box between the walls. One that is too large starts at the left and at the floor. */
    private static Vec2 within(Walls walls, Box box, Vec2 center) {
        double left = walls.left() + box.width() / 2;
        double bottom = walls.bottom() + box.height() / 2;
        return new Vec2(
                Numbers.clamp(center.x(), left, Math.max(left, walls.right() - box.width() / 2)),
                Numbers.clamp(center.y(), bottom, Math.max(bottom, walls.top() - box.height() / 2)));
    }

    private static Body damped(Body body, double least) {
        return body.withMaterial(
                body.material().withDamping(Math.max(body.material().damping(), Numbers.rounded(least, 3))));
    }

    private static boolean hasMuscles(Scene scene) {
        return Stream.concat(
                        scene.bodies().stream().flatMap(body -> body.springs().stream()),
                        scene.links().stream().map(Link::spring))
                .anyMatch(spring -> spring.muscle() != null);
    }
}
