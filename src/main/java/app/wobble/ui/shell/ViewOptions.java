package app.wobble.ui.shell;

import app.wobble.ui.files.Preferences;
import java.util.List;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;

/** Remembers every check item of the menus that has an id. An item that shows the document's state must have none. */
public final class ViewOptions {
    private ViewOptions() {}

    /** Chooses each item that was left the other way, as a user would. The items must show the present state. */
    public static void restoreAndRemember(List<? extends MenuItem> items, Preferences preferences) {
        for (MenuItem item : items) {
            if (item instanceof Menu menu) {
                restoreAndRemember(menu.getItems(), preferences);
            } else if (item instanceof CheckMenuItem option && option.getId() != null) {
                String key = "option." + option.getId();
                boolean other = !option.isSelected();
                if (preferences.get(key).filter(String.valueOf(other)::equals).isPresent()) {
                    option.setSelected(other);
                    option.fire();
                }
                option.selectedProperty().addListener((property, before, on) -> preferences.put(key, on.toString()));
            }
        }
    }
}
