package app.wobble.ui;

import app.wobble.editor.Editor;
import javafx.fxml.FXML;
import javafx.scene.control.MenuItem;

/** The Run menu. */
final class RunMenuController {
    private final Workbench bench;
    private final Editor editor;

    @FXML
    private MenuItem play;

    RunMenuController(Workbench bench) {
        this.bench = bench;
        editor = bench.editor;
    }

    @FXML
    void initialize() {
        bench.onRefresh(() -> play.setText(editor.playback().playing() ? "Pause" : "Play"));
    }

    @FXML
    void playOrPause() {
        bench.playOrPause();
    }

    @FXML
    void step() {
        bench.run(editor::stepOnce);
    }

    @FXML
    void reset() {
        bench.run(editor::reset);
    }
}
