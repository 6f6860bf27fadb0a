package app.wobble.ui.inspector;

import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.scene.Rgba;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.ToggleSwitch;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** Builds a row for each kind of control, and keeps the rows that it built up to date. */
final class Rows {
    private final Workbench bench;
    private final List<Runnable> refreshers = new ArrayList<>();

    private final List<Runnable> followers = new ArrayList<>();

    Rows(Workbench bench) {
        this.bench = bench;
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    /** Shows the present value of each number that is driven, or read from the run. */
    void follow() {
        followers.forEach(Runnable::run);
    }

    /** A row that takes no room while it does not apply. */
    Node row(Control control, BooleanSupplier applies) {
        Node row = row(control);
        row.managedProperty().bind(row.visibleProperty());
        refreshers.add(() -> row.setVisible(applies.getAsBoolean()));
        return row;
    }

    Node row(Control control) {
        if (control instanceof Control.Directed number) {
            DirectedRow row = new DirectedRow(number, bench);
            refreshers.add(row::refresh);
            followers.add(row::follow);
            return row;
        }
        if (control instanceof Control.Varying varying) {
            VaryingRows rows = new VaryingRows(varying.controls(), bench);
            refreshers.add(rows::refresh);
            return rows;
        }
        if (control instanceof Control.Listed listed) {
            return listed(listed);
        }
        if (control instanceof Control.Knob knob) {
            KnobRow row = new KnobRow(knob, bench);
            refreshers.add(row::refresh);
            return row;
        }
        if (control instanceof Control.Toggle toggle) {
            return toggle(toggle);
        }
        if (control instanceof Control.Choice choice) {
            return choice(choice);
        }
        if (control instanceof Control.Fields fields) {
            return fields(fields);
        }
        if (control instanceof Control.Readout readout) {
            return readout(readout);
        }
        if (control instanceof Control.Text text) {
            return text(text);
        }
        if (control instanceof Control.Swatch swatch) {
            return swatch(swatch);
        }
        return control instanceof Control.Buttons buttons ? buttons(buttons) : warning((Control.Warning) control);
    }

    private static HBox labelled(Control control, Node... inputs) {
        HBox row = Nodes.styled(new HBox(Nodes.styled(Names.label(control), "wide")), "row");
        row.getChildren().addAll(inputs);
        return row;
    }

    private Node toggle(Control.Toggle toggle) {
        ToggleSwitch input = new ToggleSwitch();
        input.setId(Names.id(toggle.label(), "switch"));
        input.setAccessibleText(toggle.label());
        input.setSelected(toggle.value().getAsBoolean());
        input.selectedProperty().addListener((property, before, on) -> {
            if (on != toggle.value().getAsBoolean()) {
                toggle.set().accept(on);
                bench.editor.changed();
            }
        });
        Label mixed = Nodes.styled(new Label(), "mixed");
        refreshers.add(() -> {
            input.setSelected(toggle.value().getAsBoolean());
            mixed.setText(toggle.mixed().getAsBoolean() ? Entry.MIXED : "");
        });
        return Nodes.styled(new HBox(Nodes.stretched(Names.label(toggle)), mixed, input), "row");
    }

    private Node choice(Control.Choice choice) {
        ChoiceBox<String> input = new ChoiceBox<>();
        input.setId(Names.id(choice.label(), "choice"));
        input.setAccessibleText(choice.label());
        input.getItems().addAll(choice.options());
        input.valueProperty().addListener((property, before, option) -> {
            if (option != null && !option.equals(choice.value().get())) {
                choice.set().accept(option);
            }
        });
        refreshers.add(() -> input.setValue(choice.value().get()));
        return labelled(choice, Nodes.stretched(input));
    }

    private Node fields(Control.Fields fields) {
        HBox row = labelled(fields);
        fields.entries().forEach(entry -> row.getChildren().add(field(entry, fields, new TextField())));
        row.getChildren().add(Nodes.styled(new Label(fields.unit()), "unit"));
        return row;
    }

    private Node readout(Control.Readout readout) {
        Label numbers = Nodes.styled(new Label(), "readout");
        numbers.setId(Names.id(readout.label(), "readout"));
        Runnable show = () -> numbers.setText(readout.values().get().stream()
                .map(value -> String.format(Locale.ROOT, "%.3f", 0 + Math.rint(1000 * value) / 1000))
                .collect(Collectors.joining(",  ")));
        refreshers.add(show);
        followers.add(show);
        return labelled(readout, Nodes.stretched(numbers), Nodes.styled(new Label(readout.unit()), "unit"));
    }

    private Node text(Control.Text text) {
        return text.multiline()
                ? Nodes.styled(new VBox(Names.label(text), field(text.entry(), text, new TextArea())), "paragraph")
                : labelled(text, field(text.entry(), text, new TextField()));
    }

    private Node swatch(Control.Swatch swatch) {
        ColorPicker input = new ColorPicker();
        input.setAccessibleText("Pick a colour");
        input.setMinWidth(Region.USE_PREF_SIZE);
        input.setOnAction(event -> {
            Rgba chosen = Rgba.parse("#" + input.getValue().toString().substring(2));
            if (!chosen.equals(swatch.value().get())) {
                swatch.hex().enter().accept(chosen.hex());
            }
        });
        refreshers.add(() -> input.setValue(Nodes.color(swatch.value().get().argb())));
        return labelled(swatch, field(swatch.hex(), swatch, new TextField()), input);
    }

    private Node field(Entry entry, Control control, TextInputControl input) {
        EntryField field = new EntryField(entry, input, bench);
        input.setAccessibleHelp(control.help());
        refreshers.add(field::refresh);
        return Nodes.stretched(field);
    }

    private static Node buttons(Control.Buttons buttons) {
        HBox row = Nodes.styled(new HBox(), "row");
        for (Control.Action action : buttons.actions()) {
            Button button = Nodes.styled(new Button(action.label()), "action");
            button.setId(Names.id(action.label(), "button"));
            button.setAccessibleHelp(buttons.help());
            button.setOnAction(event -> action.run().run());
            row.getChildren().add(Nodes.stretched(button));
        }
        return row;
    }

    private Node listed(Control.Listed listed) {
        Hyperlink name = new Hyperlink(listed.label().lines().findFirst().orElse(""));
        name.setMnemonicParsing(false);
        name.setAccessibleHelp(listed.help());
        name.setOnAction(event -> bench.run(listed.select()));
        return Nodes.styled(
                new HBox(
                        Nodes.stretched(name),
                        Nodes.iconButton(
                                MaterialDesignC.CLOSE, "Remove " + name.getText(), () -> bench.run(listed.remove()))),
                "row");
    }

    private Node warning(Control.Warning warning) {
        Label label = Nodes.styled(new Label(warning.label(), new FontIcon(MaterialDesignA.ALERT)), "limit");
        label.setMinWidth(Region.USE_PREF_SIZE);
        label.visibleProperty()
                .bind(label.accessibleHelpProperty()
                        .map(help -> !help.isEmpty())
                        .orElse(false));
        label.managedProperty().bind(label.visibleProperty());
        refreshers.add(() -> label.setAccessibleHelp(warning.help()));
        return label;
    }
}
