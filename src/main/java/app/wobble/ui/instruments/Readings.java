package app.wobble.ui.instruments;

import app.wobble.editor.Editor;
import app.wobble.editor.instruments.Plot;
import app.wobble.instruments.plot.Axis;
import app.wobble.instruments.plot.Chart;
import app.wobble.instruments.plot.Curve;
import app.wobble.instruments.plot.PlotPainter;
import app.wobble.render.Theme;
import app.wobble.ui.Nodes;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The plot's key: each curve's name and its value at the cursor, with a box that hides it or a button that drops it. */
public final class Readings extends VBox {
    private final VBox rows = Nodes.styled(new VBox(), "curves");
    private final Map<Curve, Label> values = new HashMap<>();
    private final CheckBox zeroAtLowest = new CheckBox("Zero at the lowest point");
    private final Label period = new Label();

    /** What the rows were made from. */
    private List<Object> built = List.of();

    void connect(Plot plot) {
        zeroAtLowest.setId("zeroAtLowest");
        zeroAtLowest.setAccessibleHelp(
                "Count gravitational energy from its lowest value in the plot, so that the energies can be compared. Otherwise it is 0 at the origin.");
        zeroAtLowest.selectedProperty().addListener((property, before, on) -> plot.setZeroAtLowest(on));
        zeroAtLowest.managedProperty().bind(zeroAtLowest.visibleProperty());
        period.setId("period");
        period.setAccessibleHelp(
                "Between the two ringed peaks before the cursor; or over the last two or three cycles, if they are alike");
        getChildren().addAll(period, rows, zeroAtLowest);
    }

    void update(Plot plot, Chart.Data data, Editor editor) {
        List<Curve> curves = data.graph().curves();
        List<Curve> kept = plot.kept();
        List<String> names =
                kept.stream().map(curve -> curve.nameIn(editor.scene())).toList();
        Theme theme = editor.look().theme();
        if (!built.equals(List.of(curves, names, theme))) {
            built = List.of(curves, names, theme);
            values.clear();
            rows.getChildren()
                    .setAll(IntStream.range(0, curves.size())
                            .mapToObj(i -> row(
                                    plot,
                                    curves.get(i),
                                    i < kept.size() ? names.get(i) : null,
                                    PlotPainter.colorOf(i, theme)))
                            .toList());
        }
        values.forEach((curve, label) -> label.setText(
                Axis.reading(data.atCursor(curve)) + " " + curve.series().unit()));
        zeroAtLowest.setVisible(curves.stream().anyMatch(curve -> curve.series().isEnergy()));
        String timing = data.peaks().text();
        period.setText(timing.isEmpty() ? "No two peaks yet" : timing);
    }

    /** A kept curve has a name. */
    private Node row(Plot plot, Curve curve, @Nullable String name, int color) {
        Line sample = new Line(0, 0, 14, 0);
        sample.setStroke(Nodes.color(color));
        sample.setStrokeWidth(2);
        Label value = new Label();
        value.setMinWidth(USE_PREF_SIZE);
        values.put(curve, value);
        HBox row = new HBox(4);
        if (name == null) {
            CheckBox shown = new CheckBox(curve.series().title());
            shown.setId("show-" + curve.series().word());
            shown.setGraphic(sample);
            shown.setSelected(plot.shows(curve.series()));
            shown.setAccessibleHelp("Show this curve. The axis fits the curves that are shown.");
            shown.selectedProperty().addListener((property, before, on) -> plot.show(curve.series(), on));
            value.setId("value-" + curve.series().word());
            row.getChildren().addAll(Nodes.stretched(shown), value);
        } else {
            Button drop = new Button("", new FontIcon("mdi2c-close"));
            drop.getStyleClass().addAll("flat", "drop");
            drop.setAccessibleText("Drop " + name);
            drop.setOnAction(event -> plot.drop(curve));
            Label title = new Label(name.replaceAll("\\s", " "), sample);
            title.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
            row.getChildren().addAll(drop, Nodes.stretched(title), value);
        }
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }
}
