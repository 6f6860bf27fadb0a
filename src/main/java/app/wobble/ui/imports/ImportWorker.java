package app.wobble.ui.imports;

import app.wobble.io.SceneFileException;
import app.wobble.ui.Background;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import javafx.application.Platform;

/** Reads and meshes off the UI thread, one job after the other, and answers on it. */
final class ImportWorker {
    private final Executor worker = Background.queue("Import");

    <T> void run(Callable<T> work, Consumer<T> then, Consumer<String> otherwise) {
        worker.execute(() -> {
            try {
                T result = work.call();
                Platform.runLater(() -> then.accept(result));
            } catch (SceneFileException refusal) {
                Platform.runLater(() -> otherwise.accept(String.valueOf(refusal.getMessage())));
            } catch (OutOfMemoryError full) {
                Platform.runLater(
                        () -> otherwise.accept("Wobble ran out of memory. Try a smaller file or a lower resolution."));
            } catch (Exception | VirtualMachineError | LinkageError fault) {
                Platform.runLater(() -> otherwise.accept("Wobble stopped on a fault of its own: " + fault));
            }
        });
    }
}
