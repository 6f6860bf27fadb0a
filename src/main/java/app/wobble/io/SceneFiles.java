package app.wobble.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.Internal;
import app.wobble.io.files.AtomicFile;
import app.wobble.io.files.Faults;
import app.wobble.io.files.Refusal;
import app.wobble.io.files.Source;
import app.wobble.io.json.SceneReader;
import app.wobble.io.json.SceneWriter;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Limits;
import app.wobble.scene.Scene;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Loads and saves scenes. Saving and loading again gives an equal scene, every number to the last bit. */
public final class SceneFiles {
    private SceneFiles() {}

    /**
     * Loads a scene file of this version of the format, or of any earlier one.
     *
     * @throws SceneFileException if it cannot be read, is not a valid scene or is past a limit
     */
    public static LoadedScene load(Path file) throws SceneFileException {
        return load(file, List.of());
    }

    /**
     * Loads a file as if it had been edited first.
     *
     * @param overrides applied in order, each as {@code PATH=VALUE}, such as {@code world.gravity=[0,-3]}
     */
    @Internal
    public static LoadedScene load(Path file, List<String> overrides) throws SceneFileException {
        try {
            return SceneReader.read(file.toString(), Source.of(file), overrides);
        } catch (IOException fault) {
            throw Faults.reading(file.toString(), fault);
        }
    }

    /** Loads the bytes of a scene file. Messages call it by {@code displayName}. */
    public static LoadedScene load(String displayName, byte[] content) throws SceneFileException {
        try {
            return SceneReader.read(displayName, Source.of(content), List.of());
        } catch (IOException fault) {
            throw Faults.reading(displayName, fault);
        }
    }

    /**
     * Replaces the file in one step. Its folder must exist. After a failure the file is as it was.
     *
     * @throws SceneFileException if it cannot be written, the scene is past a limit, or a meta or a recipe is not JSON
     */
    public static void save(Scene scene, Path file) throws SceneFileException {
        AtomicFile.write(file, bytes -> {
            try {
                Limits.check(scene);
            } catch (InvalidSceneException tooLarge) {
                throw new Refusal(String.valueOf(tooLarge.getMessage()));
            }
            SceneWriter.write(scene, new BufferedWriter(new OutputStreamWriter(bytes, UTF_8)));
        });
    }

    /**
     * The text that saving would write.
     *
     * @throws UncheckedIOException if a meta or a recipe is not JSON
     */
    public static String text(Scene scene) {
        StringWriter text = new StringWriter();
        try {
            SceneWriter.write(scene, text);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return text.toString();
    }
}
