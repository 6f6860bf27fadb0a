package app.wobble.ui.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The scenes that were opened or saved last, the newest first, kept one to a line in a text file. */
public final class RecentFiles {
    private static final int MOST = 10;

    private final Path store;
    private List<Path> paths;

    public RecentFiles(Path store) {
        this.store = store;
        paths = read(List.of());
    }

    List<Path> paths() {
        return paths;
    }

    /** Reads the file again first, as another window may have added to it. */
    void add(Path path) {
        paths = Stream.concat(Stream.of(path.toAbsolutePath().normalize()), read(paths).stream())
                .distinct()
                .limit(MOST)
                .toList();
        try {
            Files.createDirectories(store.toAbsolutePath().getParent());
            Files.write(store, paths.stream().map(Path::toString).toList());
        } catch (IOException unwritable) {
            // The list is only a convenience, and it still lasts for as long as the window is open.
        }
    }

    private List<Path> read(List<Path> otherwise) {
        try {
            return Files.readAllLines(store).stream()
                    .filter(line -> !line.isBlank())
                    .limit(MOST)
                    .map(Path::of)
                    .toList();
        } catch (IOException | InvalidPathException unreadable) {
            return otherwise;
        }
    }
}
