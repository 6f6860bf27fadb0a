package app.wobble.ui.inspector;

import app.wobble.editor.tools.ToolKind;
import app.wobble.ui.Workbench;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;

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

    private int labels;

    SideController(Workbench bench) {
        this.bench = bench;
    }

    @FXML
    void initialize() {
        inspector.connect(bench, () -> scroller.setVvalue(0));
        objects.connect(bench);
        bench.onRefresh(this::offerToType);
        bench.onRefresh(() -> makeSoftBody.setVisible(bench.commands.suggestsSoftBody()));
    }

    /** A label that has just been placed is there to be typed, where the keys would otherwise choose tools. */
    private void offerToType() {
        int before = labels;
        labels = bench.editor.scene().labels().size();
        if (labels == before + 1
                && bench.toolbox.kind() == ToolKind.LABEL
                && inspector.lookup("#text-field") instanceof TextInputControl text) {
            text.requestFocus();
            text.selectAll();
        }
    }

    @FXML
    void makeSoftBody() {
        bench.makeSoftBody();
    }
}
