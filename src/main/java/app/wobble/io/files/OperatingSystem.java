package app.wobble.io.files;

import java.nio.file.Path;
import java.util.Map;

/** What differs between the systems that Wobble runs on. */
public enum OperatingSystem {
    WINDOWS,
    MAC,
    OTHER;

    public static final OperatingSystem THIS = named(System.getProperty("os.name", ""));

    private static OperatingSystem named(String name) {
        return name.startsWith("Windows") ? WINDOWS : name.startsWith("Mac") ? MAC : OTHER;
    }

    /** Where a program keeps what it remembers. */
    public Path dataFolder(Path home, Map<String, String> environment) {
        String given = environment.getOrDefault(this == WINDOWS ? "APPDATA" : "XDG_DATA_HOME", "");
        return switch (this) {
            case WINDOWS -> (given.isEmpty() ? home.resolve("AppData/Roaming") : Path.of(given)).resolve("Wobble/data");
            case MAC -> home.resolve("Library/Application Support/Wobble");
            case OTHER -> (given.startsWith("/") ? Path.of(given) : home.resolve(".local/share")).resolve("wobble");
        };
    }

    /** The pattern by which its file chooser shows all files. */
    public String everyFile() {
        return this == OTHER ? "*" : "*.*";
    }
}
