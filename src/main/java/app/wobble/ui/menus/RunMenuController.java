package app.wobble.ui.menus;

import app.wobble.editor.Editor;
import app.wobble.ui.Workbench;
import app.wobble.ui.timeline.TransportController;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;

/** The Run menu. */
final class RunMenuController {
    private final Workbench bench;
    private final Editor editor;

    @FXML
    private MenuItem play;

    @FXML
    private CheckMenuItem loopItem;

    @FXML
    private CheckMenuItem ghostItem;

    RunMenuController(Workbench bench) {
        this.bench = bench;
        editor = bench.editor;
    }

    @FXML
    void initialize() {
        // A loop belongs to one scene, so it has no id to be remembered by.
        loopItem.setId(null);
        ghostItem.selectedProperty().addListener((property, was, shown) -> editor.showGhost(shown));
        bench.onRefresh(() -> {
            play.setText(editor.playback().playing() ? "Pause" : "Play");
            loopItem.setSelected(editor.playback().loop().isPresent());
            ghostItem.setSelected(editor.showsGhost());
        });
    }

    @FXML
    void playOrPause() {
        bench.playOrPause();
    }

    @FXML
    void togglePlayMode() {
        bench.togglePlayMode();
    }

    @FXML
    void step() {
        bench.run(editor::stepOnce);
    }

    @FXML
    void stepBack() {
        bench.run(editor::stepBack);
    }

    @FXML
    void toStart() {
        bench.run(() -> editor.seek(0));
    }

    @FXML
    void toEnd() {
        bench.run(() -> editor.seek(Integer.MAX_VALUE));
    }

    @FXML
    void reset() {
        bench.run(editor::reset);
    }

    @FXML
    void loop() {
        editor.toggleLoop();
    }

    @FXML
    void slower() {
        changeSpeed(-1);
    }

    @FXML
    void faster() {
        changeSpeed(1);
    }

    private void changeSpeed(int notches) {
        List<Double> speeds = TransportController.SPEEDS;
        int wanted = speeds.indexOf(editor.playback().speed()) + notches;
        editor.setSpeed(speeds.get(Math.max(0, Math.min(wanted, speeds.size() - 1))));
    }
}
