package app.wobble.export;

import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** File names with a place for a frame's number: {@code %d}, or {@code %04d} for four digits. In {@code 50%done} it begins a word. */
public final class Numbering {
    private static final Pattern PLACE = Pattern.compile("%(?:0?([1-9]\\d?)d|d(?!\\p{L}))");

    private Numbering() {}

    /** Only the file's own name counts, not its folder's. */
    public static boolean isPattern(Path file) {
        return PLACE.matcher(String.valueOf(file.getFileName())).find();
    }

    public static Path file(Path pattern, int number) {
        Matcher place = PLACE.matcher(String.valueOf(pattern.getFileName()));
        String digits = Integer.toString(number);
        return pattern.resolveSibling(place.replaceAll(found -> {
            int width = found.group(1) == null ? 0 : Integer.parseInt(found.group(1));
            return "0".repeat(Math.max(0, width - digits.length())) + digits;
        }));
    }
}
