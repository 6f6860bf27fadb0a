package app.wobble.ui.canvas;

import app.wobble.editor.Document;
import app.wobble.ui.Workbench;
import app.wobble.ui.menus.MenuItems;
import java.util.Objects;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Label;
import org.jspecify.annotations.Nullable;

/** The scene's description above the canvas. It shows when a scene is opened, and folds into a button. */
final class DescriptionController {
    /** Characters. More would cover the scene, and the inspector shows it all. */
    private static final int LONGEST = 400;

    private final Workbench bench;
    private @Nullable Document described;
    private boolean folded;

    @FXML
    private Node banner;

    @FXML
    private Label bannerText;

    @FXML
    private Node unfold;

    DescriptionController(Workbench bench) {
        this.bench = bench;
    }

    @FXML
    void initialize() {
        bench.menu("helpMenu").getItems().add(MenuItems.command("About this scene", "Shift+I", this::toggle));
        bench.onRefresh(this::refresh);
    }

    @FXML
    void toggle() {
        if (firstLine().isEmpty()) {
            bench.editor.notice("This scene has no description. Write one under “About the scene” in the inspector.");
        } else {
            folded = !folded;
            bench.editor.changed();
        }
        bench.focusCanvas();
    }

    private void refresh() {
        if (bench.editor.document() != described) {
            described = bench.editor.document();
            folded = false;
        }
        String line = firstLine();
        bannerText.setText(line.length() > LONGEST ? line.substring(0, LONGEST) + "…" : line);
        banner.setVisible(!line.isEmpty() && !folded);
        unfold.setVisible(!line.isEmpty() && folded);
        unfold.applyCss();
        unfold.autosize();
    }

    private String firstLine() {
        return Objects.requireNonNullElse(bench.editor.scene().description(), "")
                .strip()
                .lines()
                .findFirst()
                .orElse("");
    }
}
