package app.wobble.ui.shell;

import app.wobble.ui.Workbench;
import app.wobble.ui.files.Examples;
import app.wobble.ui.menus.MenuItems;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The Examples menu, and the gallery that it opens and takes its pictures from. */
public final class ExamplesMenu extends Menu {
    private @Nullable Gallery gallery;

    public void connect(Workbench bench, Stage window) {
        List<MenuItem> examples = Examples.ALL.stream()
                .map(example -> MenuItems.file(example.title(), () -> bench.run(() -> bench.files.open(example))))
                .toList();
        Menu lessons = new Menu("Physics lessons");
        lessons.getItems().addAll(examples.subList(Examples.SHOWS.size(), examples.size()));
        MenuItem showGallery = MenuItems.command(
                "Gallery…",
                "Shortcut+E",
                () -> bench.run(() -> gallery(bench, window, examples)
                        .show(bench.editor.look().theme())));
        getItems().addAll(showGallery, lessons, new SeparatorMenuItem());
        getItems().addAll(examples.subList(0, Examples.SHOWS.size()));
        setOnShowing(event ->
                gallery(bench, window, examples).draw(bench.editor.look().theme()));
    }

    /** Made when it is first wanted, which keeps it out of the start. */
    private Gallery gallery(Workbench bench, Stage window, List<MenuItem> examples) {
        if (gallery == null) {
            gallery = new Gallery(window, example -> bench.run(() -> bench.files.open(example)));
            gallery.illustrate(examples);
        }
        return gallery;
    }
}
