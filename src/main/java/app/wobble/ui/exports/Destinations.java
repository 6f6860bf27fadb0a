package app.wobble.ui.exports;

import app.wobble.editor.Document;
import app.wobble.export.Export;
import app.wobble.export.Format;
import app.wobble.export.Numbering;
import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FileNames;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Asks where an export should go, and before it replaces any file that the chooser has not asked about. */
final class Destinations {
    private final Document document;
    private @Nullable Path last;

    Destinations(Document document) {
        this.document = document;
    }

    Optional<Path> choose(Export export, Kind kind, Dialogs dialogs) {
        String suffix = (kind.format == Format.BAKED ? ".baked" : "") + kind.format.ending();
        Optional<Path> answer =
                dialogs.chooseFileToExport(FileNames.suggestion(document, suffix, last), kind.toString());
        if (answer.isEmpty()) {
            return answer;
        }
        Path chosen = answer.orElseThrow();
        last = chosen;
        Path file = completed(chosen, kind.format);
        if (export.files(file).anyMatch(this::isTheScene)) {
            dialogs.showError("Cannot export", "That would replace the scene's own file. Choose another name.");
            return Optional.empty();
        }
        List<Path> unasked = export.files(file)
                .filter(each -> !each.equals(chosen) && Files.exists(each))
                .toList();
        return unasked.isEmpty() || dialogs.askToReplace(unasked) ? Optional.of(file) : Optional.empty();
    }

    private boolean isTheScene(Path file) {
        return document.file()
                .filter(scene -> scene.toAbsolutePath()
                        .normalize()
                        .equals(file.toAbsolutePath().normalize()))
                .isPresent();
    }

    /** With its ending, and a place for the number where files are numbered. */
    private static Path completed(Path chosen, Format format) {
        Path file = FileNames.withEnding(chosen, format.ending());
        if (format != Format.NUMBERED || Numbering.isPattern(chosen)) {
            return file;
        }
        String name = String.valueOf(file.getFileName());
        int stem = name.length() - format.ending().length();
        return file.resolveSibling(name.substring(0, stem) + "-%04d" + name.substring(stem));
    }
}
