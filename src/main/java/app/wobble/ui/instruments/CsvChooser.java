package app.wobble.ui.instruments;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.stage.FileChooser;
import javafx.stage.Window;

/** Asks where a table should go. */
interface CsvChooser {
    /** Starts in the folder of {@code suggested}, if it has one, and with its name. */
    Optional<Path> choose(Path suggested);

    /** The platform's file chooser. */
    static CsvChooser over(Supplier<Window> owner) {
        return suggested -> {
            FileChooser chooser = new FileChooser();
            chooser.setTitle("Export the plot");
            chooser.getExtensionFilters().add(new FileChooser.ExtensionFilter("CSV tables", "*.csv"));
            chooser.setInitialFileName(suggested.getFileName().toString());
            Optional.ofNullable(suggested.getParent())
                    .filter(Files::isDirectory)
                    .ifPresent(folder -> chooser.setInitialDirectory(folder.toFile()));
            return Optional.ofNullable(chooser.showSaveDialog(owner.get())).map(File::toPath);
        };
    }
}
