package app.wobble.editor.controls;

import app.wobble.editor.Editor;
import java.util.List;

/** Everything that can be tuned while the scene runs. */
public final class Inspector {
    private Inspector() {}

    /** In the order that they are shown. */
    public static List<Section> sections(Editor editor) {
        BodyControls bodies = new BodyControls(editor);
        WorldControls world = new WorldControls(editor);
        return List.of(
                ObstacleControls.section(editor),
                bodies.material(),
                world.world(),
                SpringControls.section(editor),
                // After the springs: it appears with the first muscle, and must not push that slider away.
                world.wave(),
                bodies.behaviour(),
                bodies.skin());
    }
}
