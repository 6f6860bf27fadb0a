package app.wobble.ui.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import java.util.OptionalDouble;
import javafx.application.Platform;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** A slider with a number field and a unit. A drag acts at once, and is one step of history when it ends. */
final class KnobRow extends HBox {
    private final Control.Knob knob;
    private final Workbench bench;
    private final Editor editor;
    private final Slider slider = new Slider(0, 1, 0);
    private final TextField field = new TextField();

    /** Whether the row is being set from the scene, and whether the user has a hand on the slider or the field. */
    private boolean refreshing;

    private boolean sliding;
    private boolean typed;

    /** Whether Esc has cancelled the drag, while the button is still down. */
    private boolean cancelled;

    KnobRow(Control.Knob knob, Workbench bench) {
        this.knob = knob;
        this.bench = bench;
        editor = bench.editor;
        slider.setId(Names.id(knob.label(), "slider"));
        field.setId(Names.id(knob.label(), "field"));
        slider.setAccessibleText(knob.label());
        field.setAccessibleText(knob.label() + " " + knob.scale().unit());
        connectSlider();
        connectField();
        setHgrow(slider, Priority.ALWAYS);
        getStyleClass().add("row");
        getChildren()
                .addAll(
                        Names.label(knob),
                        slider,
                        field,
                        Nodes.styled(new Label(knob.scale().unit()), "unit"));
    }

    void refresh() {
        double value = knob.value().getAsDouble();
        refreshing = true;
        if (!sliding || cancelled) {
            slider.setValue(knob.scale().placeOf(value));
        }
        String mixed = knob.mixed().get();
        String text = mixed.isEmpty() ? knob.scale().format(value) : "";
        if (!typed && !field.getText().equals(text)) {
            field.setText(text);
        }
        field.setPromptText(mixed);
        refreshing = false;
    }

    private void connectSlider() {
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.getStyleClass().add(Styles.SMALL);
        slider.setBlockIncrement(knob.scale().step());
        slider.valueProperty().addListener((property, before, place) -> {
            if (!refreshing && !cancelled) {
                knob.set().accept(knob.scale().valueAt(place.doubleValue()));
                editor.changed();
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
            sliding = true;
            slider.requestFocus();
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> endGesture());
        slider.addEventFilter(MouseEvent.MOUSE_DRAGGED, event -> {
            if (cancelled) {
                event.consume();
            }
        });
        slider.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (sliding && event.getCode() == KeyCode.ESCAPE) {
                cancelled = true;
                editor.cancel();
            }
        });
        slider.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (!sliding) {
                endGesture();
            }
        });
    }

    private void connectField() {
        field.textProperty().addListener((property, before, text) -> {
            typed |= !refreshing;
            field.pseudoClassStateChanged(
                    Styles.STATE_DANGER, typed && knob.scale().parse(text).isEmpty());
        });
        field.setOnAction(event -> {
            // The value that is shown makes a keyframe too.
            typed |= getParent() instanceof DirectedRow row && row.isKeyframed();
            if (applyTyped()) {
                bench.focusCanvas();
            }
        });
        field.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                dropTyped();
                bench.focusCanvas();
            }
        });
        field.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                Platform.runLater(field::selectAll);
            } else if (!applyTyped()) {
                dropTyped();
            }
        });
    }

    /** Says whether the field held a good number, or nothing new. */
    private boolean applyTyped() {
        if (!typed) {
            return true;
        }
        OptionalDouble value = knob.scale().parse(field.getText());
        if (value.isEmpty()) {
            editor.notice(knob.label() + " must be " + knob.scale().expectation() + ".");
            return false;
        }
        bench.withdrawNotice();
        knob.set().accept(value.getAsDouble());
        endGesture();
        dropTyped();
        return true;
    }

    private void dropTyped() {
        typed = false;
        field.pseudoClassStateChanged(Styles.STATE_DANGER, false);
        refresh();
    }

    private void endGesture() {
        sliding = false;
        cancelled = false;
        editor.commit();
    }
}
