package app.wobble.ui.files;

import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A folder with the unsaved scene of one window. The window holds a lock in it, which the system lets go however the
 * program ends. So a copy that can be locked has been left behind.
 */
final class RecoveryCopy {
    private static final String SCENE = "scene.json";
    private static final String ORIGIN = "origin.properties";
    private static final String LOCK = "lock";

    /** On POSIX, to open and close a file that this process has locked would unlock it. So these are never tried. */
    private static final Set<String> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final FileChannel lock;
    private final Origin origin;

    private RecoveryCopy(Path folder, FileChannel lock, Origin origin) {
        this.folder = folder;
        this.lock = lock;
        this.origin = origin;
    }

    static RecoveryCopy create(Path store, Origin origin, Scene scene) throws IOException {
        Path folder = Files.createDirectories(store.resolve(UUID.randomUUID().toString()));
        RecoveryCopy copy = new RecoveryCopy(
                folder, lock(folder).orElseThrow(() -> new IOException(folder + " is in use")), origin);
        try {
            origin.write(folder.resolve(ORIGIN));
            copy.write(scene);
            return copy;
        } catch (IOException failure) {
            copy.delete();
            throw failure;
        }
    }

    /** Takes the newest copy that no window holds, other than those in the folders to be skipped. */
    static Optional<RecoveryCopy> claimAbandoned(Path store, Set<Path> skipped) {
        List<Path> folders = contents(store).stream()
                .map(File::toPath)
                .filter(folder -> !skipped.contains(folder) && Files.isRegularFile(folder.resolve(SCENE)))
                .sorted(Comparator.comparing(RecoveryCopy::sceneDate).reversed())
                .toList();
        for (Path folder : folders) {
            try {
                Optional<RecoveryCopy> copy =
                        lock(folder).map(lock -> new RecoveryCopy(folder, lock, Origin.read(folder.resolve(ORIGIN))));
                // Its window may have been deleting it at the first look.
                if (copy.isPresent() && Files.exists(folder.resolve(SCENE))) {
                    return copy;
                }
                copy.ifPresent(RecoveryCopy::release);
            } catch (IOException gone) {
                // Its window has just deleted it.
            }
        }
        return Optional.empty();
    }

    Path folder() {
        return folder;
    }

    Origin origin() {
        return origin;
    }

    Instant writtenAt() {
        return sceneDate(folder);
    }

    Scene read() throws SceneFileException {
        return SceneFiles.load(folder.resolve(SCENE)).scene();
    }

    void write(Scene scene) throws SceneFileException {
        SceneFiles.save(scene, folder.resolve(SCENE));
    }

    /** Leaves the copy for another window or start to offer. */
    void release() {
        try {
            lock.close();
        } catch (IOException unclosable) {
            // The lock ends with the program.
        }
        HELD.remove(folder.getFileName().toString());
    }

    /** The scene goes while the lock is held, so that nobody is offered it. Windows deletes no locked file. */
    void delete() {
        folder.resolve(SCENE).toFile().delete();
        release();
        contents(folder).forEach(File::delete);
        folder.toFile().delete();
    }

    private static Instant sceneDate(Path folder) {
        return Instant.ofEpochMilli(folder.resolve(SCENE).toFile().lastModified());
    }

    private static List<File> contents(Path folder) {
        File[] files = folder.toFile().listFiles();
        return files == null ? List.of() : Arrays.asList(files);
    }

    private static Optional<FileChannel> lock(Path folder) throws IOException {
        String name = folder.getFileName().toString();
        if (!HELD.add(name)) {
            return Optional.empty();
        }
        boolean locked = false;
        try {
            FileChannel channel =
                    FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            locked = tryLock(channel);
            if (!locked) {
                channel.close();
            }
            return locked ? Optional.of(channel) : Optional.empty();
        } finally {
            if (!locked) {
                HELD.remove(name);
            }
        }
    }

    private static boolean tryLock(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException noLocksHere) {
            // Some network drives have none. A copy that is offered too often is better than no copy.
            return true;
        }
    }
}
