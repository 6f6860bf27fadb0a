package app.wobble.io.json;

import app.wobble.io.LoadedScene;
import app.wobble.io.files.Refusal;
import app.wobble.io.files.Source;
import app.wobble.io.files.Text;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Limits;
import app.wobble.scene.Scene;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads a scene file's bytes. Its faults do not name the file yet, and its warnings do. */
public final class SceneReader {
    private SceneReader() {}

    /**
     * Reads a file as if it had been edited first.
     *
     * @param overrides applied in order, each as {@code PATH=VALUE}, such as {@code world.gravity=[0,-3]}
     */
    public static LoadedScene read(String name, Source source, List<String> overrides) throws IOException {
        List<Assignment> assignments = new ArrayList<>();
        for (String override : overrides) {
            assignments.add(Assignment.parse(override));
        }
        try {
            return decode(name, source, assignments);
        } catch (JsonProcessingException broken) {
            throw new Refusal(SyntaxErrors.describe(broken));
        }
    }

    private static LoadedScene decode(String name, Source source, List<Assignment> assignments) throws IOException {
        String encoding = Text.encodingOf(source);
        try {
            return parse(name, Text.of(source, encoding), assignments, List.of());
        } catch (CharacterCodingException undecodable) {
            if (!encoding.equals(Text.UTF_8)) {
                throw undecodable;
            }
            String warning = "it is not UTF-8, so it was read as Windows-1252 (Western European). If names look wrong,"
                    + " save it as UTF-8 in your text editor.";
            try {
                return parse(name, Text.of(source, Text.WINDOWS), assignments, List.of(warning));
            } catch (CharacterCodingException binary) {
                throw new Refusal(
                        "it is not a Wobble scene, or its text is damaged or in an unknown encoding; save a scene as UTF-8");
            }
        }
    }

    private static LoadedScene parse(
            String name, Text original, List<Assignment> assignments, List<String> earlierWarnings) throws IOException {
        int version = versionOf(original, List.of());
        Text text = original;
        for (Assignment assignment : assignments) {
            text = TextEdit.apply(assignment, text);
            version = versionOf(text, assignments);
        }
        try (JsonParser parser = Json.openScene(text)) {
            JsonInput in = new JsonInput(parser, assignments, version);
            Scene scene = SceneFormat.scene(version).read(in);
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

    private static int versionOf(Text text, List<Assignment> assignments) throws IOException {
        try (JsonParser parser = Json.openScene(text)) {
            return Header.check(new JsonInput(parser, assignments, Header.NEWEST));
        }
    }
}
