package app.wobble.ui.inspector;

import app.wobble.editor.objects.ObjectList;
import app.wobble.ui.Nodes;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The field that takes the place of a name in the list. Enter or leaving it renames, and Esc does not. */
final class Renaming {
    private final ObjectList objects;
    private final ListView<ObjectList.Item> list;
    private final TextField field = Nodes.stretched(new TextField());
    private final ObjectProperty<ObjectList.@Nullable Item> subject = new SimpleObjectProperty<>();

    Renaming(ObjectList objects, ListView<ObjectList.Item> list) {
        this.objects = objects;
        this.list = list;
        field.setId("rename-field");
        field.setAccessibleText("New name");
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ENTER || event.getCode() == KeyCode.ESCAPE) {
                finish(event.getCode() == KeyCode.ENTER);
                list.requestFocus();
                event.consume();
            }
        });
        field.focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                finish(true);
            }
        });
        // The field can take the focus only once its row is on screen.
        field.sceneProperty()
                .addListener((property, before, scene) -> Platform.runLater(() -> {
                    field.requestFocus();
                    field.selectAll();
                }));
    }

    void begin(ObjectList.Item item) {
        finish(true);
        field.setText(item.name());
        subject.set(item);
        if (field.getScene() == null) {
            list.scrollTo(item);
        }
    }

    boolean isUnderWay() {
        return subject.get() != null;
    }

    /** Runs when a renaming begins or ends. */
    void onChange(Runnable listener) {
        subject.addListener((property, before, item) -> listener.run());
    }

    /** The field, if this is the item being renamed. */
    Optional<Node> fieldFor(ObjectList.Item item) {
        return Optional.ofNullable(subject.get())
                .filter(renamed -> renamed.id() == item.id())
                .map(renamed -> field);
    }

    private void finish(boolean keep) {
        ObjectList.Item item = subject.get();
        subject.set(null);
        if (keep && item != null && !field.getText().equals(item.name())) {
            objects.rename(item.id(), field.getText());
        }
    }
}
