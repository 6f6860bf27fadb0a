package app.wobble.ui.inspector;

import app.wobble.ui.Workbench;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;

/** The panel beside the canvas. */
final class SideController {
    private final Workbench bench;

    @FXML
    private InspectorPane inspector;

    @FXML
    private ScrollPane scroller;

    @FXML
    private ObjectListPane objects;

    @FXML
    private Button makeSoftBody;

    SideController(Workbench bench) {
        this.bench = bench;
    }

    @FXML
    void initialize() {
        inspector.connect(bench, () -> scroller.setVvalue(0));
        objects.connect(bench);
        bench.onRefresh(() -> makeSoftBody.setVisible(bench.commands.suggestsSoftBody()));
    }

    @FXML
    void makeSoftBody() {
        bench.makeSoftBody();
    }
}
