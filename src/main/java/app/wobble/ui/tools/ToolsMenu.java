package app.wobble.ui.tools;

import app.wobble.editor.tools.ToolKind;
import app.wobble.ui.Workbench;
import app.wobble.ui.menus.MenuItems;
import java.util.List;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The Tools menu: the tools in the palette's groups, and then the commands that go with them. */
public final class ToolsMenu extends Menu {
    public void connect(Workbench bench) {
        List<MenuItem> items = getItems();
        for (ToolKind kind : ToolKind.values()) {
            if (ToolPalette.GROUPS.containsKey(kind) && !items.isEmpty()) {
                items.add(new SeparatorMenuItem());
            }
            items.add(MenuItems.ticked(
                    bench,
                    kind.title(),
                    kind.key(),
                    () -> bench.toolbox.kind() == kind,
                    () -> bench.toolbox.choose(kind)));
        }
        items.add(new SeparatorMenuItem());
        items.add(MenuItems.command(ToolPalette.FILL, ToolPalette.FILL_KEY, bench::fillFrame));
        items.add(MenuItems.command("Remove ruler", "Shortcut+U", () -> bench.run(bench.toolbox.ruler()::remove)));
    }
}
