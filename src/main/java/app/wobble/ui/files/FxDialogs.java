package app.wobble.ui.files;

import app.wobble.io.files.OperatingSystem;
import app.wobble.io.imports.Importable;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.TextArea;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The platform's file choosers, and JavaFX's alerts. */
public final class FxDialogs implements Dialogs {
    private static final DateTimeFormatter WHEN = DateTimeFormatter.ofPattern("d MMMM 'at' HH:mm", Locale.ENGLISH);

    private final Stage owner;

    public FxDialogs(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Dialogs over(Stage window) {
        return new FxDialogs(window);
    }

    @Override
    public Optional<Path> chooseFileToOpen(@Nullable Path near) {
        FileChooser chooser = chooser("Open a scene", near);
        chooser.getExtensionFilters().add(1, importable());
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFileToImport(@Nullable Path near) {
        FileChooser chooser = chooser("Import into the scene", near);
        chooser.getExtensionFilters().add(0, importable());
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> choosePicture(@Nullable Path near) {
        FileChooser chooser = chooser("Choose a picture", near);
        chooser.getExtensionFilters()
                .set(
                        0,
                        new FileChooser.ExtensionFilter(
                                "Pictures", "*.png", "*.PNG", "*.gif", "*.GIF", "*.jpg", "*.JPG", "*.jpeg"));
        return Optional.ofNullable(chooser.showOpenDialog(owner)).map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFileToSave(@Nullable Path near, String suggestedName) {
        FileChooser chooser = chooser("Save the scene", near);
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public Answer askToSave(String documentName) {
        ButtonType save = new ButtonType("Save", ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType("Don't save", ButtonBar.ButtonData.NO);
        ButtonType answer = alert(
                Alert.AlertType.CONFIRMATION,
                "Save the changes to “" + documentName + "”?",
                "If you don't, they will be lost.",
                save,
                discard,
                ButtonType.CANCEL);
        return answer.equals(save) ? Answer.SAVE : answer.equals(discard) ? Answer.DISCARD : Answer.CANCEL;
    }

    @Override
    public Optional<Path> chooseFileToExport(Path suggested, String kind) {
        String name = suggested.getFileName().toString();
        FileChooser chooser = chooser("Export", suggested);
        chooser.getExtensionFilters()
                .set(0, new FileChooser.ExtensionFilter(kind, "*" + name.substring(name.lastIndexOf('.'))));
        chooser.setInitialFileName(name);
        return Optional.ofNullable(chooser.showSaveDialog(owner)).map(File::toPath);
    }

    @Override
    public boolean askToReplace(List<Path> files) {
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OK_DONE);
        boolean one = files.size() == 1;
        return alert(
                        Alert.AlertType.CONFIRMATION,
                        "Replace “" + files.get(0).getFileName()
                                + (one ? "”?" : "” and " + (files.size() - 1) + " more?"),
                        one ? "A file of that name is already there." : "Files of those names are already there.",
                        replace,
                        ButtonType.CANCEL)
                .equals(replace);
    }

    @Override
    public Clash askToOverwrite(Path file) {
        ButtonType saveAs = new ButtonType("Save as…", ButtonBar.ButtonData.YES);
        ButtonType overwrite = new ButtonType("Overwrite", ButtonBar.ButtonData.NO);
        ButtonType answer = alert(
                Alert.AlertType.WARNING,
                "“" + file.getFileName() + "” has changed on disk",
                "Another program or window has changed it since you opened or saved it. Overwrite it and lose those"
                        + " changes, or save your scene under another name and keep both.",
                saveAs,
                overwrite,
                ButtonType.CANCEL);
        return answer.equals(saveAs) ? Clash.SAVE_AS : answer.equals(overwrite) ? Clash.OVERWRITE : Clash.CANCEL;
    }

    @Override
    public Leftover askToRecover(String documentName, @Nullable Path file, Instant copiedAt) {
        ButtonType recover = new ButtonType("Recover", ButtonBar.ButtonData.YES);
        ButtonType discard = new ButtonType("Discard", ButtonBar.ButtonData.NO);
        ButtonType answer = alert(
                Alert.AlertType.CONFIRMATION,
                "Recover the unsaved changes to “" + documentName + "”?",
                "Wobble ended before they were saved, but kept a copy on "
                        + WHEN.format(copiedAt.atZone(ZoneId.systemDefault())) + "."
                        + (file == null ? "" : "\n\n" + file + " stays as it is until you save."),
                recover,
                discard,
                new ButtonType("Not now", ButtonBar.ButtonData.CANCEL_CLOSE));
        return answer.equals(recover) ? Leftover.RECOVER : answer.equals(discard) ? Leftover.DISCARD : Leftover.LATER;
    }

    @Override
    public boolean showFault(String summary, String details) {
        ButtonType saveAs = new ButtonType("Save as…", ButtonBar.ButtonData.YES);
        Alert alert = dialog(
                Alert.AlertType.ERROR,
                "Something went wrong in Wobble",
                summary + "\n\nThe run is paused. Your scene is still open and can be saved.",
                saveAs,
                new ButtonType("Carry on", ButtonBar.ButtonData.CANCEL_CLOSE));
        TextArea trace = new TextArea(details);
        trace.setEditable(false);
        trace.setAccessibleText("Details for a bug report");
        alert.getDialogPane().setExpandableContent(trace);
        return alert.showAndWait().filter(saveAs::equals).isPresent();
    }

    @Override
    public void showError(String heading, String message) {
        alert(Alert.AlertType.ERROR, heading, message, ButtonType.OK);
    }

    @Override
    public void showWarning(String heading, String message) {
        alert(Alert.AlertType.WARNING, heading, message, ButtonType.OK);
    }

    private ButtonType alert(Alert.AlertType type, String heading, String message, ButtonType... buttons) {
        return dialog(type, heading, message, buttons).showAndWait().orElse(ButtonType.CANCEL);
    }

    private Alert dialog(Alert.AlertType type, String heading, String message, ButtonType... buttons) {
        Alert alert = new Alert(type, message, buttons);
        alert.initOwner(owner);
        alert.setTitle("Wobble");
        alert.setHeaderText(heading);
        FontIcon icon = new FontIcon(
                type == Alert.AlertType.CONFIRMATION ? "mdi2h-help-circle-outline" : "mdi2a-alert-outline");
        icon.getStyleClass().add("dialog-icon");
        alert.setGraphic(icon);
        alert.setResizable(true);
        alert.getDialogPane().setPrefWidth(520);
        alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
        // Some window managers open it at 200 × 200 whatever it asked for.
        alert.setOnShown(event -> Platform.runLater(
                () -> Optional.ofNullable(alert.getDialogPane().getScene())
                        .map(Scene::getWindow)
                        .ifPresent(Window::sizeToScene)));
        return alert;
    }

    private static FileChooser.ExtensionFilter importable() {
        return new FileChooser.ExtensionFilter(
                "Drawings, pictures and spring models",
                Importable.ENDINGS.stream()
                        .flatMap(ending -> Stream.of("*." + ending, "*." + ending.toUpperCase(Locale.ROOT)))
                        .toList());
    }

    private static FileChooser chooser(String title, @Nullable Path near) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(List.of(
                        new FileChooser.ExtensionFilter("Wobble scenes", "*.json", "*.JSON"),
                        new FileChooser.ExtensionFilter("All files", OperatingSystem.THIS.everyFile())));
        Optional.ofNullable(near)
                .map(Path::getParent)
                .filter(Files::isDirectory)
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        return chooser;
    }
}
