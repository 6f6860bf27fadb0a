package app.wobble.io;

import app.wobble.Internal;
import java.io.IOException;

/** A file could not be read or written. The message is a whole sentence for the user: file, place and cause. */
public final class SceneFileException extends IOException {
    private static final long serialVersionUID = 1;

    @Internal
    public SceneFileException(String message, IOException cause) {
        super(message, cause);
    }
}
