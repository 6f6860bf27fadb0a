package app.wobble.ui.instruments;

import app.wobble.editor.instruments.Plot;
import app.wobble.instruments.plot.Chart;
import app.wobble.instruments.plot.Curve;
import app.wobble.instruments.plot.Quantity;
import app.wobble.ui.Layouts;
import app.wobble.ui.Workbench;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.fxml.FXML;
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
    private boolean refreshing;

    @FXML
    private VBox plotPane;

    @FXML
    private ChoiceBox<Quantity> plotQuantity;

    @FXML
    private Label plotCaption;

    @FXML
    private ChoiceBox<Integer> plotSpan;

    @FXML
    private ChoiceBox<Optional<Curve>> plotAgainst;

    @FXML
    private Node keepCurves;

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
        return Layouts.load(Workbench.class, "plot.fxml", type -> this);
    }

    void refresh() {
        plotPane.setVisible(plot.isOpen());
        if (plot.isOpen()) {
            plotQuantity.setValue(plot.quantity());
            plotCaption.setText(plot.caption());
            keepCurves.setDisable(plot.followed().stream().noneMatch(curve -> plot.shows(curve.series())));
            List<Optional<Curve>> choices = Stream.concat(
                            Stream.of(Optional.<Curve>empty()),
                            plot.abscissas().stream().map(Optional::of))
                    .toList();
            refreshing = true;
            if (!plotAgainst.isShowing() && !choices.equals(plotAgainst.getItems())) {
                plotAgainst.getItems().setAll(choices);
            }
            plotAgainst.setValue(plot.against());
            refreshing = false;
        }
    }

    void paint() {
        Chart.Data data = plot.data();
        chart.paint(data, bench.editor);
        readings.update(plot, data, bench.editor);
    }

    @FXML
    void initialize() {
        offer(plotQuantity, List.of(Quantity.values()), plot.quantity(), Quantity::title, plot::setQuantity);
        offer(plotSpan, Plot.SPANS, plot.span(), seconds -> seconds + " s", plot::setSpan);
        offer(
                plotAgainst,
                List.of(Optional.empty()),
                Optional.empty(),
                choice -> "against "
                        + choice.map(curve -> curve.series().title() + " of "
                                        + curve.subject().nameIn(bench.editor.scene()))
                                .orElse("time"),
                choice -> {
                    if (!refreshing) {
                        plot.setAgainst(choice.orElse(null));
                    }
                });
        chart.connect(bench);
        readings.connect(plot);
    }

    @FXML
    void keepCurves() {
        plot.keep();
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
