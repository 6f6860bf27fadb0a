package app.wobble.ui;

import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FxDialogs;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The application: one window, with the platform's dialogs and data folder. */
public final class WobbleApp extends Application {
    @Override
    public void start(Stage stage) {
        MainWindow.showBlank(stage);
        // Long enough for the window to be mapped and drawn once.
        PauseTransition shown = new PauseTransition(Duration.millis(30));
        shown.setOnFinished(event -> Platform.runLater(() -> fill(stage)));
        shown.play();
    }

    private void fill(Stage stage) {
        Dialogs dialogs = new FxDialogs(stage);
        Thread.currentThread().setUncaughtExceptionHandler(new UnexpectedErrors(dialogs));
        MainWindow window = new MainWindow(stage, dialogs, Path.of(ProjectDirectories.from("", "", "Wobble").dataDir));
        window.show();
        getParameters().getRaw().forEach(file -> window.files().open(Path.of(file)));
    }
}
