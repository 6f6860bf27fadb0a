package app.wobble.io.files;

import app.wobble.io.SceneFileException;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Files that appear together or not at all. Each is written under a hidden name until {@link #commit}. Closing the
 * batch before that, or ending the program, removes them and any folder that was made for them.
 */
public final class FileBatch implements AutoCloseable {
    /** Writes a file whose format needs to go back and fill in what it did not know at first. */
    public interface SeekingContent {
        void writeTo(FileChannel channel) throws IOException;
    }

    private record Draft(Path temporary, Path target) {}

    private final List<Draft> drafts = new ArrayList<>();
    private final Deque<Path> madeFolders = new ArrayDeque<>();
    private final Thread onExit = new Thread(this::discard, "wobble-discard");
    private boolean discarded;

    public FileBatch() {
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    public void write(Path file, AtomicFile.Content content) throws SceneFileException {
        writeSeeking(file, channel -> {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), 1 << 16);
            content.writeTo(out);
            out.flush();
        });
    }

    public void writeSeeking(Path file, SeekingContent content) throws SceneFileException {
        try (FileChannel channel = open(file)) {
            content.writeTo(channel);
            if (Files.isRegularFile(file)) {
                // Or a power cut could leave an empty file in the old one's place.
                channel.force(true);
            }
        } catch (IOException fault) {
            throw Faults.writing(file.toString(), fault);
        }
    }

    /** Makes any missing folder for a file that is written some other way. */
    public synchronized void prepareFor(Path file) throws SceneFileException {
        try {
            makeFolderFor(file.toAbsolutePath());
        } catch (IOException fault) {
            throw Faults.writing(file.toString(), fault);
        }
    }

    /** Puts every file in its place. If one cannot be, the old files are put back. */
    public synchronized void commit() throws SceneFileException {
        List<Path> added = new ArrayList<>();
        List<Draft> replaced = new ArrayList<>();
        for (int i = 0; i < drafts.size(); i++) {
            Draft draft = drafts.get(i);
            try {
                requireOpen();
                // Nothing can fail after the last move, so a lone file is replaced in one step.
                boolean setAside = i < drafts.size() - 1 && Files.isRegularFile(draft.target());
                if (setAside) {
                    Path old = AtomicFile.temporaryFor(draft.target());
                    AtomicFile.move(draft.target(), old);
                    replaced.add(new Draft(old, draft.target()));
                }
                AtomicFile.move(draft.temporary(), draft.target());
                if (!setAside) {
                    added.add(draft.target());
                }
            } catch (IOException fault) {
                added.forEach(FileBatch::remove);
                replaced.forEach(old -> putBack(old, fault));
                throw Faults.writing(draft.target().toString(), fault);
            }
        }
        replaced.forEach(old -> remove(old.temporary()));
        drafts.stream()
                .map(draft -> draft.target().resolveSibling("."))
                .distinct()
                .forEach(AtomicFile::syncFolder);
        drafts.clear();
        madeFolders.clear();
    }

    @Override
    public void close() {
        discard();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException exiting) {
            // The hook has started, and finds nothing left to do.
        }
    }

    private synchronized FileChannel open(Path file) throws IOException {
        requireOpen();
        Refusal.refuseFolder(file);
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            // A pipe or a device is written to, never replaced.
            return FileChannel.open(file, StandardOpenOption.WRITE);
        }
        makeFolderFor(file.toAbsolutePath());
        Path target = AtomicFile.followLinks(file);
        Path temporary = AtomicFile.temporaryFor(target);
        drafts.add(new Draft(temporary, target));
        return AtomicFile.openDraft(temporary, target);
    }

    private void makeFolderFor(Path file) throws IOException {
        Path folder = file.getParent();
        if (folder == null || Files.isDirectory(folder)) {
            return;
        }
        if (Files.exists(folder)) {
            throw new Refusal("the folder " + folder + " cannot be made (a file is in the way)");
        }
        makeFolderFor(folder);
        // A name such as "new/.." is there as soon as its parent is.
        if (!Files.isDirectory(folder)) {
            madeFolders.push(Files.createDirectory(folder));
        }
    }

    private void requireOpen() throws Refusal {
        if (discarded) {
            throw new Refusal("Wobble was stopped");
        }
    }

    private synchronized void discard() {
        discarded = true;
        drafts.forEach(draft -> remove(draft.temporary()));
        madeFolders.forEach(FileBatch::remove);
        madeFolders.clear();
    }

    private static void putBack(Draft old, IOException cause) {
        try {
            AtomicFile.move(old.temporary(), old.target());
        } catch (IOException fault) {
            cause.addSuppressed(fault);
        }
    }

    private static void remove(Path path) {
        try {
            Files.deleteIfExists(path);
        } catch (IOException inUse) {
            // Such as a folder that someone else has put a file in. The rest must still go.
        }
    }
}
