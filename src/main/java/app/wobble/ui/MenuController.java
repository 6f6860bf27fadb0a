package app.wobble.ui;

import app.wobble.editor.Editor;
import app.wobble.editor.tools.ToolKind;
import app.wobble.render.Layer;
import app.wobble.render.Viewport;
import app.wobble.ui.files.Examples;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;

/** The menu bar. */
final class MenuController {
    private static final double ZOOM_STEP = 1.4;

    private final Workbench bench;
    private final Editor editor;
    private List<Path> listed = List.of();

    @FXML
    private Menu recent;

    @FXML
    private Menu tools;

    @FXML
    private Menu view;

    @FXML
    private Menu examples;

    @FXML
    private MenuBar bar;

    MenuController(Workbench bench) {
        this.bench = bench;
        editor = bench.editor;
    }

    @FXML
    void initialize() {
        bench.setMenuBar(bar);
        for (ToolKind kind : ToolKind.values()) {
            if (ToolPalette.GROUPS.containsKey(kind) && !tools.getItems().isEmpty()) {
                tools.getItems().add(new SeparatorMenuItem());
            }
            tools.getItems()
                    .add(checkItem(
                            kind.title(),
                            kind.key(),
                            () -> bench.toolbox.kind() == kind,
                            () -> bench.toolbox.choose(kind)));
        }
        for (Layer layer : Layer.values()) {
            view.getItems()
                    .add(checkItem(
                            TransportController.title(layer),
                            TransportController.key(layer),
                            () -> editor.look().shows(layer),
                            () -> editor.show(layer, !editor.look().shows(layer))));
        }
        Examples.ALL.forEach(
                example -> examples.getItems().add(item(example.title(), () -> bench.files.open(example))));
        bench.onRefresh(this::refresh);
    }

    @FXML
    void newScene() {
        bench.run(bench.files::newScene);
    }

    @FXML
    void open() {
        bench.run(bench.files::open);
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
    void quit() {
        bench.quit();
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
        List<Path> paths = bench.files.recent();
        recent.setDisable(paths.isEmpty());
        if (!paths.equals(listed)) {
            listed = paths;
            recent.getItems()
                    .setAll(paths.stream()
                            .map(path ->
                                    item(path.getFileName() + "  —  " + path.getParent(), () -> bench.files.open(path)))
                            .toList());
        }
    }

    private MenuItem item(String text, Runnable command) {
        MenuItem item = new MenuItem(text);
        item.setMnemonicParsing(false);
        item.setOnAction(event -> bench.run(command));
        return item;
    }

    private MenuItem checkItem(String text, char key, BooleanSupplier checked, Runnable command) {
        CheckMenuItem item = new CheckMenuItem(text);
        item.setAccelerator(new KeyCodeCombination(KeyCode.getKeyCode(String.valueOf(key))));
        item.setOnAction(event -> command.run());
        bench.onRefresh(() -> item.setSelected(checked.getAsBoolean()));
        return item;
    }
}
