package app.wobble.ui.files;

import app.wobble.io.files.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/**
 * Which document a recovery copy was made of.
 *
 * @param name as in the window's title
 * @param file absent if it was never saved
 * @param fingerprint of that file, when it was last opened or saved
 */
record Origin(String name, @Nullable Path file, String fingerprint) {
    /** The scene is worth recovering even if this note on it is lost. */
    static Origin read(Path note) {
        try (InputStream in = Files.newInputStream(note)) {
            Properties values = new Properties();
            values.load(in);
            String file = values.getProperty("file");
            return new Origin(
                    values.getProperty("name", "Untitled"),
                    file == null ? null : Path.of(file),
                    values.getProperty("fingerprint", Fingerprint.NONE));
        } catch (IOException | IllegalArgumentException unreadable) {
            return new Origin("Untitled", null, Fingerprint.NONE);
        }
    }

    void write(Path note) throws IOException {
        Properties values = new Properties();
        values.setProperty("name", name);
        values.setProperty("fingerprint", fingerprint);
        if (file != null) {
            values.setProperty("file", file.toString());
        }
        AtomicFile.write(note, out -> values.store(out, "What scene.json is a copy of"));
    }
}
