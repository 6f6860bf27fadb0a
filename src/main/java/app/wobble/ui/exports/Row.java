package app.wobble.ui.exports;

import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** A row of the export's form: a title and its controls. It takes no room while it is hidden. */
public final class Row extends HBox {
    private final Label name = new Label();

    public Row() {
        name.getStyleClass().add("name");
        getChildren().add(name);
        getChildren()
                .addListener((javafx.beans.Observable changed) ->
                        name.setLabelFor(getChildren().get(1)));
        getStyleClass().add("row");
        managedProperty().bind(visibleProperty());
    }

    public String getTitle() {
        return name.getText();
    }

    public void setTitle(String title) {
        name.setText(title);
    }
}
