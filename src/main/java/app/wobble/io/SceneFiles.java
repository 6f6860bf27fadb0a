package app.wobble.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Limits;
import app.wobble.scene.Scene;
import com.fasterxml.jackson.core.JsonParser;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Loads and saves scenes. Saving and loading again gives an equal scene, every number to the last bit. */
public final class SceneFiles {
    private SceneFiles() {}

    public static LoadedScene load(Path file) throws SceneFileException {
        return load(file, List.of());
    }

    /**
     * Loads a file as if it had been edited first.
     *
     * @param overrides applied in order, each as {@code PATH=VALUE}, such as {@code world.gravity=[0,-3]}
     */
    public static LoadedScene load(Path file, List<String> overrides) throws SceneFileException {
        try {
            List<Assignment> assignments = parse(overrides);
            return decode(file.toString(), Source.of(file), assignments);
        } catch (IOException fault) {
            throw SceneFileException.reading(file.toString(), fault);
        }
    }

    /** Loads the bytes of a scene file. Messages call it by {@code displayName}. */
    public static LoadedScene load(String displayName, byte[] content) throws SceneFileException {
        try {
            return decode(displayName, Source.of(content), List.of());
        } catch (IOException fault) {
            throw SceneFileException.reading(displayName, fault);
        }
    }

    /** Replaces the file in one step. After a failure it is as it was. */
    public static void save(Scene scene, Path file) throws SceneFileException {
        AtomicFile.write(file, bytes -> {
            try {
                Limits.check(scene);
            } catch (InvalidSceneException tooLarge) {
                throw new Refusal(String.valueOf(tooLarge.getMessage()));
            }
            write(scene, new BufferedWriter(new OutputStreamWriter(bytes, UTF_8)));
        });
    }

    /** The text that saving would write. */
    public static String text(Scene scene) {
        StringWriter text = new StringWriter();
        try {
            write(scene, text);
        } catch (IOException fault) {
            throw new UncheckedIOException(fault);
        }
        return text.toString();
    }

    /** A scene as if it had been saved, and then loaded with these overrides. */
    static Scene overridden(String name, Scene scene, List<String> overrides) throws IOException {
        return decode(name, Source.of(text(scene).getBytes(UTF_8)), parse(overrides))
                .scene();
    }

    private static List<Assignment> parse(List<String> overrides) throws IOException {
        List<Assignment> assignments = new ArrayList<>();
        for (String override : overrides) {
            assignments.add(Assignment.parse(override));
        }
        return assignments;
    }

    private static void write(Scene scene, Writer text) throws IOException {
        JsonOutput out = new JsonOutput(text);
        SceneFormat.SCENE.write(scene, out);
        out.newLine();
        text.flush();
    }

    private static LoadedScene decode(String name, Source source, List<Assignment> assignments) throws IOException {
        SceneText text = SceneText.of(source);
        try {
            return read(name, text, assignments, List.of());
        } catch (CharacterCodingException undecodable) {
            if (!text.charset().equals(UTF_8)) {
                throw undecodable;
            }
            String warning = "it is not UTF-8, so it was read as Windows-1252 (Western European). If names look wrong,"
                    + " save it as UTF-8 in your text editor.";
            return read(name, text.asWindowsText(), assignments, List.of(warning));
        }
    }

    private static LoadedScene read(
            String name, SceneText original, List<Assignment> assignments, List<String> earlierWarnings)
            throws IOException {
        try (JsonParser parser = original.open()) {
            Header.check(new JsonInput(parser, List.of()));
        }
        SceneText text = original;
        for (Assignment assignment : assignments) {
            text = TextEdit.apply(assignment, text);
            try (JsonParser parser = text.open()) {
                Header.check(new JsonInput(parser, assignments));
            }
        }
        try (JsonParser parser = text.open()) {
            JsonInput in = new JsonInput(parser, assignments);
            Scene scene = SceneFormat.SCENE.read(in);
            Json.requireEnd(parser);
            Limits.check(scene);
            return new LoadedScene(
                    scene,
                    Stream.concat(earlierWarnings.stream(), in.warnings().stream())
                            .map(warning -> name + ": " + warning)
                            .toList());
        } catch (InvalidSceneException tooLarge) {
            throw new Refusal(String.valueOf(tooLarge.getMessage()));
        }
    }
}
