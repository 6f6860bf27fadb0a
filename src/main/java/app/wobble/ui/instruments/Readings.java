package app.wobble.ui.instruments;

import app.wobble.editor.plot.Axis;
import app.wobble.editor.plot.Plot;
import app.wobble.editor.plot.Quantity;
import app.wobble.editor.plot.Series;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;

/** The plot's key: each curve's name, its value at the cursor, and a box that shows or hides it. */
public final class Readings extends VBox {
    private final Map<Series, Label> values = new EnumMap<>(Series.class);
    private final CheckBox zeroAtLowest = new CheckBox("Zero at the lowest point");
    private final Label period = new Label();

    void connect(Plot plot) {
        for (Series series : Series.values()) {
            Line sample = new Line(0, 0, 16, 0);
            ChartView.style(sample, series);
            CheckBox shown = new CheckBox(series.title());
            shown.setId("show-" + series.name().toLowerCase(Locale.ROOT));
            shown.setGraphic(sample);
            shown.setSelected(true);
            shown.setAccessibleHelp("Show this curve. The axis fits the curves that are shown.");
            shown.selectedProperty().addListener((property, before, on) -> plot.show(series, on));
            shown.setMinWidth(USE_PREF_SIZE);
            shown.setMaxWidth(Double.MAX_VALUE);
            HBox.setHgrow(shown, Priority.ALWAYS);
            Label value = new Label();
            value.setId("value-" + series.name().toLowerCase(Locale.ROOT));
            values.put(series, value);
            HBox row = new HBox(shown, value);
            row.setAlignment(Pos.CENTER_LEFT);
            getChildren().add(row);
        }
        zeroAtLowest.setId("zeroAtLowest");
        zeroAtLowest.setAccessibleHelp("Count gravitational energy from its lowest value in the plot, "
                + "so that the energies can be compared. Otherwise it is 0 at the origin.");
        zeroAtLowest.selectedProperty().addListener((property, before, on) -> plot.setZeroAtLowest(on));
        period.setId("period");
        period.setAccessibleHelp("Crest to crest, over the last two or three cycles, if they are alike");
        getChildren().addAll(zeroAtLowest, period);
        getChildren().forEach(row -> row.managedProperty().bind(row.visibleProperty()));
    }

    void update(Plot plot) {
        zeroAtLowest.setVisible(plot.quantity() == Quantity.ENERGY);
        period.setVisible(plot.quantity() == Quantity.POSITION);
        OptionalDouble seconds = plot.period();
        period.setText(
                seconds.isPresent() ? "Period: " + Axis.reading(seconds.getAsDouble()) + " s" : "No steady period");
        values.forEach((series, label) -> {
            boolean relevant = series.quantity() == plot.quantity();
            label.getParent().setVisible(relevant);
            if (relevant) {
                label.setText(Axis.reading(plot.valueAtCursor(series)) + " "
                        + series.quantity().unit());
            }
        });
    }
}
