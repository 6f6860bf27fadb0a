package app.wobble.ui.instruments;

import app.wobble.editor.instruments.Instrument;
import app.wobble.editor.instruments.Instruments;
import app.wobble.editor.plot.Plot;
import app.wobble.editor.plot.Quantity;
import app.wobble.ui.Workbench;
import app.wobble.ui.menus.MenuItems;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.VBox;
import javafx.util.StringConverter;
import org.jspecify.annotations.Nullable;

/** The Instruments menu, and the legend and the plot that it opens under the canvas. */
final class InstrumentsController {
    private final Workbench bench;
    private final Instruments instruments;
    private final Plot plot;
    private final PlotExport export;
    private final CheckMenuItem plotItem;

    @FXML
    private Legend legend;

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

    InstrumentsController(Workbench bench) {
        this.bench = bench;
        instruments = new Instruments(bench.editor);
        plot = new Plot(bench.editor);
        plotItem = checkItem("instrument-plot", "Plot", "Shortcut+P", plot::setOpen);
        export = new PlotExport(
                bench.editor, plot, bench.dialogs, work -> new Thread(work, "Plot export").start(), Platform::runLater);
    }

    @FXML
    void initialize() {
        fillMenu(bench.menu("instrumentsMenu").getItems());
        offer(plotQuantity, List.of(Quantity.values()), plot.quantity(), Quantity::title, plot::setQuantity);
        offer(plotSpan, Plot.SPANS, plot.span(), seconds -> seconds + " s", plot::setSpan);
        chart.connect(plot, seconds -> bench.run(() -> plot.seek(seconds)));
        readings.connect(plot);
        bench.onRefresh(this::refresh);
        bench.onPaint(() -> {
            if (plot.isOpen()) {
                chart.requestLayout();
                readings.update(plot);
            }
        });
    }

    @FXML
    void exportPlot() {
        bench.run(export::run);
    }

    @FXML
    void closePlot() {
        plotItem.setSelected(false);
        bench.focusCanvas();
    }

    private void fillMenu(List<MenuItem> items) {
        for (Instrument instrument : Instrument.values()) {
            items.add(checkItem(
                    "instrument-" + instrument.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    instrument.title(),
                    String.valueOf(instrument.key()),
                    on -> instruments.show(instrument, on)));
        }
        items.add(new SeparatorMenuItem());
        items.add(plotItem);
        items.add(MenuItems.command("Plot the next quantity", "0", this::plotNext));
        items.add(MenuItems.command("Export the plot as CSV…", "Shortcut+Alt+P", this::exportPlot));
    }

    private void plotNext() {
        if (plot.isOpen()) {
            plot.nextQuantity();
        }
        plotItem.setSelected(true);
    }

    private void refresh() {
        legend.update(instruments);
        plotPane.setVisible(plot.isOpen());
        plotPane.setManaged(plot.isOpen());
        if (plot.isOpen()) {
            plotQuantity.setValue(plot.quantity());
            plotCaption.setText(plot.caption());
        }
    }

    /** The item holds the state, so that whatever ticks it, a click or a remembered setting, takes effect. */
    private static CheckMenuItem checkItem(String id, String text, String keys, Consumer<Boolean> onChange) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setId(id);
        item.setAccelerator(KeyCombination.valueOf(keys));
        item.selectedProperty().addListener((property, before, on) -> onChange.accept(on));
        return item;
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
