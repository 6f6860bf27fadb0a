package app.wobble.ui.inspector;

import app.wobble.editor.controls.Control;
import app.wobble.ui.Nodes;
import java.util.Locale;
import javafx.scene.control.Label;

/** What a control is called, on screen and as an id. */
final class Names {
    private Names() {}

    /** Such as {@code air-drag-slider}. */
    static String id(String name, String kind) {
        return name.toLowerCase(Locale.ROOT).replaceAll("\\W+", "-") + "-" + kind;
    }

    /** A control's name, with its help as the tooltip. */
    static Label label(Control control) {
        Label name = Nodes.styled(new Label(control.label()), "name");
        name.setAccessibleHelp(control.help());
        return name;
    }
}
