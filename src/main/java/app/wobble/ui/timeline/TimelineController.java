package app.wobble.ui.timeline;

import app.wobble.editor.Editor;
import app.wobble.ui.Workbench;
import javafx.fxml.FXML;
import javafx.scene.control.ToggleButton;

/** The row under the canvas: the track with its keyframes, and the switches for the loop and the ghost. */
final class TimelineController {
    private final Workbench bench;
    private final Editor editor;

    @FXML
    private Track track;

    @FXML
    private Lanes lanes;

    @FXML
    private ToggleButton loop;

    @FXML
    private ToggleButton ghost;

    TimelineController(Workbench bench) {
        this.bench = bench;
        editor = bench.editor;
    }

    @FXML
    void initialize() {
        track.connect(bench, lanes::isDragging);
        lanes.connect(bench, track);
        bench.onRefresh(() -> {
            loop.setSelected(editor.playback().loop().isPresent());
            ghost.setSelected(editor.showsGhost());
        });
    }

    @FXML
    void toggleLoop() {
        editor.toggleLoop();
    }

    @FXML
    void toggleGhost() {
        editor.showGhost(ghost.isSelected());
        if (ghost.isSelected() && editor.playback().ghost().isEmpty()) {
            editor.notice("The ghost shows the run before this one. Change something, press R, and play again.");
        }
    }
}
