package app.wobble.ui.instruments;

import app.wobble.editor.Editor;
import app.wobble.editor.plot.Plot;
import app.wobble.export.tables.CsvColumns;
import app.wobble.io.SceneFileException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The command that saves the plot's numbers as CSV. */
final class PlotExport {
    private final Editor editor;
    private final Plot plot;
    private final CsvChooser chooser;
    private final Executor disk;
    private final Executor ui;
    private @Nullable Path last;

    /** Writes on {@code disk}, and says how it went on {@code ui}. */
    PlotExport(Editor editor, Plot plot, CsvChooser chooser, Executor disk, Executor ui) {
        this.editor = editor;
        this.plot = plot;
        this.chooser = chooser;
        this.disk = disk;
        this.ui = ui;
    }

    /** Takes the numbers before it asks, as the run goes on behind the chooser. */
    void run() {
        Map<String, double[]> table = plot.table();
        chooser.choose(suggestion()).map(PlotExport::withEnding).ifPresent(file -> {
            last = file;
            disk.execute(() -> {
                String outcome = write(table, file);
                ui.execute(() -> editor.notice(outcome));
            });
        });
    }

    private Path suggestion() {
        String name =
                editor.document().name().replaceFirst("(?i)\\.json$", "").replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-")
                        + " plot.csv";
        return Optional.ofNullable(last)
                .or(editor.document()::file)
                .map(near -> near.resolveSibling(name))
                .orElseGet(() -> Path.of(name));
    }

    /** Not every chooser adds the ending. It is left off where it would replace a file that nobody was asked about. */
    private static Path withEnding(Path chosen) {
        String name = chosen.getFileName().toString();
        Path named = chosen.resolveSibling(name + ".csv");
        return name.contains(".") || Files.exists(named) ? chosen : named;
    }

    private static String write(Map<String, double[]> table, Path file) {
        try {
            CsvColumns.save(table, file);
            return "The plot was exported to " + file + ".";
        } catch (SceneFileException failure) {
            return String.valueOf(failure.getMessage());
        }
    }
}
