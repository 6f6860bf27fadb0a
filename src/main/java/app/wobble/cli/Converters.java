package app.wobble.cli;

import app.wobble.export.Hold;
import app.wobble.export.PictureSize;
import app.wobble.export.encode.FilmQuality;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.Layer;
import app.wobble.scene.frame.Frame;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.TypeConversionException;

/** Reads the values of options, and says what was expected in a user's words. */
final class Converters {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})[xX×](\\d{1,9})");

    private static final Pattern HOLD = Pattern.compile("(.+)=(.+?)\\.\\.(.+)");

    private Converters() {}

    static void registerWith(CommandLine commandLine) {
        commandLine
                .registerConverter(double.class, Converters::number)
                .registerConverter(Double.class, Converters::number)
                .registerConverter(int.class, text -> whole(text, Integer::valueOf))
                .registerConverter(Integer.class, text -> whole(text, Integer::valueOf))
                .registerConverter(long.class, text -> whole(text, Long::valueOf))
                .registerConverter(Path.class, Converters::path)
                .registerConverter(PictureSize.class, Converters::size)
                .registerConverter(Hold.class, Converters::hold)
                .registerConverter(Box.class, Converters::region)
                .registerConverter(Vec2.class, Converters::point)
                .registerConverter(Layer.class, text -> word(text, Layer.values()))
                .registerConverter(FilmQuality.class, text -> word(text, FilmQuality.values()))
                .registerConverter(SimulateCommand.Format.class, text -> word(text, SimulateCommand.Format.values()));
    }

    /** Stricter than Java, which reads 2d as 2, and takes NaN. */
    static double number(String text) {
        if (!DECIMAL.matcher(text).matches() || Double.isInfinite(Double.parseDouble(text))) {
            throw expected("a number such as 2 or 0.5", text);
        }
        return Double.parseDouble(text);
    }

    private static <N> N whole(String text, Function<String, N> parse) {
        try {
            return parse.apply(text);
        } catch (NumberFormatException notWhole) {
            throw expected(text.matches("[+-]?\\d+") ? "a smaller number" : "a whole number", text);
        }
    }

    private static <E extends Enum<E>> E word(String text, E[] allowed) {
        return Stream.of(allowed)
                .filter(constant -> constant.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(() -> expected("one of " + Arrays.toString(allowed).toLowerCase(Locale.ROOT), text));
    }

    private static Path path(String text) {
        if (text.isEmpty()) {
            throw expected("a file name", text);
        }
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new TypeConversionException("'" + text + "' cannot be a file name here. One that is not plain ASCII"
                    + " needs a UTF-8 locale, such as LC_ALL=C.UTF-8");
        }
    }

    private static PictureSize size(String text) {
        Matcher sides = SIZE.matcher(text);
        if (!sides.matches()) {
            throw expected("WIDTHxHEIGHT in pixels, such as 1280x720", text);
        }
        try {
            return new PictureSize(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        } catch (IllegalArgumentException outOfRange) {
            throw new TypeConversionException(outOfRange.getMessage());
        }
    }

    private static Hold hold(String text) {
        Matcher parts = HOLD.matcher(text);
        if (!parts.matches()) {
            throw expected("KEY=FROM..TO in seconds, such as Space=1..1.5", text);
        }
        double from = number(parts.group(2).strip());
        double to = number(parts.group(3).strip());
        if (from < 0 || to <= from) {
            throw expected("FROM to be 0 or more, and less than TO", text);
        }
        int first = (int) Math.rint(from * Frame.PER_SECOND);
        // However short, it lasts for one frame.
        return new Hold(parts.group(1).strip(), first, (int) Math.max(first + 1.0, Math.rint(to * Frame.PER_SECOND)));
    }

    private static Vec2 point(String text) {
        String[] xy = text.strip().split("\\s*,\\s*", -1);
        if (xy.length != 2) {
            throw expected("X,Y, such as 0.5,1", text);
        }
        return new Vec2(number(xy[0]), number(xy[1]));
    }

    private static Box region(String text) {
        String[] sides = text.strip().split("\\s*,\\s*", -1);
        if (sides.length != 4) {
            throw expected("LEFT,BOTTOM,RIGHT,TOP in metres, such as 0,0,16,9", text);
        }
        Box region = new Box(number(sides[0]), number(sides[1]), number(sides[2]), number(sides[3]));
        if (region.width() <= 0 || region.height() <= 0) {
            throw expected("LEFT less than RIGHT and BOTTOM less than TOP", text);
        }
        return region;
    }

    private static TypeConversionException expected(String expected, String text) {
        return new TypeConversionException("expected " + expected + ", but got '" + text + "'");
    }
}
