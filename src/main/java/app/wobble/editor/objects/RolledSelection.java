package app.wobble.editor.objects;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Keeps a cluster selected through a roll, and its undo and redo, all of which replace the selected particles. */
public final class RolledSelection {
    private final Editor editor;
    private Scene lastScene = Scene.EMPTY;
    private Selection lastSelection = Selection.NONE;

    private RolledSelection(Editor editor) {
        this.editor = editor;
    }

    public static void keep(Editor editor) {
        editor.onChange(new RolledSelection(editor)::follow);
    }

    // By identity: this runs at every change, and a comparison of contents is slow.
    @SuppressWarnings("ReferenceEquality")
    private void follow() {
        List<Body> rolled = editor.scene() == lastScene ? List.of() : rolled();
        lastScene = editor.scene();
        lastSelection = editor.selection();
        if (!rolled.isEmpty()) {
            editor.select(lastSelection.plus(Selection.of(rolled.stream().flatMap(body -> body.particles().stream()))));
        }
    }

    private List<Body> rolled() {
        Map<Long, String> recipes = new HashMap<>();
        lastScene.bodies().stream()
                .filter(body -> body.recipe() != null && lastSelection.touches(body))
                .forEach(body -> recipes.put(body.id(), body.recipe()));
        return editor.scene().bodies().stream()
                .filter(body -> recipes.containsKey(body.id())
                        && body.recipe() != null
                        && !body.recipe().equals(recipes.get(body.id())))
                .filter(body -> !editor.selection().touches(body))
                .toList();
    }
}
