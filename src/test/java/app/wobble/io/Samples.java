package app.wobble.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;

/** Scene files for tests. Single quotes stand for double ones. */
final class Samples {
    private Samples() {}

    static String everyField() throws IOException {
        try (InputStream in = Samples.class.getResourceAsStream("version-1/every-field.json")) {
            return new String(in.readAllBytes(), UTF_8);
        }
    }

    static String scene(String keys) {
        return ("{'format': 'wobble', 'version': 1, " + keys + "}").replace('\'', '"');
    }

    /** A scene of one body that has two particles and these keys. */
    static String pair(String keys) {
        return scene("'bodies': [{'particles': [{'position': [0, 0]}, {'position': [1, 0]}], " + keys + "}]");
    }

    static String particle(String keys) {
        return scene("'bodies': [{'particles': [{" + keys + "}]}]");
    }

    static LoadedScene load(String text) throws SceneFileException {
        return SceneFiles.load("test.json", text.getBytes(UTF_8));
    }
}
