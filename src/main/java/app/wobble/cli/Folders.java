package app.wobble.cli;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes the folders that a command's output goes into. */
final class Folders {
    private Folders() {}

    static void makeFor(Path file) throws CommandFailure {
        Path folder = file.getParent();
        if (folder == null || Files.isDirectory(folder)) {
            return;
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException fault) {
            throw new CommandFailure(
                    "Cannot write " + file + ": the folder " + folder + " cannot be made (" + reasonFor(fault) + ").");
        }
    }

    private static String reasonFor(IOException fault) {
        if (fault instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        if (fault instanceof AccessDeniedException) {
            return "permission is denied";
        }
        return fault instanceof FileSystemException refused && refused.getReason() != null
                ? refused.getReason()
                : "the system refuses";
    }
}
