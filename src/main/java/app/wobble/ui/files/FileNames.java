package app.wobble.ui.files;

import app.wobble.editor.Document;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The name that a file chooser is to suggest, and the file that its answer means. Endings are in lower case. */
public final class FileNames {
    private FileNames() {}

    /** The document's name and the suffix, beside the last file of this kind or else beside the document. */
    public static Path suggestion(Document document, String suffix, @Nullable Path last) {
        String name =
                document.name().replaceFirst("(?i)\\.json$", "").replaceAll("[\\\\/:*?\"<>|\\p{Cntrl}]", "-") + suffix;
        return Optional.ofNullable(last)
                .or(document::file)
                .map(near -> near.resolveSibling(name))
                .orElseGet(() -> Path.of(name));
    }

    /**
     * The name with its ending once. Not every chooser adds the ending, and GTK's keeps the suggested one behind
     * whatever is typed. A doubled ending stays only if the user has picked such a file.
     */
    public static Path withEnding(Path chosen, String ending) {
        String name = String.valueOf(chosen.getFileName());
        String lower = name.toLowerCase(Locale.ROOT);
        if (lower.endsWith(ending + ending) && !Files.exists(chosen)) {
            return chosen.resolveSibling(name.substring(0, name.length() - ending.length()));
        }
        return lower.endsWith(ending) ? chosen : chosen.resolveSibling(name + ending);
    }

    /** The name with its ending, unless that is a file which the chooser has not asked about and the user keeps. */
    public static Optional<Path> agreed(Path chosen, String ending, Dialogs dialogs) {
        Path file = withEnding(chosen, ending);
        boolean free = file.equals(chosen) || !Files.exists(file) || dialogs.askToReplace(List.of(file));
        return free ? Optional.of(file) : Optional.empty();
    }
}
