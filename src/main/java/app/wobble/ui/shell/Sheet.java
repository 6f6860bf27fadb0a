package app.wobble.ui.shell;

import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.Window;

/** A second window over the editor's, in its style, that Esc closes. */
public final class Sheet {
    /** Points of the editor's window that stay in view on each side. */
    private static final double MARGIN = 24;

    private static final double LEAST_WIDTH = 640;
    private static final double LEAST_HEIGHT = 400;

    private Sheet() {}

    /** The size is in points, and shrinks to fit over the owner. */
    public static Stage open(Stage owner, String title, Parent content, double width, double height) {
        Stage stage = new Stage();
        stage.initOwner(owner);
        stage.setTitle(title);
        stage.getIcons().setAll(owner.getIcons());
        double fittedWidth = Math.min(width, owner.getScene().getWidth() - 2 * MARGIN);
        double fittedHeight = Math.min(height, owner.getScene().getHeight() - 2 * MARGIN);
        Scene scene =
                new Scene(content, fittedWidth, fittedHeight, owner.getScene().getFill());
        content.getStyleClass().add("sheet");
        Bindings.bindContent(scene.getStylesheets(), owner.getScene().getStylesheets());
        scene.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                close(stage, () -> {});
            }
        });
        stage.setScene(scene);
        stage.setX(owner.getX() + (owner.getWidth() - fittedWidth) / 2);
        stage.setY(owner.getY() + (owner.getHeight() - fittedHeight) / 3);
        // A window that is sized only by its scene opens at 200 × 200 under some window managers.
        stage.setMinWidth(Math.min(fittedWidth, LEAST_WIDTH));
        stage.setMinHeight(Math.min(fittedHeight, LEAST_HEIGHT));
        stage.setWidth(fittedWidth);
        stage.setHeight(fittedHeight);
        stage.show();
        return stage;
    }

    /** Waits for the end of the event in hand: on GTK, closing a window within a key press can crash the process. */
    public static void close(Window sheet, Runnable next) {
        Platform.runLater(() -> {
            if (sheet.isShowing()) {
                sheet.hide();
                next.run();
            }
        });
    }
}
