package app.wobble.ui.instruments;

import app.wobble.editor.Editor;
import app.wobble.editor.instruments.Plot;
import app.wobble.export.tables.CsvColumns;
import app.wobble.io.SceneFileException;
import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FileNames;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** The command that saves the plot's numbers as CSV. */
final class PlotExport {
    private final Editor editor;
    private final Plot plot;
    private final Dialogs dialogs;
    private final Executor disk;
    private final Executor ui;
    private @Nullable Path last;

    /** Writes on {@code disk}, and says how it went on {@code ui}. */
    PlotExport(Editor editor, Plot plot, Dialogs dialogs, Executor disk, Executor ui) {
        this.editor = editor;
        this.plot = plot;
        this.dialogs = dialogs;
        this.disk = disk;
        this.ui = ui;
    }

    /** Takes the numbers before it asks, as the run goes on behind the chooser. */
    void run() {
        Map<String, double[]> table = plot.table();
        dialogs.chooseFileToExport(FileNames.suggestion(editor.document(), " plot.csv", last), "CSV table")
                .flatMap(chosen -> FileNames.agreed(chosen, ".csv", dialogs))
                .ifPresent(file -> {
                    last = file;
                    disk.execute(() -> write(table, file));
                });
    }

    private void write(Map<String, double[]> table, Path file) {
        try {
            CsvColumns.save(table, file);
            ui.execute(() -> editor.confirm("The plot was exported to " + file + "."));
        } catch (SceneFileException failure) {
            ui.execute(() -> editor.notice(String.valueOf(failure.getMessage())));
        }
    }
}
