package app.wobble.ui;

import app.wobble.editor.arrange.Arranging;
import app.wobble.geometry.Vec2;
import app.wobble.ui.canvas.SceneView;
import app.wobble.ui.timeline.LaneRow;
import java.util.Map;
import java.util.Set;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Control;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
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

    /** The plus sign has a key of its own on some keyboards, and shares one with the equals sign on others. */
    private static final Set<KeyCode> ZOOM_IN = Set.of(KeyCode.PLUS, KeyCode.EQUALS, KeyCode.ADD);

    private static final KeyCombination MENUS_ZOOM_IN =
            new KeyCodeCombination(KeyCode.PLUS, KeyCombination.SHORTCUT_DOWN);

    private static final Map<KeyCode, Vec2> ARROWS = Map.of(
            KeyCode.LEFT, new Vec2(-1, 0),
            KeyCode.RIGHT, new Vec2(1, 0),
            KeyCode.UP, new Vec2(0, 1),
            KeyCode.DOWN, new Vec2(0, -1));

    /** With Ctrl, these belong to the Edit menu. */
    private static final Set<KeyCode> EDITING =
            Set.of(KeyCode.A, KeyCode.C, KeyCode.D, KeyCode.G, KeyCode.P, KeyCode.V, KeyCode.X, KeyCode.Y, KeyCode.Z);

    /** Whether a menu is open, or was when the present key came: Esc closes it before the scene hears of the key. */
    private boolean inMenu;

    private final InvalidationListener menuWatcher = windows -> Platform.runLater(() -> inMenu = isMenuOpen());

    void install(Scene scene, Workbench bench) {
        PlayKeys.install(scene, bench);
        installNudges(scene, bench);
        // What a field lets through would go on to the menus' shortcuts.
        scene.getRoot().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (isField(scene.getFocusOwner()) && isTyping(event)) {
                event.consume();
            }
        });
        // The menu bar never hears the letter of Alt+E, so it would take this for a lone Alt and close the menu again.
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ALT && isMenuOpen()) {
                event.consume();
            }
        });
        Window.getWindows().addListener(new WeakInvalidationListener(menuWatcher));
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            Node focused = scene.getFocusOwner();
            // A button that was reached by keyboard keeps its own Space and Enter.
            boolean operating = focused instanceof Control && focused.isFocusVisible();
            if (!bench.editor.playMode().isOn() && !isClaimed(event, focused) && handle(event, bench, operating)) {
                event.consume();
            }
        });
    }

    /** Here and not by the menu's shortcuts, so that a key held down is one undo step. */
    private void installNudges(Scene scene, Workbench bench) {
        Arranging arranging = new Arranging(bench.editor);
        // A handler and no filter, as the menu bar takes the arrows first after Alt or F10.
        scene.getRoot().addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            Vec2 direction = ARROWS.get(event.getCode());
            if (direction != null
                    && scene.getFocusOwner() instanceof SceneView
                    && !inMenu
                    && !event.isShortcutDown()
                    && !event.isAltDown()) {
                bench.run(() -> arranging.nudge(direction, event.isShiftDown()));
                event.consume();
            }
        });
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (ARROWS.containsKey(event.getCode())) {
                arranging.endNudge();
            }
        });
    }

    private static boolean isField(@Nullable Node node) {
        return node instanceof TextInputControl
                || (node instanceof ComboBoxBase<?> box && box.isEditable())
                || node instanceof Spinner;
    }

    /** All but the keys that leave a field or open a menu, and those for files and the view, such as Ctrl+S. */
    private static boolean isTyping(KeyEvent event) {
        KeyCode code = event.getCode();
        return event.isShortcutDown()
                ? EDITING.contains(code)
                : !event.isAltDown() && !code.isFunctionKey() && !code.isModifierKey() && code != KeyCode.TAB;
    }

    /** A field and an open menu get every key, a lane of keyframes has its own, and a slider in the hand gets Esc, which cancels its drag. */
    private boolean isClaimed(KeyEvent event, @Nullable Node focused) {
        return isField(focused)
                || inMenu
                || (focused instanceof LaneRow && event.getCode() != KeyCode.SPACE && !REDO.match(event))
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
        } else if (event.isShortcutDown() && ZOOM_IN.contains(code) && !MENUS_ZOOM_IN.match(event)) {
            bench.menu("viewMenu").getItems().get(0).fire();
        } else if (REDO.match(event)) {
            bench.run(bench.editor::redo);
        }
        return false;
    }
}
