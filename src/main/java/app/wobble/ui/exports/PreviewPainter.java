package app.wobble.ui.exports;

import app.wobble.export.Picture;
import app.wobble.export.Run;
import app.wobble.render.surface.RasterSurface;
import app.wobble.ui.Background;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Runs and draws the preview on a thread of its own. A newer wish ends the work on an older one. */
@SuppressWarnings("ReferenceEquality") // Comparing footage by content would walk through every frame.
final class PreviewPainter {
    record Wish(Footage footage, boolean fresh, int frame, Picture picture) {}

    private final Executor worker = Background.queue("Export preview");

    private final Consumer<RasterSurface> onPainted;
    private final Consumer<String> onFailed;
    private volatile @Nullable Wish wanted;

    // For the worker alone: the run is kept, so that going forward does not start it again.
    private @Nullable Wish served;
    private @Nullable Run run;
    private int stepped;

    /** Both are told on the UI thread. */
    PreviewPainter(Consumer<RasterSurface> onPainted, Consumer<String> onFailed) {
        this.onPainted = onPainted;
        this.onFailed = onFailed;
    }

    void paint(Wish wish) {
        wanted = wish;
        worker.execute(() -> {
            try {
                serve(wish);
            } catch (RuntimeException | OutOfMemoryError fault) {
                run = null;
                deliver(wish, () -> onFailed.accept(ExportTask.describe(fault)));
            }
        });
    }

    boolean busy() {
        return wanted != null;
    }

    /** Stops, and lets go of the run. */
    void rest() {
        wanted = null;
        worker.execute(() -> {
            served = null;
            run = null;
        });
    }

    private void serve(Wish wish) {
        if (wanted != wish) {
            return;
        }
        if (run == null
                || served == null
                || served.footage() != wish.footage()
                || served.fresh() != wish.fresh()
                || stepped > wish.frame()) {
            run = wish.footage().run(wish.fresh());
            stepped = run.first();
        }
        served = wish;
        while (stepped < wish.frame()) {
            if (wanted != wish) {
                return;
            }
            run.stepTo(++stepped);
        }
        RasterSurface surface = wish.picture().blankSurface();
        wish.picture().paint(run.frame(wish.frame()), surface);
        deliver(wish, () -> onPainted.accept(surface));
    }

    /** A picture that is already out of date is still shown, so that a dragged slider has something to show. */
    private void deliver(Wish wish, Runnable news) {
        Platform.runLater(() -> {
            if (wanted != null) {
                wanted = wanted == wish ? null : wanted;
                news.run();
            }
        });
    }
}
