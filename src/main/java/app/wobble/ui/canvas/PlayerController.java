package app.wobble.ui.canvas;

import app.wobble.editor.Editor;
import app.wobble.editor.direction.PlayMode;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;

/** What a scene offers to whoever plays it, over the canvas: play mode with its keys, and the sliders. */
final class PlayerController {
    private static final PseudoClass HELD = PseudoClass.getPseudoClass("held");

    /** More would cover the scene. */
    private static final int MOST_KEYS = 8;

    private static final Map<String, String> ARROWS = Map.of("Left", "←", "Right", "→", "Up", "↑", "Down", "↓");

    private final Workbench bench;
    private final Editor editor;
    private final Map<String, Label> caps = new HashMap<>();
    private List<Object> shown = List.of();

    @FXML
    private Node panel;

    @FXML
    private Button playMode;

    @FXML
    private GridPane keys;

    @FXML
    private ViewerSliders sliders;

    PlayerController(Workbench bench) {
        this.bench = bench;
        editor = bench.editor;
    }

    @FXML
    void initialize() {
        sliders.connect(bench);
        bench.onRefresh(this::refresh);
        bench.onPaint(() -> caps.forEach((key, cap) -> cap.pseudoClassStateChanged(
                HELD, editor.frame().direction().heldKeys().contains(key))));
    }

    @FXML
    void togglePlayMode() {
        bench.togglePlayMode();
    }

    private void refresh() {
        boolean on = editor.playMode().isOn();
        Map<String, List<String>> used = on ? PlayMode.keysOf(editor.scene()) : Map.of();
        boolean pointer = on && editor.scene().followsPointer();
        playMode.setVisible(on || PlayMode.suits(editor.scene()));
        playMode.setText(on ? "End play mode (Esc)" : "Play mode (F5)");
        keys.setVisible(pointer || !used.isEmpty());
        panel.setVisible(playMode.isVisible() || !editor.scene().sliders().isEmpty());
        if (!shown.equals(List.of(used, pointer))) {
            shown = List.of(used, pointer);
            caps.clear();
            keys.getChildren().clear();
            used.keySet().stream()
                    .limit(MOST_KEYS)
                    .forEach(key -> caps.put(
                            key,
                            addRow(
                                    ARROWS.getOrDefault(key, key),
                                    String.join(", ", Objects.requireNonNull(used.get(key))))));
            if (used.size() > MOST_KEYS) {
                addRow(
                        "Also",
                        String.join(" ", used.keySet().stream().skip(MOST_KEYS).toList()));
            }
            if (pointer) {
                addRow("Pointer", "move it over the scene");
            }
        }
    }

    private Label addRow(String key, String effect) {
        Label cap = Nodes.styled(new Label(key), "cap");
        cap.setMaxWidth(Double.MAX_VALUE);
        cap.setMinWidth(Region.USE_PREF_SIZE);
        keys.addRow(keys.getRowCount(), cap, new Label(effect));
        return cap;
    }
}
