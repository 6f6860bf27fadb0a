package app.wobble.ui.files;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.layout.Region;
import javafx.stage.FileChooser;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.javafx.FontIcon;

/** The platform's file choosers, and JavaFX's alerts. */
public final class FxDialogs implements Dialogs {
    private final Stage owner;

    public FxDialogs(Stage owner) {
        this.owner = owner;
    }

    @Override
    public Optional<Path> chooseFileToOpen(@Nullable Path near) {
        return Optional.ofNullable(chooser("Open a scene", near).showOpenDialog(owner))
                .map(File::toPath);
    }

    @Override
    public Optional<Path> chooseFileToSave(@Nullable Path near, String suggestedName) {
        FileChooser chooser = chooser("Save the scene", near);
        chooser.setInitialFileName(suggestedName);
        return Optional.ofNullable(chooser.showSaveDialog(owner))
                .map(File::toPath)
                .flatMap(this::withEnding);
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
    public void showError(String heading, String message) {
        alert(Alert.AlertType.ERROR, heading, message, ButtonType.OK);
    }

    @Override
    public void showWarning(String heading, String message) {
        alert(Alert.AlertType.WARNING, heading, message, ButtonType.OK);
    }

    /** Not every chooser adds the ending, and then it has not asked about the file of that name either. */
    private Optional<Path> withEnding(Path chosen) {
        String name = chosen.getFileName().toString();
        if (name.contains(".")) {
            return Optional.of(chosen);
        }
        Path named = chosen.resolveSibling(name + ".json");
        ButtonType replace = new ButtonType("Replace", ButtonBar.ButtonData.OK_DONE);
        boolean free = !Files.exists(named)
                || alert(
                                Alert.AlertType.CONFIRMATION,
                                "Replace “" + named.getFileName() + "”?",
                                "A file of that name is already there.",
                                replace,
                                ButtonType.CANCEL)
                        .equals(replace);
        return free ? Optional.of(named) : Optional.empty();
    }

    private ButtonType alert(Alert.AlertType type, String heading, String message, ButtonType... buttons) {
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
        return alert.showAndWait().orElse(ButtonType.CANCEL);
    }

    private static FileChooser chooser(String title, @Nullable Path near) {
        FileChooser chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.getExtensionFilters()
                .addAll(List.of(
                        new FileChooser.ExtensionFilter("Wobble scenes", "*.json", "*.JSON"),
                        new FileChooser.ExtensionFilter("All files", "*")));
        Optional.ofNullable(near)
                .map(Path::getParent)
                .filter(Files::isDirectory)
                .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
        return chooser;
    }
}
