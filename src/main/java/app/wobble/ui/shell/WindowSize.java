package app.wobble.ui.shell;

import app.wobble.ui.files.Preferences;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.Observable;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Scene;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import javafx.util.Duration;

/** Opens a window as large as the last one was left, as far as the screen allows. Sizes are in points. */
public final class WindowSize {
    private static final double WIDTH = 1280;
    private static final double HEIGHT = 800;
    private static final double LEAST_WIDTH = 960;
    private static final double LEAST_HEIGHT = 600;

    /** A window that is being maximised reports its new size before it says why. */
    private static final Duration SETTLING = Duration.millis(300);

    private WindowSize() {}

    /** Shows the stage, with nothing in it but the theme's background. */
    public static void showBlank(Stage stage, Preferences preferences) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        double width = Math.min(side(preferences, "window.width", WIDTH, LEAST_WIDTH), screen.getWidth());
        double height = Math.min(side(preferences, "window.height", HEIGHT, LEAST_HEIGHT), screen.getHeight());
        stage.setScene(new Scene(new Group(), width, height, Themes.background(Themes.remembered(preferences))));
        // Under some X11 window managers JavaFX opens at the minimum size, whatever size it is given. So the
        // minimum starts as the full size, and is lowered once the window is in the user's hands.
        stage.setMinWidth(width);
        stage.setMinHeight(height);
        stage.setWidth(width);
        stage.setHeight(height);
        stage.focusedProperty()
                .addListener(focus -> Platform.runLater(() -> {
                    stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
                    stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
                }));
        if (preferences.get("window.maximized").filter("true"::equals).isPresent()) {
            maximize(stage, width, height);
        }
        stage.show();
    }

    /** A window that opens maximised is given its size when it is let go, as X11 knows none to go back to. */
    private static void maximize(Stage stage, double width, double height) {
        stage.setMaximized(true);
        stage.maximizedProperty().addListener(new InvalidationListener() {
            @Override
            public void invalidated(Observable maximized) {
                maximized.removeListener(this);
                Platform.runLater(() -> {
                    stage.setWidth(width);
                    stage.setHeight(height);
                    stage.centerOnScreen();
                });
            }
        });
    }

    /** Notes each size that the user gives the stage. */
    public static void remember(Stage stage, Preferences preferences) {
        PauseTransition settled = new PauseTransition(SETTLING);
        settled.setOnFinished(event -> note(stage, preferences));
        stage.widthProperty().addListener((property, before, now) -> settled.playFromStart());
        stage.heightProperty().addListener((property, before, now) -> settled.playFromStart());
        stage.addEventHandler(WindowEvent.WINDOW_HIDING, event -> {
            settled.stop();
            note(stage, preferences);
        });
    }

    private static void note(Stage stage, Preferences preferences) {
        if (stage.isIconified() || stage.isFullScreen()) {
            return;
        }
        preferences.put("window.maximized", String.valueOf(stage.isMaximized()));
        if (!stage.isMaximized()) {
            preferences.put("window.width", String.valueOf(Math.round(stage.getWidth())));
            preferences.put("window.height", String.valueOf(Math.round(stage.getHeight())));
        }
    }

    private static double side(Preferences preferences, String key, double usual, double least) {
        return preferences
                .get(key)
                .filter(text -> text.matches("\\d{1,5}"))
                .map(text -> Math.max(Double.parseDouble(text), least))
                .orElse(usual);
    }
}
