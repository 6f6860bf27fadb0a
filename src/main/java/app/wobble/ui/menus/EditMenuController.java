package app.wobble.ui.menus;

import app.wobble.editor.Editor;
import app.wobble.editor.arrange.Clipping;
import app.wobble.ui.Workbench;
import java.util.List;
import java.util.Locale;
import javafx.fxml.FXML;
import javafx.scene.control.MenuItem;

/** The Edit menu. */
final class EditMenuController {
    private final Workbench bench;
    private final Editor editor;
    private final Clipping clipping;

    @FXML
    private MenuItem undo;

    @FXML
    private MenuItem redo;

    @FXML
    private MenuItem cut;

    @FXML
    private MenuItem copy;

    @FXML
    private MenuItem duplicate;

    @FXML
    private MenuItem delete;

    EditMenuController(Workbench bench) {
        this.bench = bench;
        editor = bench.editor;
        clipping = new Clipping(editor, new SystemClipboard());
    }

    @FXML
    void initialize() {
        bench.onRefresh(this::refresh);
    }

    @FXML
    void undo() {
        bench.run(editor::undo);
    }

    @FXML
    void redo() {
        bench.run(editor::redo);
    }

    @FXML
    void cut() {
        bench.run(clipping::cut);
    }

    @FXML
    void copy() {
        bench.run(clipping::copy);
    }

    @FXML
    void paste() {
        bench.run(() -> clipping.paste(bench.toolbox.pointerPlace()));
    }

    @FXML
    void duplicate() {
        bench.run(clipping::duplicate);
    }

    @FXML
    void selectAll() {
        bench.run(bench.commands::selectAll);
    }

    @FXML
    void delete() {
        bench.run(bench.commands::deleteSelection);
    }

    @FXML
    void makeSoftBody() {
        bench.makeSoftBody();
    }

    @FXML
    void keepPose() {
        bench.run(bench.commands::keepPose);
    }

    @FXML
    void makeRestShape() {
        bench.run(bench.commands::makeRestShape);
    }

    @FXML
    void clearScene() {
        bench.run(bench.commands::clearScene);
    }

    @FXML
    void fitWalls() {
        bench.run(bench.commands::fitWallsToView);
    }

    @FXML
    void removeWalls() {
        bench.run(bench.commands::removeWalls);
    }

    /** Items stay enabled: a disabled one would miss a key that comes before the next refresh. */
    private void refresh() {
        undo.setText(editor.document()
                .undoName()
                .map(name -> "Undo " + name.toLowerCase(Locale.ROOT))
                .orElse("Undo"));
        redo.setText(editor.document()
                .redoName()
                .map(name -> "Redo " + name.toLowerCase(Locale.ROOT))
                .orElse("Redo"));
        dim(undo, editor.document().undoName().isEmpty());
        dim(redo, editor.document().redoName().isEmpty());
        List.of(cut, copy, duplicate, delete)
                .forEach(item -> dim(item, editor.selection().isEmpty()));
    }

    private static void dim(MenuItem item, boolean idle) {
        item.setStyle(idle ? "-fx-opacity: 0.45" : "");
    }
}
