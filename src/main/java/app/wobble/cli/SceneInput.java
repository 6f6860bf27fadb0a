package app.wobble.cli;

import app.wobble.io.SceneFileException;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The scene that a command reads, with the changes asked for. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SceneInput {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The scene to read, or a file that 'wobble convert' imports.")
    Path file;

    @Mixin
    SceneChanges changes;

    /** Prints the warnings. */
    Scene load() throws SceneFileException {
        return changes.load(file, command.commandLine().getErr());
    }

    /** Whether another name is of the same file. */
    boolean is(Path other) {
        try {
            return Files.isSameFile(other, file);
        } catch (IOException notThere) {
            return false;
        }
    }
}
