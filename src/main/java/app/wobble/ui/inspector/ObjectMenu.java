package app.wobble.ui.inspector;

import static app.wobble.ui.menus.MenuItems.command;

import app.wobble.editor.inspector.ClusterControls;
import app.wobble.editor.objects.ObjectList;
import app.wobble.ui.Workbench;
import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The commands on whole bodies and obstacles. */
final class ObjectMenu {
    private final Workbench bench;
    private final ObjectList objects;
    private final Renaming renaming;
    private final ClusterControls clusters;

    ObjectMenu(Workbench bench, ObjectList objects, Renaming renaming) {
        this.bench = bench;
        this.objects = objects;
        this.renaming = renaming;
        clusters = new ClusterControls(bench.editor);
    }

    /** @param keyed whether they answer to their shortcuts, which only one set of items may */
    List<MenuItem> items(boolean keyed) {
        List<MenuItem> items = List.of(
                command("Rename", "F2", this::rename),
                command(
                        "Hide or show",
                        "Shortcut+Shift+H",
                        () -> onSelection(() -> objects.toggleHidden(objects.selectedIds()))),
                command(
                        "Lock or unlock",
                        "Shortcut+L",
                        () -> onSelection(() -> objects.toggleLocked(objects.selectedIds()))),
                new SeparatorMenuItem(),
                command("Bring to front", "Shortcut+Shift+F", () -> onSelection(objects::bringToFront)),
                command("Bring forward", "Shortcut+F", () -> onSelection(objects::bringForward)),
                command("Send backward", "Shortcut+B", () -> onSelection(objects::sendBackward)),
                command("Send to back", "Shortcut+Shift+B", () -> onSelection(objects::sendToBack)),
                new SeparatorMenuItem(),
                command("Roll cluster again", "Shortcut+R", () -> bench.run(clusters::rollAgain)));
        if (!keyed) {
            items.forEach(item -> item.setAccelerator(null));
        }
        return items;
    }

    void rename() {
        onSelection(() -> renaming.begin(objects.selected().get(0)));
    }

    void onSelection(Runnable command) {
        bench.run(() -> {
            if (objects.selectedIds().isEmpty()) {
                bench.editor.notice("Select a body or an obstacle first, on the canvas or in the list.");
            } else {
                command.run();
            }
        });
    }
}
