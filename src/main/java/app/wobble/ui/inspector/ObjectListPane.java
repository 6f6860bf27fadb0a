package app.wobble.ui.inspector;

import app.wobble.editor.objects.ObjectList;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** The list of bodies and obstacles, whose selection is the editor's. */
public final class ObjectListPane extends VBox {
    private final ListView<ObjectList.Item> list = new ListView<>();
    private final Label count = Nodes.styled(new Label(), "subject");
    private boolean refreshing;

    public void connect(Workbench bench) {
        ObjectList objects = new ObjectList(bench.editor);
        Renaming renaming = new Renaming(objects, list);
        ObjectMenu menu = new ObjectMenu(bench, objects, renaming);
        bench.menu("objectMenu").getItems().addAll(menu.items(true));
        Runnable publish = () -> bench.run(() -> objects.select(markedIds()));

        list.setId("object-list");
        list.setAccessibleText("Bodies and obstacles");
        list.setPlaceholder(new Label("What you add is listed here."));
        list.setCellFactory(view -> new ObjectCell(objects, renaming, publish));
        list.setContextMenu(new ContextMenu(menu.items(false).toArray(MenuItem[]::new)));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().getSelectedIndices().addListener((ListChangeListener<Integer>) change -> {
            if (!refreshing) {
                publish.run();
            }
        });
        // A number still being typed must be applied before the click selects something else.
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            if (!renaming.isUnderWay()) {
                list.requestFocus();
            }
        });
        // A list keeps F2 from the menus.
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.F2) {
                menu.rename();
                event.consume();
            }
        });
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(header(menu, objects), list);
        bench.onRefresh(() -> refresh(objects));
    }

    private Node header(ObjectMenu menu, ObjectList objects) {
        Label title = Nodes.styled(new Label("OBJECTS"), "title");
        title.setAccessibleHelp("What is higher in the list is drawn on top. Drag a row to move it.");
        return Nodes.styled(
                new HBox(
                        title,
                        Nodes.stretched(count),
                        Nodes.iconButton(MaterialDesignP.PENCIL_OUTLINE, "Rename", menu::rename),
                        Nodes.iconButton(
                                MaterialDesignA.ARROW_UP,
                                "Bring forward",
                                () -> menu.onSelection(objects::bringForward)),
                        Nodes.iconButton(
                                MaterialDesignA.ARROW_DOWN,
                                "Send backward",
                                () -> menu.onSelection(objects::sendBackward))),
                "header");
    }

    private Set<Long> markedIds() {
        return list.getSelectionModel().getSelectedItems().stream()
                .map(ObjectList.Item::id)
                .collect(Collectors.toSet());
    }

    private void refresh(ObjectList objects) {
        List<ObjectList.Item> items = objects.items();
        Set<Long> selected = objects.selectedIds();
        List<Integer> markedBefore = List.copyOf(list.getSelectionModel().getSelectedIndices());
        refreshing = true;
        if (!items.equals(list.getItems())) {
            list.getSelectionModel().clearSelection();
            list.getItems().setAll(items);
        }
        if (!selected.equals(markedIds())) {
            int[] rows = IntStream.range(0, items.size())
                    .filter(row -> selected.contains(items.get(row).id()))
                    .toArray();
            list.getSelectionModel().clearSelection();
            if (rows.length > 0) {
                list.getSelectionModel().selectIndices(rows[0], rows);
                if (!markedBefore.contains(rows[0])) {
                    reveal(rows[0]);
                }
            }
        }
        refreshing = false;
        count.setText(
                selected.isEmpty()
                        ? String.valueOf(items.size())
                        : selected.size() + " of " + items.size() + " selected");
    }

    /** Scrolls no further than it must, where the list's own method would put the row at the top. */
    private void reveal(int row) {
        list.layout();
        if (list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow) {
            flow.scrollTo(row);
        }
    }
}
