package app.wobble.ui;

import app.wobble.editor.direction.PlayMode;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Hands the keyboard to the scene in play mode, before any control or menu hears of a key. */
final class PlayKeys {
    private PlayKeys() {}

    static void install(Scene scene, Workbench bench) {
        PlayMode mode = bench.editor.playMode();
        scene.addEventFilter(KeyEvent.ANY, event -> {
            KeyCode code = event.getCode();
            boolean down = event.getEventType() == KeyEvent.KEY_PRESSED;
            if (!mode.isOn()
                    || scene.getFocusOwner() instanceof TextInputControl
                    || code.isFunctionKey()
                    || (down && (event.isShortcutDown() || event.isAltDown()))) {
                return;
            }
            if (code == KeyCode.ESCAPE && down) {
                bench.togglePlayMode();
            } else if (event.getEventType() != KeyEvent.KEY_TYPED) {
                mode.hold(code.getName().replace("Numpad ", ""), down);
            }
            event.consume();
        });
        // The release of a key would go to the other window.
        scene.getWindow().focusedProperty().addListener((property, before, focused) -> {
            if (!focused) {
                mode.letGo();
            }
        });
    }
}
