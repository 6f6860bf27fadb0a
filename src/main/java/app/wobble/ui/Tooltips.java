package app.wobble.ui;

import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;

/**
 * Shows each control's accessible help as its tooltip. A tooltip is a window with a scene of its own, so one is made
 * only when the pointer first comes to its control.
 */
final class Tooltips {
    private Tooltips() {}

    /** Fields get none, as it would cover what is being typed. */
    static void install(Scene scene) {
        scene.addEventFilter(MouseEvent.MOUSE_ENTERED_TARGET, event -> {
            if (event.getTarget() instanceof Control control
                    && !(control instanceof TextInputControl)
                    && control.getAccessibleHelp() != null
                    && control.getTooltip() == null) {
                Tooltip tooltip = new Tooltip();
                tooltip.textProperty().bind(control.accessibleHelpProperty());
                control.setTooltip(tooltip);
            }
        });
    }
}
