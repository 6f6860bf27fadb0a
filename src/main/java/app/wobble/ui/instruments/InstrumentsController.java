package app.wobble.ui.instruments;

import app.wobble.editor.instruments.Instruments;
import app.wobble.editor.instruments.Plot;
import app.wobble.instruments.Instrument;
import app.wobble.ui.Workbench;
import app.wobble.ui.menus.MenuItems;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The Instruments menu, and the legend and the plot that it opens under the canvas. */
final class InstrumentsController {
    private final Workbench bench;
    private final Instruments instruments;
    private final Plot plot;
    private final PlotExport export;
    private final CheckMenuItem plotItem;
    private @Nullable PlotPanel panel;

    @FXML
    private Legend legend;

    @FXML
    private VBox dock;

    InstrumentsController(Workbench bench) {
        this.bench = bench;
        instruments = bench.instruments;
        plot = bench.plot;
        plotItem = checkItem("instrument-plot", "Plot", "Shortcut+P", plot::setOpen);
        export = new PlotExport(
                bench.editor, plot, bench.dialogs, work -> new Thread(work, "Plot export").start(), Platform::runLater);
    }

    @FXML
    void initialize() {
        fillMenu(bench.menu("instrumentsMenu").getItems());
        bench.onRefresh(this::refresh);
        bench.onPaint(() -> {
            if (panel != null && plot.isOpen()) {
                panel.paint();
            }
        });
    }

    /** The plot's panel is loaded when it is first opened, which keeps it out of the start. */
    private void refresh() {
        legend.update(instruments);
        if (panel == null && plot.isOpen()) {
            panel = new PlotPanel(bench, plot, this::exportPlot, () -> plotItem.setSelected(false));
            dock.getChildren().add(panel.load());
        }
        if (panel != null) {
            panel.refresh();
        }
    }

    private void exportPlot() {
        bench.run(export::run);
    }

    private void fillMenu(List<MenuItem> items) {
        for (Instrument instrument : Instrument.values()) {
            items.add(checkItem(
                    "instrument-" + instrument.name().toLowerCase(Locale.ROOT).replace('_', '-'),
                    instrument.title(),
                    instrument.keys(),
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

    /** The item holds the state, so that whatever ticks it, a click or a remembered setting, takes effect. */
    private static CheckMenuItem checkItem(String id, String text, String keys, Consumer<Boolean> onChange) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setId(id);
        item.setAccelerator(KeyCombination.valueOf(keys));
        item.selectedProperty().addListener((property, before, on) -> onChange.accept(on));
        return item;
    }
}
