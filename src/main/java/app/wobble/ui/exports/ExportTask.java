package app.wobble.ui.exports;

import app.wobble.export.Export;
import app.wobble.export.Run;
import app.wobble.export.RunFailure;
import app.wobble.io.SceneFileException;
import app.wobble.ui.Background;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import javafx.concurrent.Task;

/** Writes an export on a thread of its own. It has no outcome if it was abandoned. */
final class ExportTask extends Task<Optional<Export.Outcome>> {
    private final Export export;
    private final Supplier<Run> run;
    private final Path file;
    private volatile boolean abandoned;

    ExportTask(Export export, Supplier<Run> run, Path file) {
        this.export = export;
        this.run = run;
        this.file = file;
    }

    void start() {
        Background.start("Export", this);
    }

    /** Unlike {@link #cancel}, this ends the task only once its drafts are gone, and never hides that it finished. */
    void abandon() {
        abandoned = true;
    }

    @Override
    protected Optional<Export.Outcome> call() throws SceneFileException {
        try {
            return Optional.of(export.save(run.get(), file, share -> {
                if (abandoned) {
                    throw new CancellationException();
                }
                updateProgress(share, 1);
            }));
        } catch (CancellationException cancelled) {
            return Optional.empty();
        }
    }

    static String describe(Throwable fault) {
        if (fault instanceof SceneFileException || fault instanceof RunFailure) {
            return String.valueOf(fault.getMessage());
        }
        return fault instanceof OutOfMemoryError
                ? "Wobble ran out of memory. Choose a smaller size."
                : "Wobble stopped on a fault of its own: " + fault;
    }
}
