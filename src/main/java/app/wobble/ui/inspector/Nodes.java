package app.wobble.ui.inspector;

import app.wobble.editor.controls.Control;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small parts that the side panel uses throughout. */
final class Nodes {
    private Nodes() {}

    static <T extends Node> T styled(T node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }

    /** Such as {@code air-drag-slider}. */
    static String id(String name, String kind) {
        return name.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-") + "-" + kind;
    }

    /** A control's name, with its help as the tooltip. */
    static Label name(Control control) {
        Label name = styled(new Label(control.label()), "name");
        name.setTooltip(new Tooltip(control.help()));
        return name;
    }

    static Button iconButton(Ikon icon, String name, Runnable action) {
        Button button = styled(new Button("", new FontIcon(icon)), "tiny");
        button.setAccessibleText(name);
        button.setTooltip(new Tooltip(name));
        button.setOnAction(event -> action.run());
        return button;
    }

    static <T extends Region> T stretched(T node) {
        node.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(node, Priority.ALWAYS);
        return node;
    }
}
