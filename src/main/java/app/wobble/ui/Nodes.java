package app.wobble.ui;

import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small parts that the whole window uses. */
public final class Nodes {
    private Nodes() {}

    public static <T extends Node> T styled(T node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }

    public static Button iconButton(Ikon icon, String name, Runnable action) {
        Button button = styled(new Button("", new FontIcon(icon)), "tiny");
        button.setAccessibleText(name);
        button.setAccessibleHelp(name);
        button.setOnAction(event -> action.run());
        return button;
    }

    public static <T extends Region> T stretched(T node) {
        node.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(node, Priority.ALWAYS);
        return node;
    }

    /** From 0xAARRGGBB. */
    public static Color color(int argb) {
        return Color.rgb((argb >> 16) & 0xff, (argb >> 8) & 0xff, argb & 0xff, (argb >>> 24) / 255.0);
    }
}
