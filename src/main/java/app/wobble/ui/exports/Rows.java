package app.wobble.ui.exports;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;

/** The pieces that the export's form is laid out from. */
final class Rows {
    private Rows() {}

    /** A row that takes no room while it is hidden. */
    static HBox row(String title, Node... controls) {
        Label name = new Label(title);
        name.getStyleClass().add("name");
        name.setLabelFor(controls[0]);
        HBox row = new HBox(name);
        row.getChildren().addAll(controls);
        row.getStyleClass().add("row");
        row.managedProperty().bind(row.visibleProperty());
        return row;
    }

    static Label unit(String text) {
        Label unit = new Label(text);
        unit.getStyleClass().add("unit");
        unit.setMinWidth(Region.USE_PREF_SIZE);
        return unit;
    }

    /** The first is chosen. */
    static <T> ChoiceBox<T> choice(String id, String name, List<T> items) {
        ChoiceBox<T> box = new ChoiceBox<>();
        box.setId("export-" + id);
        box.setAccessibleText(name);
        box.getItems().setAll(items);
        box.setValue(items.get(0));
        box.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(box, Priority.ALWAYS);
        return box;
    }
}
