package app.wobble.ui.exports;

import app.wobble.export.Clip;
import app.wobble.export.Export;
import app.wobble.export.Format;
import app.wobble.export.Numbering;
import app.wobble.export.PictureSize;
import java.nio.file.Path;

/** What an export will give, and what it gave, in a line. */
final class Summary {
    private Summary() {}

    static String before(Export export) {
        PictureSize size = export.fileSize();
        String pixels = size.width() + " × " + size.height() + " pixels";
        String frames = (export.clips().stream().anyMatch(Clip::loop) ? "Up to " : "")
                + export.count()
                + (export.count() == 1 ? " frame" : " frames");
        return switch (export.format()) {
            case PNG, SVG -> "One picture of " + pixels + ".";
            case HTML -> "One file that runs the scene from its start, offline, at any size.";
            case GIF -> frames + " of " + pixels + ", in a loop.";
            case MP4 -> frames + " of " + pixels + ".";
            case NUMBERED -> frames + " of " + pixels + ", each in its own file.";
            case SHEET ->
                frames + " on a sheet of " + (export.packing().trim() ? "at most " : "") + pixels
                        + ", with a JSON atlas beside it.";
            case GLB -> frames + " of textured meshes, for three.js, Blender and game engines.";
            case BAKED -> frames + " of each body's triangles, texture coordinates and positions.";
            case CSV -> frames + ", with a row for each particle's position and velocity.";
        };
    }

    static String after(Export export, Export.Outcome outcome, Path file) {
        if (export.format() == Format.NUMBERED) {
            return "Exported to " + Numbering.file(file, 0) + " and on to "
                    + Numbering.file(file, outcome.count() - 1).getFileName() + ".";
        }
        return "Exported to " + file + (export.format() == Format.SHEET ? ", with its atlas." : ".")
                + (outcome.note().isEmpty() ? "" : " " + outcome.note());
    }
}
