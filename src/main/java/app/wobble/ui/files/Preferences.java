package app.wobble.ui.files;

import app.wobble.io.files.AtomicFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/** What is remembered from one start to the next. It is only a convenience, so a bad file gives the defaults. */
public final class Preferences {
    private final Path store;
    private final Properties values;
    private final Map<String, String> unwritten = new ConcurrentHashMap<>();
    private final Postponed writing = new Postponed("Preferences", this::write);

    public Preferences(Path dataFolder) {
        store = dataFolder.resolve("preferences.properties");
        values = read(store);
    }

    public Optional<String> get(String key) {
        return Optional.ofNullable(values.getProperty(key));
    }

    public void put(String key, String value) {
        if (!value.equals(values.setProperty(key, value))) {
            unwritten.put(key, value);
            writing.request();
        }
    }

    /** Returns once the file is up to date. */
    public void flush() {
        writing.flush();
    }

    /** Writes only this window's changes, as another window may have made others. */
    private void write() {
        Map<String, String> changes = Map.copyOf(unwritten);
        Properties merged = read(store);
        merged.putAll(changes);
        try {
            Files.createDirectories(store.toAbsolutePath().getParent());
            AtomicFile.write(store, out -> merged.store(out, "Wobble"));
            changes.forEach(unwritten::remove);
        } catch (IOException unwritable) {
            // The choices still last for as long as the window is open.
        }
    }

    private static Properties read(Path store) {
        try (InputStream in = Files.newInputStream(store)) {
            Properties found = new Properties();
            found.load(in);
            return found;
        } catch (IOException | IllegalArgumentException unreadable) {
            return new Properties();
        }
    }
}
