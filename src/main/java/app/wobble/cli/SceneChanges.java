package app.wobble.cli;

import app.wobble.io.LoadedScene;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Scene;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** Loads or imports a scene with the changes asked for, and prints the warnings and notes. */
final class SceneChanges {
    @Option(
            names = "--set",
            paramLabel = "PATH=VALUE",
            description = "Reads the scene as if this value stood in it, as in 'bodies[0].material.stiffness=50'."
                    + " May be repeated.")
    List<String> overrides = new ArrayList<>();

    Scene load(Path file, PrintWriter messages) throws SceneFileException {
        if (Importable.isForeign(file)) {
            return convert(Importable.read(file), ArtOptions.DEFAULT, messages);
        }
        LoadedScene loaded = SceneFiles.load(file, overrides);
        loaded.warnings().forEach(warning -> messages.println("Warning: " + warning));
        return loaded.scene();
    }

    Scene convert(Importable source, ArtOptions options, PrintWriter messages) throws SceneFileException {
        Imported imported = source.toScene(options, overrides);
        imported.notes().forEach(note -> messages.println("Note: " + note));
        return imported.scene();
    }
}
