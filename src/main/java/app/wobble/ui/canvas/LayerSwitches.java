package app.wobble.ui.canvas;

import app.wobble.editor.Editor;
import app.wobble.render.Layer;
import app.wobble.ui.Workbench;
import app.wobble.ui.menus.MenuItems;
import java.util.Locale;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;

/** The buttons and the menu items that show or hide a layer of the canvas. */
public final class LayerSwitches {
    private LayerSwitches() {}

    public static ToggleButton button(Layer layer, Workbench bench) {
        ToggleButton button = new ToggleButton(title(layer));
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setAccessibleHelp("Show or hide (" + key(layer) + ")");
        button.setOnAction(event -> bench.editor.show(layer, button.isSelected()));
        bench.onRefresh(() -> button.setSelected(bench.editor.look().shows(layer)));
        return button;
    }

    public static MenuItem menuItem(Layer layer, Workbench bench) {
        Editor editor = bench.editor;
        MenuItem item = MenuItems.ticked(
                bench,
                title(layer),
                String.valueOf(key(layer)),
                () -> editor.look().shows(layer),
                () -> editor.show(layer, !editor.look().shows(layer)));
        item.setId("show-" + layer.name().toLowerCase(Locale.ROOT));
        return item;
    }

    private static String title(Layer layer) {
        return switch (layer) {
            case PARTICLES -> "Particles";
            case SPRINGS -> "Springs";
            case HULL -> "Raw hull";
            case GRID -> "Grid lines";
        };
    }

    private static char key(Layer layer) {
        return switch (layer) {
            case PARTICLES -> '1';
            case SPRINGS -> '2';
            case HULL -> '3';
            case GRID -> '4';
        };
    }
}
