package app.wobble.ui;

import app.wobble.ui.canvas.Notices;
import app.wobble.ui.canvas.SceneView;
import app.wobble.ui.tools.ToolPalette;
import javafx.application.Platform;
import javafx.fxml.FXML;

/** The window's body: connects the parts that have no controller of their own. */
final class MainController {
    private final Workbench bench;

    @FXML
    private ToolPalette palette;

    @FXML
    private SceneView canvas;

    @FXML
    private Notices notices;

    MainController(Workbench bench) {
        this.bench = bench;
    }

    @FXML
    void initialize() {
        palette.connect(bench);
        canvas.connect(bench);
        bench.setCanvas(canvas);
        bench.setNotices(notices);
        bench.editor.beforeOpen(notices::hide);
        Platform.runLater(canvas::requestFocus);
    }
}
