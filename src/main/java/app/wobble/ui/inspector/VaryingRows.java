package app.wobble.ui.inspector;

import app.wobble.editor.controls.Control;
import app.wobble.ui.Workbench;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.layout.VBox;

/** Rows for controls that come and go. A row lasts for as long as its control does, so a drag on it is not cut off. */
final class VaryingRows extends VBox {
    private record Built(Node row, Rows builder) {}

    private final Supplier<List<Control>> controls;
    private final Workbench bench;

    /** By each control's form, and how many of that form come before it. */
    private Map<List<Object>, Built> built = Map.of();

    VaryingRows(Supplier<List<Control>> controls, Workbench bench) {
        this.controls = controls;
        this.bench = bench;
        getStyleClass().add("rows");
        managedProperty().bind(visibleProperty());
    }

    void refresh() {
        Map<List<Object>, Built> next = new LinkedHashMap<>();
        Map<List<Object>, Integer> counts = new HashMap<>();
        for (Control control : controls.get()) {
            List<Object> key = List.of(control.form(), counts.merge(control.form(), 1, Integer::sum));
            next.put(key, Objects.requireNonNullElseGet(built.get(key), () -> build(control)));
        }
        built = next;
        List<Node> rows = next.values().stream().map(Built::row).toList();
        getChildren().retainAll(rows);
        for (int i = 0; i < rows.size(); i++) {
            if (i == getChildren().size() || !getChildren().get(i).equals(rows.get(i))) {
                getChildren().remove(rows.get(i));
                getChildren().add(i, rows.get(i));
            }
        }
        setVisible(!rows.isEmpty());
        next.values().forEach(each -> each.builder.refresh());
    }

    private Built build(Control control) {
        Rows builder = new Rows(bench);
        return new Built(builder.row(control), builder);
    }
}
