package app.wobble.io.files;

import app.wobble.io.SceneFileException;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Words what went wrong with a file as one sentence that names it. */
public final class Faults {
    private Faults() {}

    public static SceneFileException reading(String file, IOException cause) {
        return new SceneFileException("Cannot open " + file + ": " + reasonFor(cause) + ".", cause);
    }

    public static SceneFileException importing(String file, IOException cause) {
        return new SceneFileException("Cannot import " + file + ": " + reasonFor(cause) + ".", cause);
    }

    public static SceneFileException writing(String file, IOException cause) {
        return new SceneFileException("Cannot write " + file + ": " + reasonFor(cause) + ".", cause);
    }

    private static String reasonFor(IOException cause) {
        if (cause instanceof Refusal) {
            return String.valueOf(cause.getMessage());
        }
        if (cause instanceof CharacterCodingException) {
            return "its text is damaged or in an unknown encoding; save it as UTF-8";
        }
        if (cause instanceof NoSuchFileException) {
            return "there is no such file";
        }
        if (cause instanceof AccessDeniedException) {
            return "permission is denied";
        }
        // The system's own words, such as "No space left on device". A FileSystemException's message adds paths.
        String reason = cause instanceof FileSystemException fault ? fault.getReason() : cause.getMessage();
        return reason == null || reason.isEmpty()
                ? "the system reported a fault"
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1).replaceFirst("\\.\\s*$", "");
    }
}
