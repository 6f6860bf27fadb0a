package app.wobble.ui.exports;

import app.wobble.export.Format;
import app.wobble.export.encode.Packing;
import app.wobble.geometry.Vec2;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.VBox;

/** How the frames lie on a sprite sheet. */
final class PackingFields {
    private final Runnable changed;

    @FXML
    private VBox all;

    @FXML
    private NumberField padding;

    @FXML
    private CheckBox trim;

    @FXML
    private NumberField across;

    @FXML
    private NumberField down;

    PackingFields(Runnable changed) {
        this.changed = changed;
    }

    @FXML
    void initialize() {
        NumberField.onTyped(changed, padding, across, down);
        // Two pixels keep a neighbour from bleeding into a frame that is scaled.
        padding.suggest(2);
        across.suggest(0.5);
        down.suggest(0.5);
        trim.selectedProperty().addListener((property, before, now) -> changed.run());
    }

    void suit(Format format) {
        all.setVisible(format == Format.SHEET);
    }

    Packing packing() {
        return all.isVisible()
                ? new Packing((int) padding.value(), trim.isSelected(), new Vec2(across.value(), down.value()))
                : Packing.GRID;
    }
}
