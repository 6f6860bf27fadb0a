package app.wobble.ui;

import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FxDialogs;
import app.wobble.ui.files.Preferences;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The application: its first window, with the platform's dialogs and data folder. */
public final class WobbleApp extends Application {
    @Override
    public void start(Stage stage) {
        Path dataFolder = Path.of(ProjectDirectories.from("", "", "Wobble").dataDir);
        MainWindow.showBlank(stage, new Preferences(dataFolder));
        // Long enough for the window to be mapped and drawn once.
        PauseTransition shown = new PauseTransition(Duration.millis(30));
        shown.setOnFinished(event -> Platform.runLater(() -> fill(stage, dataFolder)));
        shown.play();
    }

    private void fill(Stage stage, Path dataFolder) {
        Dialogs dialogs = new FxDialogs(stage);
        Thread.setDefaultUncaughtExceptionHandler(new UnexpectedErrors(dialogs));
        new MainWindow(stage, dialogs, dataFolder)
                .show(getParameters().getRaw().stream().map(Path::of).toArray(Path[]::new));
    }
}
