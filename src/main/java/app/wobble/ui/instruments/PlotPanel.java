package app.wobble.ui.instruments;

import app.wobble.editor.plot.Plot;
import app.wobble.editor.plot.Quantity;
import app.wobble.ui.Workbench;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.fxml.FXML;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The plot under the canvas: its choices, its chart and its readings. */
final class PlotPanel {
    private final Workbench bench;
    private final Plot plot;
    private final Runnable export;
    private final Runnable close;

    @FXML
    private VBox plotPane;

    @FXML
    private ChoiceBox<Quantity> plotQuantity;

    @FXML
    private Label plotCaption;

    @FXML
    private ChoiceBox<Integer> plotSpan;

    @FXML
    private ChartView chart;

    @FXML
    private Readings readings;

    PlotPanel(Workbench bench, Plot plot, Runnable export, Runnable close) {
        this.bench = bench;
        this.plot = plot;
        this.export = export;
        this.close = close;
    }

    Node load() {
        FXMLLoader loader = new FXMLLoader(Workbench.class.getResource("plot.fxml"));
        loader.setController(this);
        try {
            return loader.load();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    void refresh() {
        plotPane.setVisible(plot.isOpen());
        if (plot.isOpen()) {
            plotQuantity.setValue(plot.quantity());
            plotCaption.setText(plot.caption());
        }
    }

    void paint() {
        chart.requestLayout();
        readings.update(plot);
    }

    @FXML
    void initialize() {
        offer(plotQuantity, List.of(Quantity.values()), plot.quantity(), Quantity::title, plot::setQuantity);
        offer(plotSpan, Plot.SPANS, plot.span(), seconds -> seconds + " s", plot::setSpan);
        chart.connect(plot, seconds -> bench.run(() -> plot.seek(seconds)));
        readings.connect(plot);
    }

    @FXML
    void exportPlot() {
        export.run();
    }

    @FXML
    void closePlot() {
        close.run();
        bench.focusCanvas();
    }

    private static <T> void offer(
            ChoiceBox<T> box, List<T> choices, T chosen, Function<T, String> title, Consumer<T> onChoice) {
        box.setConverter(new StringConverter<>() {
            @Override
            public String toString(@Nullable T choice) {
                return choice == null ? "" : title.apply(choice);
            }

            @Override
            public T fromString(String text) {
                return choices.get(choices.stream().map(title).toList().indexOf(text));
            }
        });
        box.getItems().setAll(choices);
        box.setValue(chosen);
        box.valueProperty().addListener((property, before, choice) -> onChoice.accept(choice));
    }
}
