package app.wobble.ui;

import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FxDialogs;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;

/** The application: one window, with the platform's dialogs and data folder. */
public final class WobbleApp extends Application {
    @Override
    public void start(Stage stage) {
        Dialogs dialogs = new FxDialogs(stage);
        Thread.currentThread().setUncaughtExceptionHandler(new UnexpectedErrors(dialogs));
        MainWindow window = new MainWindow(stage, dialogs, Path.of(ProjectDirectories.from("", "", "Wobble").dataDir));
        window.show();
        getParameters().getRaw().forEach(file -> window.files().open(Path.of(file)));
    }
}
