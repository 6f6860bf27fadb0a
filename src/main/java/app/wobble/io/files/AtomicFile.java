package app.wobble.io.files;

import app.wobble.io.SceneFileException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** Replaces a file in one step, so that a failure or a crash leaves the old one whole. */
public final class AtomicFile {
    /** Writes a file's bytes. It flushes whatever it wraps around the stream, and leaves the stream open. */
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    interface Step {
        void run() throws IOException;
    }

    /** As many as Linux follows. */
    private static final int MOST_LINKS = 40;

    /** With waits that double, these take a second. */
    private static final int MOST_TRIES = 10;

    private AtomicFile() {}

    /** Follows a symbolic link, and keeps the permissions of a file that is there. The folder must exist. */
    public static void write(Path file, Content content) throws SceneFileException {
        try {
            Refusal.refuseFolder(file);
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                // A pipe or a device is written to, never replaced.
                try (OutputStream out = Files.newOutputStream(file)) {
                    content.writeTo(out);
                }
            } else {
                replace(followLinks(file), content);
            }
        } catch (IOException fault) {
            throw Faults.writing(file.toString(), fault);
        }
    }

    /** Unlike {@link Path#toRealPath}, this also follows a link to a file that is yet to be made. */
    static Path followLinks(Path file) throws IOException {
        Path target = file.toAbsolutePath();
        for (int followed = 0; Files.isSymbolicLink(target); followed++) {
            if (followed == MOST_LINKS) {
                throw new Refusal("its symbolic links go round in a circle");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** A hidden name beside the target. Files.createTempFile would make a private file, whatever the user's umask. */
    static Path temporaryFor(Path target) {
        return target.resolveSibling(".wobble-" + UUID.randomUUID() + ".tmp");
    }

    /** Makes the file that is to take the target's place. */
    static FileChannel openDraft(Path temporary, Path target) throws IOException {
        // A move needs no right to the file itself, and would defeat its write protection.
        if (Files.exists(target) && !Files.isWritable(target)) {
            throw new Refusal("it is read-only, or you have no permission to change it");
        }
        FileChannel channel = create(temporary);
        try {
            copyPermissions(target, temporary);
        } catch (IOException fault) {
            channel.close();
            throw fault;
        }
        return channel;
    }

    /** On Windows a virus scanner or an indexer holds a new file for a moment, and until then it cannot be moved. */
    static void move(Path from, Path to) throws IOException {
        patiently(() -> Files.move(from, to, StandardCopyOption.ATOMIC_MOVE));
    }

    static void patiently(Step step) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                step.run();
                return;
            } catch (FileSystemException refused) {
                if (tries == MOST_TRIES
                        || !(refused instanceof AccessDeniedException
                                || refused.getClass() == FileSystemException.class)) {
                    throw refused;
                }
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1L << tries));
            }
        }
    }

    /** Until its folder is on the disk, a power cut can undo a rename. */
    static void syncFolder(Path path) {
        try (FileChannel folder = FileChannel.open(path, StandardOpenOption.READ)) {
            folder.force(true);
        } catch (IOException unsupported) {
            // Windows cannot open a folder. The file is in its place all the same.
        }
    }

    private static void replace(Path target, Content content) throws IOException {
        Path temporary = temporaryFor(target);
        try {
            try (FileChannel channel = openDraft(temporary, target)) {
                OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
                content.writeTo(out);
                out.flush();
                channel.force(true);
            }
            move(temporary, target);
            syncFolder(target.resolveSibling("."));
        } finally {
            if (Files.exists(temporary)) {
                Files.delete(temporary);
            }
        }
    }

    private static FileChannel create(Path file) throws IOException {
        try {
            return FileChannel.open(file, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        } catch (NoSuchFileException missing) {
            throw new Refusal("the folder " + file.getParent() + " does not exist");
        } catch (AccessDeniedException denied) {
            throw new Refusal("you have no permission to write in the folder " + file.getParent());
        }
    }

    private static void copyPermissions(Path from, Path to) throws IOException {
        PosixFileAttributeView copy = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (copy == null || !Files.exists(from)) {
            return;
        }
        PosixFileAttributes old = Files.readAttributes(from, PosixFileAttributes.class);
        // Some file systems refuse any change of mode, and there the two are alike already.
        if (!old.permissions().equals(copy.readAttributes().permissions())) {
            copy.setPermissions(old.permissions());
        }
    }
}
