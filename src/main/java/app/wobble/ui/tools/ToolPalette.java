package app.wobble.ui.tools;

import app.wobble.editor.tools.ToolKind;
import app.wobble.geometry.Numbers;
import app.wobble.ui.Workbench;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A button for each tool, with its icon and its key. */
public final class ToolPalette extends VBox {
    /** The tool that begins each group, and the group's heading. */
    static final Map<ToolKind, String> GROUPS = Map.of(
            ToolKind.SELECT,
            "EDIT",
            ToolKind.PEN,
            "BODIES",
            ToolKind.BOX_OBSTACLE,
            "OBSTACLES",
            ToolKind.ZONE,
            "SCENE");

    static final String FILL = "Fill frame of springs";
    static final String FILL_KEY = "I";

    /** In a low window the tiles share the height that the headings leave. Lengths are in points. */
    private static final int ROWS = (ToolKind.values().length + 3) / 2;

    private static final double HEADINGS = 136;
    private static final double GAP = 3;

    public void connect(Workbench bench) {
        setMinHeight(0);
        TilePane group = new TilePane();
        for (ToolKind kind : ToolKind.values()) {
            if (GROUPS.containsKey(kind)) {
                Label heading = new Label(GROUPS.get(kind));
                heading.getStyleClass().add("heading");
                group = new TilePane(GAP, GAP);
                group.setPrefColumns(2);
                getChildren().addAll(heading, group);
            }
            group.getChildren().add(button(kind, bench));
            if (kind == ToolKind.RULER) {
                group.getChildren().add(fillButton(bench));
            }
        }
    }

    private ToggleButton button(ToolKind kind, Workbench bench) {
        ToggleButton button = tile(kind.title(), kind.key(), kind.hint(), icon(kind));
        button.setOnAction(event -> bench.toolbox.choose(kind));
        bench.onRefresh(() -> button.setSelected(bench.toolbox.kind() == kind));
        return button;
    }

    /** A command among the tools, so it never stays down. */
    private ToggleButton fillButton(Workbench bench) {
        ToggleButton button = tile(
                FILL,
                FILL_KEY,
                "Makes a filled body of whatever the selected body's springs enclose.",
                "mdi2f-format-color-fill");
        button.setAccessibleRole(AccessibleRole.BUTTON);
        button.setOnAction(event -> {
            button.setSelected(false);
            bench.fillFrame();
        });
        return button;
    }

    private ToggleButton tile(String title, String letter, String hint, String icon) {
        Label key = new Label(letter.replace("Shift+", "⇧"));
        key.getStyleClass().add("key");
        StackPane.setAlignment(key, Pos.BOTTOM_RIGHT);
        StackPane face = new StackPane(new FontIcon(icon), key);
        face.setPrefWidth(42);
        face.prefHeightProperty()
                .bind(heightProperty()
                        .map(height ->
                                Math.floor(Numbers.clamp((height.doubleValue() - HEADINGS) / ROWS - GAP, 28, 40))));
        ToggleButton button = new ToggleButton("", face);
        button.setId("tool-" + letter.replace('+', '-'));
        button.setAccessibleText(title);
        button.setAccessibleHelp(title + " (" + letter + ")\n" + hint);
        return button;
    }

    private static String icon(ToolKind kind) {
        return switch (kind) {
            case SELECT -> "mdi2c-cursor-default-outline";
            case PARTICLE -> "mdi2s-scatter-plot";
            case SPRING -> "mdi2r-resistor";
            case PIN -> "mdi2p-pin-outline";
            case HINGE -> "mdi2a-angle-acute";
            case ERASE -> "mdi2e-eraser";
            case KNIFE -> "mdi2k-knife";
            case RULER -> "mdi2r-ruler";
            case PEN -> "mdi2f-fountain-pen-tip";
            case CLUSTER -> "mdi2g-graphql";
            case GRID -> "mdi2g-grid";
            case BALL -> "mdi2b-basketball";
            case WHEEL -> "mdi2t-tire";
            case BALLOON -> "mdi2b-balloon";
            case ROPE -> "mdi2t-transit-connection-variant";
            case CLOTH -> "mdi2c-curtains";
            case STICK_BOX -> "mdi2p-package-variant-closed";
            case BOX_OBSTACLE -> "mdi2r-rectangle";
            case CIRCLE_OBSTACLE -> "mdi2c-circle";
            case POLYGON_OBSTACLE -> "mdi2p-pentagon";
            case LINE_OBSTACLE -> "mdi2g-gesture";
            case ZONE -> "mdi2w-waves";
            case LABEL -> "mdi2f-format-text";
            case VIEW -> "mdi2c-crop-free";
        };
    }
}
