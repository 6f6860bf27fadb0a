package app.wobble.ui;

import app.wobble.io.files.OperatingSystem;
import app.wobble.render.Theme;
import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FxDialogs;
import app.wobble.ui.files.Preferences;
import app.wobble.ui.shell.Themes;
import java.nio.file.Path;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.image.WritableImage;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The application: its first window, with the platform's dialogs and data folder. */
public final class WobbleApp extends Application {
    @Override
    public void start(Stage stage) {
        Path dataFolder = OperatingSystem.THIS.dataFolder(Path.of(System.getProperty("user.home")), System.getenv());
        Preferences preferences = new Preferences(dataFolder);
        MainWindow.showBlank(stage, preferences);
        Scene scene = stage.getScene();
        Theme theme = Themes.remembered(preferences);
        Group first = new Group(FirstPicture.caption("Starting…", scene, theme));
        scene.setRoot(first);
        Runnable fill = () -> fill(stage, dataFolder);
        if (getParameters().getRaw().isEmpty()) {
            // Only once the window is drawn is it known how much of it the frame takes.
            onceDrawn(first, () -> {
                Rehearsal.opening().ifPresent(frame -> first.getChildren().add(FirstPicture.of(frame, scene, theme)));
                onceDrawn(first, fill);
            });
        } else {
            onceDrawn(first, fill);
        }
    }

    /** Pixels reach the screen by way of the UI thread, so they must get there before it is kept busy. */
    private static void onceDrawn(Node node, Runnable next) {
        PauseTransition pulses = new PauseTransition(Duration.millis(30));
        pulses.setOnFinished(event -> Platform.runLater(() -> {
            // A snapshot waits its turn on the render thread.
            node.snapshot(null, new WritableImage(1, 1));
            Platform.runLater(next);
        }));
        pulses.play();
    }

    private void fill(Stage stage, Path dataFolder) {
        Dialogs dialogs = new FxDialogs(stage);
        Thread.setDefaultUncaughtExceptionHandler(new UnexpectedErrors(dialogs));
        new MainWindow(stage, dialogs, dataFolder)
                .show(getParameters().getRaw().stream().map(Path::of).toArray(Path[]::new));
    }
}
