package app.wobble.ui;

import app.wobble.editor.Editor;
import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FileActions;
import app.wobble.ui.files.RecentFiles;
import atlantafx.base.theme.PrimerDark;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.fxml.FXMLLoader;
import javafx.geometry.Rectangle2D;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.scene.paint.Color;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Puts the editor, its tools and its files into a stage. */
final class MainWindow {
    private static final double WIDTH = 1280;
    private static final double HEIGHT = 800;
    private static final double LEAST_WIDTH = 960;
    private static final double LEAST_HEIGHT = 600;

    private final Stage stage;
    private final Workbench bench;

    /** @param dataFolder where the list of recent files is kept */
    MainWindow(Stage stage, Dialogs dialogs, Path dataFolder) {
        this.stage = stage;
        bench = new Workbench(dialogs, new RecentFiles(dataFolder.resolve("recent-files.txt")), stage::hide);
        Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        Scene blank = stage.getScene();
        Scene scene =
                new Scene(load(), blank == null ? WIDTH : blank.getWidth(), blank == null ? HEIGHT : blank.getHeight());
        scene.getStylesheets().add(resource("wobble.css").toExternalForm());
        new Keys().install(scene, bench);
        acceptDrops(scene);
        stage.setScene(scene);
        // The canvas joins the scene only once its pane has a skin, and the timer may paint before the next pulse.
        scene.getRoot().applyCss();
        scene.getRoot().layout();

        stage.setOnCloseRequest(event -> {
            event.consume();
            bench.quit();
        });
        stage.setOnHidden(event -> bench.stop());
        bench.onRefresh(() -> stage.setTitle(
                bench.editor.document().name() + (bench.editor.document().dirty() ? " •" : "") + " — Wobble"));
    }

    Editor editor() {
        return bench.editor;
    }

    FileActions files() {
        return bench.files;
    }

    /** Opens with the welcome scene running. */
    void show() {
        bench.files.showWelcome();
        if (!stage.isShowing()) {
            raise(stage);
        }
    }

    /** Puts up the window with nothing in it, which takes a third of the time that its controls take to load. */
    static void showBlank(Stage stage) {

        stage.setScene(new Scene(new Group(), WIDTH, HEIGHT, Color.web("#12141d")));
        stage.setTitle("Wobble");
        raise(stage);
    }

    private static void raise(Stage stage) {
        Rectangle2D screen = Screen.getPrimary().getVisualBounds();
        stage.getIcons().add(new Image(resource("icon.png").toExternalForm()));
        // Under some X11 window managers JavaFX opens at the minimum size, whatever size it is given. So the
        // minimum starts as the full size, and is lowered once the window is in the user's hands.
        stage.setMinWidth(Math.min(WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(HEIGHT, screen.getHeight()));
        stage.setWidth(stage.getMinWidth());
        stage.setHeight(stage.getMinHeight());
        stage.focusedProperty()
                .addListener(focus -> Platform.runLater(() -> {
                    stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
                    stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
                }));
        stage.show();
    }

    private Parent load() {
        FXMLLoader loader = new FXMLLoader(resource("main.fxml"));
        loader.setControllerFactory(this::controller);
        try {
            return loader.load();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** Every controller is made from the workbench alone. */
    private Object controller(Class<?> type) {
        try {
            Constructor<?> constructor = type.getDeclaredConstructor(Workbench.class);
            constructor.setAccessible(true);
            return constructor.newInstance(bench);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    private void acceptDrops(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            List<File> dropped = event.getDragboard().getFiles();
            event.setDropCompleted(!dropped.isEmpty());
            // Later, so that a question about unsaved changes does not hold up the program that was dragged from.
            dropped.stream().findFirst().ifPresent(file -> Platform.runLater(() -> bench.files.open(file.toPath())));
        });
    }

    private static URL resource(String name) {
        return Objects.requireNonNull(MainWindow.class.getResource(name), name);
    }
}
