package app.wobble.ui.inspector;

import app.wobble.editor.objects.ObjectList;
import app.wobble.ui.Nodes;
import java.util.Set;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** A row of the list: a colour, a name, and buttons that hide and lock. It can be dragged onto another row. */
final class ObjectCell extends ListCell<ObjectList.Item> {
    private static final PseudoClass ON = PseudoClass.getPseudoClass("on");
    private static final PseudoClass UNSEEN = PseudoClass.getPseudoClass("unseen");
    private static final PseudoClass TARGET = PseudoClass.getPseudoClass("target");

    /** Points. The mark is round for a body and square for the rest. */
    private static final double MARK = 10;

    private final Renaming renaming;
    private final Rectangle mark = new Rectangle(MARK, MARK);
    private final Label name = Nodes.stretched(new Label());
    private final Button eye;
    private final Button lock;
    private final HBox row;

    /** @param publish selects the whole of what is marked in the list */
    ObjectCell(ObjectList objects, Renaming renaming, Runnable publish) {
        this.renaming = renaming;
        eye = button("eye", objects::toggleHidden);
        lock = button("lock", objects::toggleLocked);
        row = Nodes.styled(new HBox(mark, name, eye, lock), "item");
        // Or a long name would widen the list.
        setPrefWidth(0);
        renaming.onChange(this::show);
        setOnMouseClicked(event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
                publish.run();
                if (event.getClickCount() == 2) {
                    renaming.begin(getItem());
                }
            }
        });
        setOnDragDetected(event -> {
            if (!isEmpty()) {
                startFullDrag();
            }
        });
        setOnMouseDragEntered(event -> pseudoClassStateChanged(TARGET, accepts(event.getGestureSource())));
        setOnMouseDragExited(event -> pseudoClassStateChanged(TARGET, false));
        setOnMouseDragReleased(event -> {
            if (accepts(event.getGestureSource())) {
                objects.moveTo(getItem().id());
            }
        });
    }

    @Override
    protected void updateItem(ObjectList.Item item, boolean empty) {
        super.updateItem(item, empty);
        show();
    }

    private void show() {
        ObjectList.Item item = getItem();
        if (item == null) {
            setGraphic(null);
            return;
        }
        boolean hidden = item.traits().hidden();
        boolean locked = item.traits().locked();
        mark.setFill(Nodes.color(item.color().argb()));
        mark.setArcWidth(item.kind() == ObjectList.Kind.BODY ? MARK : 0);
        mark.setArcHeight(mark.getArcWidth());
        name.setText(item.name().lines().findFirst().orElse(""));
        // The list keeps a spare cell off screen to measure with, which must not take the field.
        Node label = renaming.fieldFor(item).filter(field -> isVisible()).orElse(name);
        if (!row.getChildren().contains(label)) {
            row.getChildren().setAll(mark, label, eye, lock);
        }
        dress(
                eye,
                hidden,
                hidden ? MaterialDesignE.EYE_OFF_OUTLINE : MaterialDesignE.EYE_OUTLINE,
                hidden ? "Show " : "Hide ");
        dress(
                lock,
                locked,
                locked ? MaterialDesignL.LOCK : MaterialDesignL.LOCK_OPEN_VARIANT_OUTLINE,
                locked ? "Unlock " : "Lock ");
        pseudoClassStateChanged(UNSEEN, hidden);
        setAccessibleText(switch (item.kind()) {
                    case BODY -> "Body ";
                    case OBSTACLE -> "Obstacle ";
                    case ZONE -> "Zone ";
                }
                + item.name()
                + (hidden ? ", hidden" : "")
                + (locked ? ", locked" : ""));
        setGraphic(row);
    }

    private void dress(Button button, boolean on, Ikon icon, String verb) {
        ((FontIcon) button.getGraphic()).setIconCode(icon);
        button.pseudoClassStateChanged(ON, on);
        button.setAccessibleText(verb + name.getText());
        button.setAccessibleHelp(verb + name.getText());
    }

    /** The keyboard reaches these through the Object menu, so that Tab need not stop twice in each row. */
    private Button button(String styleClass, Consumer<Set<Long>> toggle) {
        Button button = Nodes.iconButton(
                MaterialDesignE.EYE_OUTLINE,
                "",
                () -> toggle.accept(Set.of(getItem().id())));
        button.setFocusTraversable(false);
        return Nodes.styled(button, styleClass);
    }

    /** Obstacles are always drawn under the bodies, so a row moves only among its own kind. */
    private boolean accepts(Object dragged) {
        return !isEmpty()
                && !isSelected()
                && dragged instanceof ObjectCell cell
                && !cell.isEmpty()
                && cell.getItem().kind() == getItem().kind();
    }
}
