package app.wobble.editor;

import app.wobble.editor.edits.Removal;
import app.wobble.editor.edits.SoftBodies;
import app.wobble.geometry.Box;
import app.wobble.render.Viewport;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Skin;
import app.wobble.scene.Walls;
import java.util.List;

/** The edits that a menu offers. */
public final class Commands {
    /** A new scene: an empty room, in metres. */
    public static final Scene ROOM = Scene.EMPTY.withSettings(Settings.DEFAULT.withWalls(Walls.of(0, 13, 0, 9)));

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

    public void deleteSelection() {
        Selection doomed = editor.selection();
        editor.edit("Delete", scene -> Removal.of(scene, doomed.particles(), doomed.obstacles()));
    }

    public void selectAll() {
        editor.select(Selection.within(editor.frame(), new Box(0, 0, 0, 0).grown(Double.POSITIVE_INFINITY)));
    }

    /** Removes all bodies and obstacles. The walls and the settings stay. */
    public void clearScene() {
        editor.edit(
                "Clear scene",
                scene -> scene.withLinks(List.of()).withBodies(List.of()).withObstacles(List.of()));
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
