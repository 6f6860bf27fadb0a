package app.wobble.editor;

import app.wobble.editor.arrange.Corner;
import app.wobble.editor.edits.Poses;
import app.wobble.editor.edits.Removal;
import app.wobble.editor.edits.RestShapes;
import app.wobble.editor.edits.SoftBodies;
import app.wobble.geometry.Box;
import app.wobble.render.Viewport;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Skin;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The edits that a menu offers. */
public final class Commands {
    /** A new scene: an empty room, in metres. */
    public static final Scene ROOM = Scene.EMPTY.withSettings(Settings.DEFAULT.withWalls(Walls.of(0, 13, 0, 9)));

    public static final String NOTHING_SELECTED = "Nothing is selected. Press V, then click something or drag a box.";

    /** Points between fitted walls and the edge of the view. */
    private static final double WALL_INSET = 14;

    private final Editor editor;

    public Commands(Editor editor) {
        this.editor = editor;
    }

    /** Whether the selection holds loose particles, which are likely meant to become a soft body. */
    public boolean suggestsSoftBody() {
        return canMakeSoftBody()
                && editor.scene().bodies().stream()
                        .filter(editor.selection()::touches)
                        .allMatch(body -> body.skin() == Skin.NONE);
    }

    private boolean canMakeSoftBody() {
        return editor.selection().particles().size() >= 2;
    }

    public void makeSoftBody() {
        if (canMakeSoftBody()) {
            editor.edit(
                    "Make soft body",
                    scene -> SoftBodies.make(editor.frame(), editor.selection().particles()));
        } else {
            editor.notice("Select at least two particles first: place them with P, or drag a box around them with V.");
        }
    }

    /** Of an obstacle with a picked corner, only that corner goes. */
    public void deleteSelection() {
        Selection doomed = editor.selection();
        if (doomed.corner() == null) {
            editor.edit("Delete", scene -> Removal.of(scene, doomed));
        } else if (editor.edit(
                "Delete corner",
                scene -> Corner.selectedIn(editor.frame(), doomed)
                        .map(Corner::removed)
                        .orElse(scene))) {
            editor.select(doomed.withoutCorner());
        }
    }

    /** Makes the selected bodies, or all if none is, start where they are now. Their rest shapes stay. */
    public void keepPose() {
        takeFromRun(
                "Keep this pose",
                "already starts in this pose",
                (frame, chosen) -> frame.scene()
                        .withBodies(frame.bodies().stream()
                                .map(body -> chosen.test(body) ? Poses.kept(body) : body.body())
                                .toList()));
    }

    /** Makes the selected bodies, or all if none is, rest in the shape that they have now. */
    public void makeRestShape() {
        takeFromRun("Make this the rest shape", "already rests in this shape", RestShapes::taken);
    }

    /** Nothing on the canvas shows the result, so a notice does. */
    private void takeFromRun(String name, String ifUnchanged, BiFunction<Frame, Predicate<BodyFrame>, Scene> take) {
        editor.commit();
        editor.playback().catchUp();
        Frame frame = editor.frame();
        Scene before = editor.scene();
        Selection selection = editor.selection();
        boolean all = before.bodies().stream().noneMatch(selection::touches);
        Set<BodyFrame> wanted = frame.bodies().stream()
                .filter(body -> all || selection.touches(body.body()))
                .collect(Collectors.toSet());
        Set<BodyFrame> whole =
                wanted.stream().filter(body -> !Poses.isTorn(body)).collect(Collectors.toSet());
        if (editor.edit(name, scene -> take.apply(frame, whole::contains))) {
            String result = editor.scene().equals(before)
                    ? "Nothing changed" + (whole.isEmpty() ? "." : ": each body " + ifUnchanged + ".")
                    : name + ": done for " + whole.size() + (whole.size() == 1 ? " body." : " bodies.");
            editor.confirm(result + (whole.size() < wanted.size() ? " Torn bodies are left as they were built." : ""));
        }
    }

    public void selectAll() {
        editor.select(Selection.within(editor.frame(), new Box(0, 0, 0, 0).grown(Double.POSITIVE_INFINITY)));
    }

    /** Removes all that is in the room. The walls and the settings stay. */
    public void clearScene() {
        editor.edit(
                "Clear scene",
                scene -> scene.withBodiesAndLinks(List.of(), List.of())
                        .withObstacles(List.of())
                        .withZones(List.of())
                        .withLabels(List.of()));
    }

    public void fitWallsToView() {
        Viewport viewport = editor.camera().viewport();
        Box room = viewport.visible().grown(-WALL_INSET / viewport.scale());
        editor.edit(
                "Fit walls to view",
                scene -> scene.withSettings(
                        scene.settings().withWalls(Walls.of(room.left(), room.right(), room.bottom(), room.top()))));
    }

    public void removeWalls() {
        editor.edit("Remove walls", scene -> scene.withSettings(scene.settings().withWalls(Walls.NONE)));
    }
}
