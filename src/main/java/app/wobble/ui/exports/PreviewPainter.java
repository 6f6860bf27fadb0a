package app.wobble.ui.exports;

import app.wobble.export.Export;
import app.wobble.export.Montage;
import app.wobble.export.Picture;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.Background;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/** Runs and draws the preview on a thread of its own. A newer wish ends the work on an older one. */
@SuppressWarnings("ReferenceEquality") // Comparing footage by content would walk through every frame.
final class PreviewPainter {
    /** Pixels: more than the preview has room for. */
    private static final int LONGEST_SIDE = 1280;

    record Subject(Export export, Footage footage, boolean fresh) {}

    record Wish(Subject subject, int index) {}

    /** A frame of so many in all, and its time in the scene in seconds. */
    record Painted(RasterSurface surface, int count, double time) {}

    private final Executor worker = Background.queue("Export preview");

    private final Consumer<Painted> onPainted;
    private final Consumer<String> onFailed;
    private volatile @Nullable Wish wanted;

    // For the worker alone: the montage is kept, so that going forward does not start its run again.
    private @Nullable Wish served;
    private @Nullable Montage montage;

    /** Both are told on the UI thread. */
    PreviewPainter(Consumer<Painted> onPainted, Consumer<String> onFailed) {
        this.onPainted = onPainted;
        this.onFailed = onFailed;
    }

    void paint(Wish wish) {
        wanted = wish;
        worker.execute(() -> {
            try {
                serve(wish);
            } catch (CancellationException overtaken) {
                montage = null;
            } catch (RuntimeException | OutOfMemoryError fault) {
                montage = null;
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
            montage = null;
        });
    }

    private void serve(Wish wish) {
        if (wanted != wish) {
            return;
        }
        Subject subject = wish.subject();
        boolean kept = served != null && served.subject() == subject;
        served = wish;
        if (montage == null || !kept) {
            montage = new Montage(subject.export(), subject.footage().run(subject.fresh()), share -> stopIfOvertaken());
        }
        int index = Math.min(wish.index(), montage.count() - 1);
        Picture picture = montage.picture().reducedTo(LONGEST_SIDE, LONGEST_SIDE);
        RasterSurface surface = picture.blankSurface();
        montage.paint(index, picture, surface);
        Painted painted = new Painted(
                surface, montage.count(), (double) montage.frame(index).number() / Frame.PER_SECOND);
        deliver(wish, () -> onPainted.accept(painted));
    }

    /** The way to an earlier frame of the same export is also the way to a later one. */
    private void stopIfOvertaken() {
        Wish latest = wanted;
        if (latest == null
                || served == null
                || latest.subject() != served.subject()
                || latest.index() < served.index()) {
            throw new CancellationException();
        }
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
