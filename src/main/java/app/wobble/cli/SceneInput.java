package app.wobble.cli;

import app.wobble.io.LoadedScene;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The scene that a command reads, with the changes asked for. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SceneInput {
    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    @Parameters(paramLabel = "FILE", description = "The scene to read.")
    Path file;

    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            description = "Reads the scene as if this value stood in it, as in 'bodies[0].material.stiffness=50'."
                    + " May be repeated.")
    List<String> overrides = new ArrayList<>();

    /** Prints the warnings. */
    Scene load() throws SceneFileException {
        LoadedScene loaded = SceneFiles.load(file, overrides);
        loaded.warnings().forEach(warning -> command.commandLine().getErr().println("Warning: " + warning));
        return loaded.scene();
    }
}
