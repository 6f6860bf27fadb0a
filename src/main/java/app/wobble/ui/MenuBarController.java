package app.wobble.ui;

import app.wobble.editor.Editor;
import app.wobble.io.files.OperatingSystem;
import app.wobble.render.Layer;
import app.wobble.render.Theme;
import app.wobble.render.Viewport;
import app.wobble.ui.canvas.LayerSwitches;
import app.wobble.ui.exports.ExportSheet;
import app.wobble.ui.menus.MenuItems;
import app.wobble.ui.shell.ExamplesMenu;
import app.wobble.ui.shell.HelpSheet;
import app.wobble.ui.tools.ToolsMenu;
import java.nio.file.Path;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** The menu bar, and those of its commands that need the window. */
final class MenuBarController {
    private static final double ZOOM_STEP = 1.4;

    private final Workbench bench;
    private final Editor editor;
    private final MainWindow window;
    private @Nullable HelpSheet help;
    private @Nullable ExportSheet export;
    private List<Path> listed = List.of();

    @FXML
    private Menu recent;

    @FXML
    private ToolsMenu tools;

    @FXML
    private Menu view;

    @FXML
    private ExamplesMenu examples;

    @FXML
    private MenuItem theme;

    @FXML
    private MenuItem quit;

    @FXML
    private MenuBar bar;

    MenuBarController(Workbench bench, MainWindow window) {
        this.window = window;
        this.bench = bench;
        editor = bench.editor;
    }

    @FXML
    void initialize() {
        bench.setMenuBar(bar);
        bar.setUseSystemMenuBar(true);
        if (OperatingSystem.THIS == OperatingSystem.MAC) {
            // The system's own Quit has this key, and asks each window to close.
            quit.setAccelerator(null);
        }
        tools.connect(bench);
        for (Layer layer : Layer.values()) {
            view.getItems().add(LayerSwitches.menuItem(layer, bench));
        }
        examples.connect(bench, window.stage());
        bench.onRefresh(this::refresh);
    }

    @FXML
    void newScene() {
        bench.run(bench.files::newScene);
    }

    @FXML
    void newWindow() {
        bench.run(window::openAnother);
    }

    @FXML
    void recover() {
        bench.run(() -> window.recovery().offer(() -> editor.notice("There is no unsaved work to recover.")));
    }

    @FXML
    void open() {
        bench.run(bench.files::open);
    }

    @FXML
    void importFile() {
        bench.run(window.imports()::chooseFile);
    }

    @FXML
    void importText() {
        bench.run(() -> window.imports().typeText(false));
    }

    @FXML
    void addTitle() {
        bench.run(() -> window.imports().typeText(true));
    }

    @FXML
    void save() {
        bench.run(bench.files::save);
    }

    @FXML
    void saveAs() {
        bench.run(bench.files::saveAs);
    }

    @FXML
    void showExport() {
        if (export == null || export.isOutlived()) {
            export = new ExportSheet(window.stage(), bench);
        }
        bench.run(export::show);
    }

    @FXML
    void close() {
        bench.quit();
    }

    @FXML
    void quit() {
        MainWindow.quitAll();
    }

    @FXML
    void switchTheme() {
        window.chooseTheme(editor.look().theme() == Theme.DARK ? Theme.LIGHT : Theme.DARK);
    }

    @FXML
    void showHelp() {
        if (help == null) {
            help = new HelpSheet(window.stage(), bar.getMenus());
        }
        bench.run(help::show);
    }

    @FXML
    void zoomIn() {
        zoom(ZOOM_STEP);
    }

    @FXML
    void zoomOut() {
        zoom(1 / ZOOM_STEP);
    }

    @FXML
    void fitView() {
        editor.fitView();
    }

    private void zoom(double factor) {
        Viewport viewport = editor.camera().viewport();
        editor.camera().zoom(viewport.toPixel(viewport.center()), factor);
        editor.changed();
    }

    private void refresh() {
        theme.setText(editor.look().theme() == Theme.DARK ? "Light theme" : "Dark theme");
        List<Path> paths = bench.files.recent();
        recent.setDisable(paths.isEmpty());
        if (!paths.equals(listed)) {
            listed = paths;
            recent.getItems()
                    .setAll(paths.stream()
                            .map(path -> MenuItems.file(
                                    path.getFileName() + "  —  " + path.getParent(),
                                    () -> bench.run(() -> bench.files.open(path))))
                            .toList());
        }
    }
}
