package app.wobble.ui.inspector;

import app.wobble.editor.Selection;
import app.wobble.editor.controls.Entry;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import atlantafx.base.theme.Styles;
import java.util.Locale;
import java.util.Optional;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A field that acts on Enter or when it is left. A bad entry is marked and changes nothing. Esc drops an entry. */
final class EntryField extends StackPane {
    /** Characters. The toolkit lays out all of a text at once, and a longer one would stall the window. */
    private static final int LONGEST = 20_000;

    private static final PseudoClass CLEARABLE = PseudoClass.getPseudoClass("clearable");

    private final Entry entry;
    private final TextInputControl input;
    private final Workbench bench;
    private final Button clear;
    private boolean refreshing;
    private boolean typed;

    /** What was selected when the typing began, which is what the entry is meant for. */
    private Selection meantFor = Selection.NONE;

    EntryField(Entry entry, TextInputControl input, Workbench bench) {
        this.entry = entry;
        this.input = input;
        this.bench = bench;
        input.setId(Names.id(entry.name(), "field"));
        input.setAccessibleText(entry.name());
        input.textProperty().addListener(text -> markIfBad());
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        input.focusedProperty().addListener((property, before, focused) -> follow(focused));
        if (input instanceof TextArea area) {
            area.setWrapText(true);
        }
        clear = Nodes.iconButton(MaterialDesignC.CLOSE, "Clear " + entry.name().toLowerCase(Locale.ROOT), () -> {
            entry.enter().accept("");
            drop();
        });
        clear.setId(Names.id(entry.name(), "clear"));
        // From the keyboard, emptying the field does the same.
        clear.setFocusTraversable(false);
        setAlignment(clear, input instanceof TextArea ? Pos.TOP_RIGHT : Pos.CENTER_RIGHT);
        getStyleClass().add("entry");
        getChildren().addAll(input, clear);
    }

    void refresh() {
        if (typed && meantFor.equals(bench.editor.selection())) {
            return;
        }
        typed = false;
        Entry.Reading reading = entry.reading().get();
        boolean tooLong = reading.text().length() > LONGEST;
        String text = tooLong ? "" : reading.text();
        refreshing = true;
        if (!input.getText().equals(text)) {
            input.setText(text);
        }
        refreshing = false;
        input.setPromptText(tooLong ? "too long to show; typing replaces it" : reading.hint());
        input.pseudoClassStateChanged(Styles.STATE_DANGER, false);
        input.pseudoClassStateChanged(CLEARABLE, reading.clearable());
        clear.setVisible(reading.clearable());
    }

    private void markIfBad() {
        String text = input.getText();
        if (!refreshing) {
            typed = true;
            meantFor = bench.editor.selection();
            input.pseudoClassStateChanged(
                    Styles.STATE_DANGER, entry.objection().apply(text).isPresent());
        }
    }

    private void press(KeyEvent event) {
        boolean multiline = input instanceof TextArea;
        if (event.getCode() == KeyCode.ENTER && multiline && event.isShiftDown()) {
            input.replaceSelection("\n");
        } else if (event.getCode() == KeyCode.ENTER) {
            if (apply()) {
                bench.focusCanvas();
            }
        } else if (event.getCode() == KeyCode.ESCAPE) {
            drop();
            bench.focusCanvas();
        } else if (event.getCode() == KeyCode.TAB && multiline && !event.isControlDown()) {
            // A text area moves the focus on only with Ctrl.
            input.fireEvent(
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, event.isShiftDown(), true, false, false));
        } else {
            return;
        }
        event.consume();
    }

    /** A switch to another window leaves a half-typed entry as it is. */
    private void follow(boolean focused) {
        if (focused && !typed && input instanceof TextField) {
            Platform.runLater(input::selectAll);
        } else if (!focused && getScene() != null && !input.equals(getScene().getFocusOwner()) && !apply()) {
            drop();
        }
    }

    /** Says whether the field held a good entry, or nothing new. */
    private boolean apply() {
        if (typed && meantFor.equals(bench.editor.selection())) {
            Optional<String> objection = entry.objection().apply(input.getText());
            if (objection.isPresent()) {
                bench.editor.notice(objection.get());
                return false;
            }
            bench.withdrawNotice();
            entry.enter().accept(input.getText());
        }
        drop();
        return true;
    }

    private void drop() {
        typed = false;
        bench.editor.changed();
    }
}
