package app.wobble.ui.shell;

import app.wobble.editor.tools.ToolKind;
import app.wobble.io.files.OperatingSystem;
import app.wobble.ui.menus.MenuItems;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;

/** Every command of the menus as they are now, and what the pointer and the keys without a menu item do. */
final class CommandList {
    record Entry(String what, String how) {}

    record Group(String title, List<Entry> entries) {
        /** The entries that have each of the words, in themselves or in the title. */
        Group matching(String words) {
            return new Group(
                    title,
                    entries.stream()
                            .filter(entry -> Stream.of(
                                            words.toLowerCase(Locale.ROOT).split("\\s+"))
                                    .allMatch(String.join(" ", title, entry.what, entry.how)
                                            .toLowerCase(Locale.ROOT)::contains))
                            .toList());
        }
    }

    private CommandList() {}

    static List<Group> of(List<Menu> menus) {
        return Stream.concat(
                        menus.stream()
                                .map(menu ->
                                        new Group(label(menu), entries(menu, "").toList())),
                        Stream.of(pointer(), keys(), tools()))
                .toList();
    }

    private static Stream<Entry> entries(Menu menu, String path) {
        return menu.getItems().stream()
                .filter(item -> item.getText() != null && !MenuItems.isFile(item))
                .flatMap(item -> item instanceof Menu inner
                        ? entries(inner, path + label(inner) + " › ")
                        : Stream.of(new Entry(
                                path + label(item),
                                item.getAccelerator() == null
                                        ? ""
                                        : item.getAccelerator().getDisplayText())));
    }

    private static String label(MenuItem item) {
        return item.isMnemonicParsing() ? item.getText().replaceFirst("_", "") : item.getText();
    }

    private static Group pointer() {
        return new Group(
                "Pointer and trackpad",
                List.of(
                        new Entry("Zoom at the pointer", "Wheel, pinch"),
                        new Entry("Zoom, even if scrolling pans", "Ctrl+scroll"),
                        new Entry("Pan", "Right or middle drag"),
                        new Entry("Pan on a trackpad", "Two fingers"),
                        new Entry("Select", "Click"),
                        new Entry("Add to the selection, or take away", "Shift+click"),
                        new Entry("Select a box", "Drag on empty space"),
                        new Entry("Grab and throw", "Drag while it plays"),
                        new Entry("Move", "Drag while paused"),
                        new Entry("Reach a particle or a spring inside a body", "Click again"),
                        new Entry("Scale; with Shift from the middle", "Drag a square"),
                        new Entry("Rotate; with Shift by 15°", "Drag the round arrow"),
                        new Entry("Reshape an obstacle or a zone", "Drag a corner or plus"),
                        new Entry("Move a wall", "Drag it"),
                        new Entry("Scrub", "Drag on the timeline"),
                        new Entry("Change the loop", "Drag its ends"),
                        new Entry("Add a keyframe", "Double-click its row"),
                        new Entry("Move a keyframe", "Drag it"),
                        new Entry("Ease, copy or delete a keyframe", "Right-click it"),
                        new Entry("Open a file", "Drop it on the window")));
    }

    private static Group keys() {
        return new Group(
                "Other keys",
                List.of(
                        new Entry("Cancel a gesture, or select nothing", "Esc"),
                        new Entry("Finish what is being drawn", "Enter"),
                        new Entry("Nudge ten times as far", "Shift+arrow"),
                        new Entry("Delete", "Backspace"),
                        new Entry(
                                "Redo",
                                new KeyCodeCombination(KeyCode.Y, KeyCombination.SHORTCUT_DOWN).getDisplayText()),
                        new Entry("Next or previous control", "Tab, Shift+Tab"),
                        new Entry("Go to the menus", OperatingSystem.THIS == OperatingSystem.MAC ? "Ctrl+F2" : "F10")));
    }

    private static Group tools() {
        return new Group(
                "Using the tools",
                Stream.of(ToolKind.values())
                        .map(kind -> new Entry(kind.title() + ": " + kind.hint(), kind.key()))
                        .toList());
    }
}
