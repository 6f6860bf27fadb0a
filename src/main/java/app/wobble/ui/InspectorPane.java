package app.wobble.ui;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Inspector;
import app.wobble.editor.controls.Section;
import app.wobble.scene.Rgba;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.controlsfx.control.ToggleSwitch;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;

/** Shows the sections of controls that are relevant: the current tool's, the selection's and the world's. */
public final class InspectorPane extends VBox {
    /** Sections are built when first shown, which keeps the start quick. */
    void connect(Workbench bench, Runnable returnFocus) {
        for (Section section : Stream.concat(
                        bench.toolbox.sections().stream(), Inspector.sections(bench.editor).stream())
                .toList()) {
            VBox box = styled(new VBox(), "section");
            List<Runnable> refreshers = new ArrayList<>();
            box.managedProperty().bind(box.visibleProperty());
            getChildren().add(box);
            bench.onRefresh(() -> {
                box.setVisible(section.relevant().getAsBoolean());
                if (box.isVisible() && refreshers.isEmpty()) {
                    fill(box, section, bench.editor, returnFocus, refreshers);
                }
                if (box.isVisible()) {
                    refreshers.forEach(Runnable::run);
                }
            });
        }
    }

    static <T extends Node> T styled(T node, String styleClass) {
        node.getStyleClass().add(styleClass);
        return node;
    }

    /** A control's name, with its help as the tooltip. */
    static Label name(Control control) {
        Label name = styled(new Label(control.label()), "name");
        name.setTooltip(new Tooltip(control.help()));
        return name;
    }

    /** A warning goes in the header, where it moves no slider as it comes and goes during a drag. */
    private static void fill(
            VBox box, Section section, Editor editor, Runnable returnFocus, List<Runnable> refreshers) {
        HBox header = header(section, refreshers);
        box.getChildren().add(header);
        for (Control control : section.controls()) {
            Pane parent = control instanceof Control.Warning ? header : box;
            parent.getChildren().add(row(control, editor, returnFocus, refreshers));
        }
    }

    private static HBox header(Section section, List<Runnable> refreshers) {
        Label title = styled(new Label(section.title().toUpperCase(Locale.ROOT)), "title");
        title.setMinWidth(USE_PREF_SIZE);
        Label subject = styled(new Label(), "subject");
        subject.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(subject, Priority.ALWAYS);
        refreshers.add(() ->
                subject.setText(section.subject().get().lines().findFirst().orElse("")));
        return styled(new HBox(title, subject), "header");
    }

    private static Node row(Control control, Editor editor, Runnable returnFocus, List<Runnable> refreshers) {
        if (control instanceof Control.Knob knob) {
            KnobRow row = new KnobRow(knob, editor, returnFocus);
            refreshers.add(row::refresh);
            return row;
        }
        if (control instanceof Control.Toggle toggle) {
            return labelled(control, toggle(toggle, refreshers));
        }
        if (control instanceof Control.Swatch swatch) {
            return labelled(control, swatch(swatch, refreshers));
        }
        return control instanceof Control.Buttons buttons
                ? buttons(buttons)
                : warning((Control.Warning) control, refreshers);
    }

    private static Node labelled(Control control, Node input) {
        Label name = name(control);
        name.setMaxWidth(Double.MAX_VALUE);
        name.setLabelFor(input);
        HBox.setHgrow(name, Priority.ALWAYS);
        return styled(new HBox(name, input), "row");
    }

    private static Node toggle(Control.Toggle toggle, List<Runnable> refreshers) {
        ToggleSwitch input = new ToggleSwitch();
        input.setSelected(toggle.value().getAsBoolean());
        input.selectedProperty().addListener((property, before, on) -> {
            if (on != toggle.value().getAsBoolean()) {
                toggle.set().accept(on);
            }
        });
        refreshers.add(() -> input.setSelected(toggle.value().getAsBoolean()));
        return input;
    }

    private static Node swatch(Control.Swatch swatch, List<Runnable> refreshers) {
        ColorPicker input = new ColorPicker();
        input.setOnAction(event -> {
            Rgba chosen = Rgba.parse("#" + input.getValue().toString().substring(2));
            if (!chosen.equals(swatch.value().get())) {
                swatch.set().accept(chosen);
            }
        });
        refreshers.add(() -> input.setValue(Color.web(swatch.value().get().hex())));
        return input;
    }

    private static Node buttons(Control.Buttons buttons) {
        HBox row = styled(new HBox(), "row");
        for (Control.Action action : buttons.actions()) {
            Button button = new Button(action.label());
            button.setTooltip(new Tooltip(buttons.help()));
            button.setOnAction(event -> action.run().run());
            HBox.setHgrow(button, Priority.ALWAYS);
            row.getChildren().add(button);
        }
        return row;
    }

    private static Node warning(Control.Warning warning, List<Runnable> refreshers) {
        Label label = styled(new Label(warning.label(), new FontIcon(MaterialDesignA.ALERT)), "limit");
        Tooltip explanation = new Tooltip();
        label.setTooltip(explanation);
        label.setMinWidth(USE_PREF_SIZE);
        label.visibleProperty().bind(explanation.textProperty().isNotEmpty());
        label.managedProperty().bind(label.visibleProperty());
        refreshers.add(() -> explanation.setText(warning.help()));
        return label;
    }
}
