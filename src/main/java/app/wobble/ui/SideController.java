package app.wobble.ui;

import javafx.fxml.FXML;
import javafx.scene.control.Button;

/** The panel beside the canvas. */
final class SideController {
    private final Workbench bench;

    @FXML
    private InspectorPane inspector;

    @FXML
    private Button makeSoftBody;

    SideController(Workbench bench) {
        this.bench = bench;
    }

    @FXML
    void initialize() {
        inspector.connect(bench, bench::focusCanvas);
        bench.onRefresh(() -> makeSoftBody.setVisible(bench.commands.suggestsSoftBody()));
    }

    @FXML
    void makeSoftBody() {
        bench.makeSoftBody();
    }
}
