package app.wobble.ui;

import app.wobble.editor.Editor;
import app.wobble.render.Theme;
import app.wobble.ui.files.CrashRecovery;
import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FileActions;
import app.wobble.ui.files.Preferences;
import app.wobble.ui.files.RecentFiles;
import app.wobble.ui.imports.ImportActions;
import app.wobble.ui.shell.Themes;
import app.wobble.ui.shell.ViewOptions;
import app.wobble.ui.shell.WindowSize;
import java.io.File;
import java.lang.reflect.Constructor;
import java.net.URL;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import javafx.application.Platform;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.MenuBar;
import javafx.scene.image.Image;
import javafx.scene.input.TransferMode;
import javafx.stage.Stage;
import javafx.stage.Window;

/** Puts the editor, its tools and its files into a stage. */
final class MainWindow {
    /** Points by which a new window is set aside. */
    private static final double CASCADE = 32;

    private final Stage stage;
    private final Dialogs dialogs;
    private final Path dataFolder;
    private final Preferences preferences;
    private final Workbench bench;
    private final CrashRecovery recovery;
    private final ImportActions imports;
    private boolean optionsRestored;

    /** @param dataFolder where the preferences, the list of recent files and the recovery copies are kept */
    MainWindow(Stage stage, Dialogs dialogs, Path dataFolder) {
        this.stage = stage;
        this.dialogs = dialogs;
        this.dataFolder = dataFolder;
        preferences = new Preferences(dataFolder);
        if (!stage.isShowing()) {
            showBlank(stage, preferences);
        }
        bench = new Workbench(dialogs, new RecentFiles(dataFolder.resolve("recent-files.txt")), this::close);
        imports = new ImportActions(bench, stage, dialogs);
        bench.files.setImporter(imports::open);
        recovery = new CrashRecovery(bench.editor, bench.files, dialogs, dataFolder, () -> openAnother().recovery);
        Theme theme = all().stream()
                .findFirst()
                .map(other -> other.editor().look().theme())
                .orElseGet(() -> Themes.remembered(preferences));
        Scene scene = stage.getScene();
        scene.getStylesheets().add(resource("wobble.css").toExternalForm());
        wear(theme);
        scene.setRoot(load());
        new Keys().install(scene, bench);
        Tooltips.install(scene);
        acceptDrops(scene);
        // The canvas joins the scene only once its pane has a skin, and the timer may paint before the next pulse.
        scene.getRoot().applyCss();
        scene.getRoot().layout();

        stage.setUserData(this);
        WindowSize.remember(stage, preferences);
        // Moved to a screen of another density, a paused canvas must be drawn again.
        stage.outputScaleXProperty().addListener((property, before, now) -> bench.editor.changed());
        stage.setOnCloseRequest(event -> {
            event.consume();
            bench.quit();
        });
        stage.setOnHidden(event -> {
            bench.stop();
            recovery.close();
            preferences.flush();
        });
        bench.onRefresh(this::refresh);
    }

    /** The open windows, first the one that has the focus. */
    static List<MainWindow> all() {
        return Window.getWindows().stream()
                .sorted(Comparator.comparing(window -> !window.isFocused()))
                .map(Window::getUserData)
                .filter(MainWindow.class::isInstance)
                .map(MainWindow.class::cast)
                .toList();
    }

    /** Puts up the window with nothing in it, which takes a third of the time that its controls take to load. */
    static void showBlank(Stage stage, Preferences preferences) {
        stage.setTitle("Wobble");
        stage.getIcons().add(new Image(resource("icon.png").toExternalForm()));
        WindowSize.showBlank(stage, preferences);
    }

    Stage stage() {
        return stage;
    }

    Editor editor() {
        return bench.editor;
    }

    FileActions files() {
        return bench.files;
    }

    ImportActions imports() {
        return imports;
    }

    CrashRecovery recovery() {
        return recovery;
    }

    /** Opens with the welcome scene running and then these files, and offers what a crash has left behind. */
    void show(Path... files) {
        bench.files.showWelcome();
        List.of(files).forEach(bench.files::open);
        recovery.offer(() -> {});
    }

    /** Opens a second window with an empty room, a little aside from this one. */
    MainWindow openAnother() {
        preferences.flush();
        Stage second = new Stage();
        second.setX(stage.getX() + CASCADE);
        second.setY(stage.getY() + CASCADE);
        MainWindow window = new MainWindow(second, dialogs.over(second), dataFolder);
        window.files().newScene();
        return window;
    }

    /** Closes one window after the other, until the user keeps one open. */
    static void quitAll() {
        all().stream()
                .findFirst()
                .ifPresent(window -> window.bench.run(() -> window.files().afterAskingToSave(() -> {
                    window.close();
                    quitAll();
                })));
    }

    void chooseTheme(Theme theme) {
        all().forEach(window -> {
            window.wear(theme);
            Themes.remember(theme, window.preferences);
        });
    }

    void reportFault(String summary, String details) {
        if (dialogs.showFault(summary, details)) {
            bench.files.saveAs();
        }
        bench.editor.changed();
    }

    private void wear(Theme theme) {
        Themes.apply(theme, stage.getScene());
        bench.editor.setLook(bench.editor.look().withTheme(theme));
    }

    private void close() {
        recovery.discard();
        stage.hide();
    }

    /** The last of the refreshers, so by now each menu item shows the state that it stands for. */
    private void refresh() {
        stage.setTitle(bench.editor.document().name() + (bench.editor.document().dirty() ? " •" : "") + " — Wobble");
        if (!optionsRestored) {
            optionsRestored = true;
            ViewOptions.restoreAndRemember(((MenuBar) stage.getScene().lookup(".menu-bar")).getMenus(), preferences);
        }
    }

    private Parent load() {
        return Layouts.load(MainWindow.class, "main.fxml", this::controller);
    }

    /** Every controller but that of the menu bar is made from the workbench alone. */
    private Object controller(Class<?> type) {
        if (type == MenuBarController.class) {
            return new MenuBarController(bench, this);
        }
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
            Platform.runLater(
                    () -> imports.drop(dropped.stream().map(File::toPath).toList()));
        });
    }

    private static URL resource(String name) {
        return Objects.requireNonNull(MainWindow.class.getResource(name), name);
    }
}
