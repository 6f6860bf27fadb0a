package app.wobble.ui.menus;

import app.wobble.ui.Workbench;
import java.util.function.BooleanSupplier;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCombination;

/** Makes the menu items that no FXML file lists. Keys are written as in FXML, such as "Shortcut+U". */
public final class MenuItems {
    private static final String FILE = "file";

    private MenuItems() {}

    /** Stands for a file and not for a command. An underscore in its name stays one. */
    public static MenuItem file(String name, Runnable open) {
        MenuItem item = new MenuItem(name);
        item.setMnemonicParsing(false);
        item.getStyleClass().add(FILE);
        item.setOnAction(event -> open.run());
        return item;
    }

    public static boolean isFile(MenuItem item) {
        return item.getStyleClass().contains(FILE);
    }

    public static MenuItem command(String text, String keys, Runnable command) {
        MenuItem item = new MenuItem(text);
        item.setAccelerator(KeyCombination.valueOf(keys));
        item.setOnAction(event -> command.run());
        return item;
    }

    /** A command whose tick follows a state that is kept elsewhere. */
    public static MenuItem ticked(Workbench bench, String text, String keys, BooleanSupplier ticked, Runnable command) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setAccelerator(KeyCombination.valueOf(keys));
        item.setOnAction(event -> command.run());
        bench.onRefresh(() -> item.setSelected(ticked.getAsBoolean()));
        return item;
    }
}
