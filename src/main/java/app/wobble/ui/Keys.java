package app.wobble.ui;

import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Slider;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.stage.PopupWindow;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;

/** The keys that no menu item stands for, and those that a focused control would otherwise swallow. */
final class Keys {
    private static final KeyCombination REDO = new KeyCodeCombination(KeyCode.Y, KeyCombination.SHORTCUT_DOWN);

    /** Whether a menu is open, or was when the present key came: Esc closes it before the scene hears of the key. */
    private boolean inMenu;

    private final InvalidationListener menuWatcher = windows -> Platform.runLater(() -> inMenu = isMenuOpen());

    void install(Scene scene, Workbench bench) {
        Window.getWindows().addListener(new WeakInvalidationListener(menuWatcher));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node focused = scene.getFocusOwner();
            // A button that was reached by keyboard keeps its own Space and Enter.
            boolean operating = focused != null && focused.isFocusVisible() && !(focused instanceof SceneView);
            if (!isClaimed(event, focused) && handle(event, bench, operating)) {
                event.consume();
            }
        });
    }

    /** A field and an open menu get every key, and a slider in the hand gets Esc, which cancels its drag. */
    private boolean isClaimed(KeyEvent event, @Nullable Node focused) {
        return focused instanceof TextInputControl
                || inMenu
                || (focused instanceof Slider && focused.isPressed() && event.getCode() == KeyCode.ESCAPE);
    }

    private static boolean isMenuOpen() {
        return Window.getWindows().stream()
                .anyMatch(window -> window instanceof PopupWindow && !(window instanceof Tooltip));
    }

    private static boolean handle(KeyEvent event, Workbench bench, boolean operating) {
        KeyCode code = event.getCode();
        if (code == KeyCode.SPACE && !operating) {
            bench.playOrPause();
            return true;
        }
        if (code == KeyCode.ESCAPE) {
            bench.toolbox.escape();
        } else if (code == KeyCode.ENTER && !operating) {
            bench.toolbox.finish();
        } else if (code == KeyCode.BACK_SPACE) {
            bench.run(bench.commands::deleteSelection);
        } else if (REDO.match(event)) {
            bench.run(bench.editor::redo);
        }
        return false;
    }
}
