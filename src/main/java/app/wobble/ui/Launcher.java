package app.wobble.ui;

import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.logging.Logger;
import javafx.application.Application;
import org.jspecify.annotations.Nullable;

/** Starts the editor. It is no {@code Application} itself, so that it also runs from the class path. */
public final class Launcher {
    /** Kept in a field, as a logger that is collected loses its filter. */
    private static final Logger JAVAFX_LOG = Logger.getLogger("javafx");

    private Launcher() {}

    /** JavaFX warns whenever it is not on the module path, which a single jar cannot be. */
    static void hushClassPathWarning() {
        JAVAFX_LOG.setFilter(entry -> !String.valueOf(entry.getMessage()).contains("Unsupported JavaFX configuration"));
    }

    /**
     * From Java 24, the first use of {@code sun.misc.Unsafe} prints a warning, and JavaFX 21 draws shapes with it. The
     * option that allows this cannot be given in a jar's manifest, so the warning is marked as already printed.
     */
    private static void hushUnsafeWarning() {
        try {
            Field warned = Class.forName("sun.misc.Unsafe").getDeclaredField("memoryAccessWarned");
            warned.setAccessible(true);
            warned.setBoolean(null, true);
        } catch (ReflectiveOperationException | RuntimeException otherJava) {
            // An older Java has no such warning. On a newer one it may be printed, which does no harm.
        }
    }

    /**
     * Opens the window, with a scene file if one is given, and returns when it has been closed.
     *
     * @throws IllegalStateException with a message for the user, if there is no display
     */
    public static void open(@Nullable Path file) {
        Rehearsal.begin();
        hushClassPathWarning();
        hushUnsafeWarning();
        try {
            Application.launch(WobbleApp.class, file == null ? new String[0] : new String[] {file.toString()});
        } catch (RuntimeException failure) {
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            throw new IllegalStateException(
                    "The editor's window could not be opened (" + cause.getMessage()
                            + "). It needs a display, and on Linux GTK 3. The commands in --help need neither.",
                    failure);
        }
    }
}
