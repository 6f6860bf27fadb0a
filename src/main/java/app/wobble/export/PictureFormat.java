package app.wobble.export;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The kinds of file that one frame can be drawn into. */
public enum PictureFormat {
    PNG,
    SVG;

    /** The format that a file's ending stands for, in either case. */
    public static Optional<PictureFormat> of(Path file) {
        String name = file.toString().toUpperCase(Locale.ROOT);
        return Stream.of(values())
                .filter(format -> name.endsWith("." + format.name()))
                .findFirst();
    }
}
