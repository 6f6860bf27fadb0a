package app.wobble.ui.exports;

import app.wobble.editor.Editor;
import app.wobble.export.FreshRun;
import app.wobble.export.RecordedRun;
import app.wobble.export.Run;
import app.wobble.geometry.Box;
import app.wobble.playback.Loop;
import app.wobble.render.Framing;
import app.wobble.scene.Scene;
import java.util.Objects;
import java.util.Optional;

/**
 * What an editor had to export at one moment. Later edits do not reach it, so any thread may read it.
 *
 * @param shown the number of the frame on the canvas
 * @param view m: what the canvas shows
 * @param whole m: the scene's view, or else the walls and all that is in the scene
 */
record Footage(String name, Scene scene, RecordedRun recorded, Optional<Loop> loop, int shown, Box view, Box whole) {
    static Footage of(Editor editor) {
        editor.playback().catchUp();
        RecordedRun recorded = new RecordedRun(editor.playback().recording().frames());
        return new Footage(
                editor.document().name(),
                editor.scene(),
                recorded,
                editor.playback().loop(),
                editor.frame().number(),
                editor.camera().viewport().visible(),
                Objects.requireNonNullElseGet(
                        editor.scene().view().region(), () -> Framing.contentOf(recorded.frame(recorded.first()))));
    }

    Run run(boolean fresh) {
        return fresh ? new FreshRun(scene, name, Integer.MAX_VALUE) : recorded;
    }
}
