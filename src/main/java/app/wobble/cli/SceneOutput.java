package app.wobble.cli;

import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.io.files.FileBatch;
import app.wobble.scene.Scene;
import java.nio.file.Path;
import java.util.Locale;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The scene file that a command writes. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SceneOutput {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    private Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT.json",
            description = "The scene file to write.")
    void setFile(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        if (name.contains(".") && !name.endsWith(".json")) {
            throw new ParameterException(
                    command.commandLine(),
                    "Cannot write " + file + ": a scene file ends in .json. For a picture, use 'wobble render'.");
        }
        this.file = file;
    }

    void save(Scene scene) throws SceneFileException {
        try (FileBatch folders = new FileBatch()) {
            folders.prepareFor(file);
            SceneFiles.save(scene, file);
            folders.commit();
        }
    }
}
