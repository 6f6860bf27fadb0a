package app.wobble.ui.exports;

import app.wobble.editor.Editor;
import app.wobble.export.Export;
import app.wobble.export.Picture;
import app.wobble.ui.Layouts;
import app.wobble.ui.Workbench;
import app.wobble.ui.shell.Sheet;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import javafx.fxml.FXML;
import javafx.scene.Group;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window of File > Export. It keeps its choices from one opening to the next, and the editor stays usable. */
public final class ExportSheet {
    private final Stage owner;
    private final Editor editor;
    private final Workbench bench;
    private final Destinations destinations;
    private final TimeFields times = new TimeFields(this::refresh);
    private final ShotFields shots = new ShotFields(this::refresh);
    private final PictureFields looks = new PictureFields(this::refresh);
    private final PackingFields packing = new PackingFields(this::refresh);
    private final AnnotationFields annotations = new AnnotationFields(this::refresh);
    private final Preview preview = new Preview();
    private final Parent root;

    @FXML
    private ChoiceBox<Kind> kind;

    @FXML
    private VBox form;

    @FXML
    private ScrollPane scroller;

    @FXML
    private Label message;

    @FXML
    private ProgressBar progress;

    @FXML
    private Button cancel;

    @FXML
    private Button start;

    private @Nullable Stage stage;
    private @Nullable Footage footage;
    private @Nullable Export ready;
    private @Nullable ExportTask task;

    /** Whether the editor has changed since the footage was taken. */
    private boolean outdated;

    private boolean otherScene;

    public ExportSheet(Stage owner, Workbench bench) {
        this.owner = owner;
        this.bench = bench;
        editor = bench.editor;
        destinations = new Destinations(editor.document());
        editor.onChange(() -> outdated = true);
        editor.beforeOpen(() -> otherScene = true);
        List<Object> controllers = List.of(this, times, shots, looks, packing, annotations, preview);
        root = Layouts.load(
                ExportSheet.class,
                "export.fxml",
                type -> controllers.stream()
                        .filter(type::isInstance)
                        .findFirst()
                        .orElseThrow());
    }

    @FXML
    void initialize() {
        kind.getItems().setAll(Kind.values());
        kind.setValue(Kind.GIF);
        kind.valueProperty().addListener((property, before, now) -> {
            if (before == Kind.SHEET || now == Kind.SHEET) {
                looks.suitSprites(now == Kind.SHEET, editor.look());
                shots.suitSprites(now == Kind.SHEET);
            }
            refresh();
        });
    }

    /** Whether it is closed, and its choices were for a scene that has since been closed too. */
    public boolean isOutlived() {
        return stage == null && otherScene;
    }

    public void show() {
        if (stage != null) {
            stage.toFront();
            stage.requestFocus();
            return;
        }
        Footage taken = takeFootage();
        times.startOver(taken);
        looks.resemble(editor.look());
        footage = taken;
        refresh();
        Stage opened = Sheet.open(owner, "Export", root, 1000, 620);
        stage = opened;
        opened.focusedProperty().addListener((property, before, focused) -> {
            if (focused) {
                followEditor();
            }
        });
        opened.setOnHidden(event -> {
            abandon();
            preview.stop();
            opened.getScene().setRoot(new Group());
            stage = null;
            footage = null;
        });
        kind.requestFocus();
        scroller.setVvalue(0);
    }

    @FXML
    void cancel() {
        if (task != null) {
            abandon();
        } else {
            close();
        }
    }

    private Footage takeFootage() {
        editor.setPlaying(false);
        footage = null;
        Footage taken = Footage.of(bench);
        shots.offer(taken);
        outdated = false;
        return taken;
    }

    private void followEditor() {
        if (footage != null && task == null && (outdated || editor.playback().playing())) {
            footage = takeFootage();
            refresh();
        }
    }

    private void refresh() {
        Footage shown = footage;
        if (shown == null || task != null) {
            return;
        }
        Kind chosen = kind.getValue();
        times.suit(chosen.format, shown);
        shots.suit(chosen.format, shown);
        looks.suit(chosen);
        packing.suit(chosen.format);
        annotations.suit(chosen.format, shown);
        try {
            Picture picture = looks.picture(chosen, shots.region(shown), shots.isScenesView())
                    .withAnnotations(annotations.annotations(shown));
            Export export = new Export(
                    chosen.format,
                    picture,
                    times.clips(chosen.format, shown),
                    shots.shot(shown),
                    packing.packing(),
                    looks.quality());
            ready = export;
            say(Summary.before(export), false);
            preview.show(export, shown, times.fresh());
        } catch (IllegalArgumentException refused) {
            ready = null;
            say(String.valueOf(refused.getMessage()), true);
            preview.stop();
        }
        start.setDisable(ready == null);
    }

    @FXML
    void chooseAndStart() {
        Export export = ready;
        Footage taken = footage;
        boolean fresh = times.fresh();
        if (export != null && taken != null && stage != null) {
            destinations
                    .choose(export, kind.getValue(), bench.dialogs.over(stage))
                    .ifPresent(file -> begin(new ExportTask(export, () -> taken.run(fresh), file), export, file));
        }
    }

    private void begin(ExportTask begun, Export export, Path file) {
        setTask(begun);
        preview.stop();
        say("Exporting…", false);
        progress.progressProperty().bind(begun.progressProperty());
        begun.setOnSucceeded(event -> {
            setTask(null);
            if (begun.getValue().isPresent()) {
                close();
                editor.confirm(Summary.after(export, begun.getValue().orElseThrow(), file));
            } else {
                refresh();
                say("The export was cancelled. No file has changed.", false);
            }
        });
        begun.setOnFailed(event -> {
            setTask(null);
            refresh();
            say(ExportTask.describe(begun.getException()), true);
        });
        begun.start();
    }

    private void setTask(@Nullable ExportTask running) {
        task = running;
        form.setDisable(running != null);
        start.setDisable(running != null);
        (running == null ? kind : cancel).requestFocus();
        progress.setVisible(running != null);
        progress.progressProperty().unbind();
    }

    private void abandon() {
        if (task != null) {
            task.abandon();
        }
    }

    private void close() {
        if (stage != null) {
            stage.hide();
        }
    }

    private void say(String text, boolean trouble) {
        message.setText(text);
        message.pseudoClassStateChanged(Styles.STATE_WARNING, trouble);
    }
}
