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
        MenuItem showGallery = MenuItems.command(
                "Gallery…",
                "Shortcut+E",
                () -> bench.run(() -> gallery(bench, window, examples)
                        .show(bench.editor.look().theme())));
        getItems()
                .addAll(
                        showGallery,
                        new SeparatorMenuItem(),
                        examples.get(Examples.ALL.indexOf(Examples.WELCOME)),
                        group("Games and machines", Examples.GAMES, examples),
                        group("Soft bodies", Examples.SHOWS, examples),
                        group("Physics lessons", Examples.LESSONS, examples));
        setOnShowing(event ->
                gallery(bench, window, examples).draw(bench.editor.look().theme()));
    }

    /** One list of them all would be taller than a laptop's screen. */
    private static Menu group(String title, List<Examples.Example> members, List<MenuItem> all) {
        Menu menu = new Menu(title);
        members.forEach(example -> menu.getItems().add(all.get(Examples.ALL.indexOf(example))));
        return menu;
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
