package app.wobble.ui.exports;

import app.wobble.export.Clip;
import app.wobble.export.Format;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;

/** One clip of an export, as it was typed. */
final class ClipFields {
    private final Runnable changed;

    @FXML
    VBox node;

    @FXML
    NumberField from;

    @FXML
    NumberField to;

    @FXML
    Button remove;

    @FXML
    private Row nameRow;

    @FXML
    private Row loopRow;

    @FXML
    private TextField name;

    @FXML
    private CheckBox loop;

    ClipFields(Runnable changed) {
        this.changed = changed;
    }

    @FXML
    void initialize() {
        node.managedProperty().bind(node.visibleProperty());
        NumberField.onTyped(changed, from, to);
        Stream.of(name.textProperty(), loop.selectedProperty())
                .forEach(value -> value.addListener((property, before, now) -> changed.run()));
    }

    void suit(Format format, boolean alone) {
        nameRow.setVisible(format.holdsClips());
        remove.setVisible(!alone);
        loopRow.setVisible(format.canLoop());
    }

    /** Gives a clip its name, and has it loop. */
    Clip dress(Clip clip) {
        return clip.named(
                        nameRow.isVisible() && !name.getText().isBlank()
                                ? name.getText().strip()
                                : null)
                .looping(loopRow.isVisible() && loop.isSelected());
    }
}
