package app.wobble.ui.exports;

import app.wobble.editor.Editor;
import app.wobble.export.Export;
import app.wobble.ui.files.Dialogs;
import app.wobble.ui.shell.Sheet;
import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The window of File > Export. It keeps its choices from one opening to the next, and the editor stays usable. */
public final class ExportSheet {
    private final Stage owner;
    private final Editor editor;
    private final Dialogs dialogs;
    private final Destinations destinations;
    private final ChoiceBox<Kind> kind = Rows.choice("format", "Format", List.of(Kind.values()));
    private final TimeFields times = new TimeFields(this::refresh);
    private final PictureFields looks = new PictureFields(this::refresh);
    private final Preview preview = new Preview();
    private final VBox form = new VBox();
    private final Label message = new Label();
    private final ProgressBar progress = new ProgressBar();
    private final Button cancel = new Button("Cancel");
    private final Button start = new Button("Export…");
    private final BorderPane root = new BorderPane();
    private @Nullable Stage stage;
    private @Nullable Footage footage;
    private @Nullable Export ready;
    private @Nullable ExportTask task;

    /** Whether the editor has changed since the footage was taken. */
    private boolean outdated;

    public ExportSheet(Stage owner, Editor editor, Dialogs dialogs) {
        this.owner = owner;
        this.editor = editor;
        this.dialogs = dialogs;
        destinations = new Destinations(editor.document());
        editor.onChange(() -> outdated = true);
        kind.valueProperty().addListener((property, before, now) -> refresh());
        form.getStyleClass().addAll("form", "fields");
        form.getChildren().add(Rows.row("Format", kind));
        form.getChildren().addAll(times.rows());
        form.getChildren().add(looks.node);
        ScrollPane scroller = new ScrollPane(form);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        root.setLeft(scroller);
        root.setCenter(preview.node);
        root.setBottom(footer());
        root.getStyleClass().add("export");
        root.getStylesheets()
                .add(Objects.requireNonNull(ExportSheet.class.getResource("export.css"))
                        .toExternalForm());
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
        Stage opened = Sheet.open(owner, "Export", root, 960, 560);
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
    }

    private HBox footer() {
        message.setId("export-message");
        message.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(message, Priority.ALWAYS);
        progress.setId("export-progress");
        progress.setAccessibleText("Progress of the export");
        progress.setVisible(false);
        progress.managedProperty().bind(progress.visibleProperty());
        cancel.setId("export-cancel");
        cancel.setOnAction(event -> {
            if (task != null) {
                abandon();
            } else {
                close();
            }
        });
        start.setId("export-start-button");
        start.setDefaultButton(true);
        start.setOnAction(event -> chooseAndStart());
        List.of(progress, cancel, start).forEach(control -> control.setMinWidth(Region.USE_PREF_SIZE));
        HBox footer = new HBox(message, progress, cancel, start);
        footer.getStyleClass().add("footer");
        return footer;
    }

    private Footage takeFootage() {
        editor.setPlaying(false);
        Footage taken = Footage.of(editor);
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
        looks.suit(chosen, shown);
        try {
            Export export = new Export(chosen.format, looks.picture(chosen, shown), times.clip(chosen.format, shown));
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

    private void chooseAndStart() {
        Export export = ready;
        Footage taken = footage;
        boolean fresh = times.fresh();
        if (export != null && taken != null && stage != null) {
            destinations
                    .choose(export, kind.getValue(), dialogs.over(stage))
                    .ifPresent(file -> begin(new ExportTask(export, () -> taken.run(fresh), file), export, file));
        }
    }

    private void begin(ExportTask begun, Export export, Path file) {
        setTask(begun);
        preview.stop();
        say("Exporting…", false);
        progress.progressProperty().bind(begun.progressProperty());
        cancel.requestFocus();
        begun.setOnSucceeded(event -> {
            setTask(null);
            if (begun.getValue()) {
                close();
                editor.notice(Summary.after(export, file));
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
