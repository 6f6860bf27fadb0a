package app.wobble.ui.exports;

import app.wobble.editor.Editor;
import app.wobble.export.FreshRun;
import app.wobble.export.RecordedRun;
import app.wobble.export.Run;
import app.wobble.geometry.Box;
import app.wobble.instruments.Annotations;
import app.wobble.playback.Loop;
import app.wobble.render.Framing;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.ui.Workbench;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * What an editor had to export at one moment. Later edits do not reach it, so any thread may read it.
 *
 * @param shown the number of the frame on the canvas
 * @param view m: what the canvas shows
 * @param whole m: the scene's view, or else the walls and all that is in the scene
 * @param selected the ids of the bodies that are selected, in whole or in part
 * @param annotations the ruler, the plot and the instruments' settings
 */
record Footage(
        String name,
        Scene scene,
        RecordedRun recorded,
        Optional<Loop> loop,
        int shown,
        Box view,
        Box whole,
        Set<Long> selected,
        Annotations annotations) {
    static Footage of(Workbench bench) {
        Editor editor = bench.editor;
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
                        editor.scene().view().region(), () -> Framing.contentOf(recorded.frame(recorded.first()))),
                editor.scene().bodies().stream()
                        .filter(editor.selection()::touches)
                        .map(Body::id)
                        .collect(Collectors.toSet()),
                bench.instruments.annotations(
                        Set.of(),
                        bench.toolbox.ruler().ends().stream().toList(),
                        bench.plot.isOpen() ? bench.plot.graph().orElse(null) : null));
    }

    Run run(boolean fresh) {
        return fresh ? new FreshRun(scene, name, Integer.MAX_VALUE) : recorded;
    }
}
