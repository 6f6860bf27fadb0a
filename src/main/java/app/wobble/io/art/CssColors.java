package app.wobble.io.art;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import com.helger.css.utils.ECSSColor;
import java.awt.Color;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Reads the colours of CSS Color 4, and mixes. One beyond sRGB is clipped to it, as on an ordinary screen. */
final class CssColors {
    private static final Pattern FUNCTION = Pattern.compile("(?s)([a-z-]+)\\((.*)\\)");
    private static final Pattern NUMBER =
            Pattern.compile("([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:e[-+]?\\d+)?)(%|deg|grad|rad|turn|)");

    /** Each takes linear light of its space to that of sRGB, row by row. */
    private static final double[] FROM_P3 = {1.22494, -0.22494, 0, -0.04206, 1.04206, 0, -0.01964, -0.07864, 1.09827};

    private static final double[] FROM_A98 = {1.39836, -0.39836, 0, 0, 1, 0, 0, -0.04293, 1.04293};
    private static final double[] FROM_PROPHOTO = {
        2.03438, -0.72764, -0.30674, -0.22883, 1.23174, -0.00292, -0.00856, -0.15327, 1.16183
    };
    private static final double[] FROM_REC2020 = {
        1.66049, -0.58764, -0.07285, -0.12455, 1.13290, -0.00835, -0.01815, -0.10058, 1.11873
    };
    private static final double[] FROM_XYZ = {
        3.24097, -1.53738, -0.49861, -0.96924, 1.87597, 0.04156, 0.05563, -0.20398, 1.05697
    };
    private static final double[] FROM_XYZ_D50 = {
        3.13414, -1.61739, -0.49066, -0.97880, 1.91625, 0.03344, 0.07196, -0.22898, 1.40539
    };
    private static final double[] FROM_CONES = {
        4.07674, -3.30771, 0.23097, -1.26844, 2.60976, -0.34132, -0.00420, -0.70342, 1.70761
    };
    private static final double[] TO_CONES = {
        0.41222, 0.53633, 0.05145, 0.21190, 0.68070, 0.10740, 0.08830, 0.28172, 0.62998
    };
    private static final double[] FROM_OKLAB = {1, 0.39634, 0.21580, 1, -0.10556, -0.06385, 1, -0.08948, -1.29149};

    /** Encoded sRGB, from 0 to 1 if it is within that. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Shade(double[] rgb, double alpha) {}

    private CssColors() {}

    /** As {@code #rrggbbaa}, unless it is no colour, or is of a form that is not read. */
    static Optional<String> hex(String text, boolean dark) {
        try {
            Shade shade = parse(text, dark);
            return Optional.of(DoubleStream.concat(Arrays.stream(shade.rgb), DoubleStream.of(shade.alpha))
                    .mapToObj(share -> HexFormat.of().toHexDigits((byte) Math.round(255 * Numbers.clamp(share, 0, 1))))
                    .collect(Collectors.joining("", "#", "")));
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return Optional.empty();
        }
    }

    /** At the separators that stand outside any brackets. */
    static List<String> split(String text, String separators) {
        List<String> parts = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || (depth == 0 && separators.indexOf(text.charAt(i)) >= 0)) {
                parts.add(text.substring(start, i).strip());
                start = i + 1;
            } else {
                depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
            }
        }
        parts.removeIf(String::isEmpty);
        return parts;
    }

    private static Shade parse(String given, boolean dark) {
        String text = given.strip().toLowerCase(Locale.ROOT);
        Matcher call = FUNCTION.matcher(text);
        if (!call.matches()) {
            return plain(text);
        }
        List<String> list = split(call.group(2), ",");
        if (text.chars().filter(letter -> letter == '(').count() > ArtLimit.NESTING.most()) {
            throw new IllegalArgumentException(text);
        }
        if (call.group(1).equals("light-dark")) {
            return parse(list.get(dark ? 1 : 0), dark);
        }
        if (call.group(1).equals("color-mix")) {
            return mixed(list, dark);
        }
        List<String> words = split(call.group(2), ",/ \t\r\n");
        String space = call.group(1).equals("color") ? words.remove(0) : call.group(1);
        if (words.size() > 4) {
            throw new IllegalArgumentException(text);
        }
        return new Shade(channels(space, words), words.size() > 3 ? Numbers.clamp(number(words.get(3), 1), 0, 1) : 1);
    }

    private static Shade plain(String text) {
        if (text.matches("#(\\p{XDigit}{3,4}|\\p{XDigit}{6}|\\p{XDigit}{8})")) {
            byte[] bytes = HexFormat.of()
                    .parseHex((text.length() < 7
                                    ? text.substring(1).replaceAll("\\p{XDigit}", "$0$0")
                                    : text.substring(1))
                            + "ff");
            return new Shade(
                    IntStream.range(0, 3)
                            .mapToDouble(i -> (bytes[i] & 255) / 255.0)
                            .toArray(),
                    (bytes[3] & 255) / 255.0);
        }
        ECSSColor named = ECSSColor.getFromNameCaseInsensitiveOrNull(text);
        return switch (text) {
            case "transparent" -> plain("#0000");
            case "rebeccapurple" -> plain("#639");
            default ->
                plain(Optional.ofNullable(named)
                        .orElseThrow(IllegalArgumentException::new)
                        .getAsHexColorValue());
        };
    }

    private static double[] channels(String space, List<String> words) {
        return switch (space) {
            case "rgb", "rgba" -> each(numbers(words, 255, 255, 255), value -> value / 255);
            case "hsl", "hsla" -> {
                double[] hsl = numbers(words, 0, 100, 100);
                double lightness = Numbers.clamp(hsl[2] / 100, 0, 1);
                double reach = Numbers.clamp(hsl[1] / 100, 0, 1) * Math.min(lightness, 1 - lightness);
                yield each(hue(hsl[0]), value -> lightness + reach * (2 * value - 1));
            }
            case "hwb" -> {
                double[] hwb = numbers(words, 0, 100, 100);
                double all = Math.max(100, hwb[1] + hwb[2]);
                yield each(hue(hwb[0]), value -> (hwb[1] + value * (all - hwb[1] - hwb[2])) / all);
            }
            case "lab" -> lab(numbers(words, 100, 125, 125));
            case "lch" -> lab(fromPolar(numbers(words, 100, 150, 0)));
            case "oklab" -> oklab(numbers(words, 1, 0.4, 0.4));
            case "oklch" -> oklab(fromPolar(numbers(words, 1, 0.4, 0)));
            default -> rgbSpace(space, numbers(words, 1, 1, 1));
        };
    }

    private static double[] rgbSpace(String space, double[] given) {
        return switch (space) {
            case "srgb" -> given;
            case "srgb-linear" -> each(given, CssColors::encoded);
            case "display-p3" -> fromLinear(FROM_P3, each(given, CssColors::linear));
            case "a98-rgb" -> fromLinear(FROM_A98, each(given, value -> power(value, 563 / 256.0)));
            case "prophoto-rgb" -> fromLinear(FROM_PROPHOTO, each(given, value -> power(value, 1.8)));
            case "rec2020" ->
                fromLinear(
                        FROM_REC2020,
                        each(
                                given,
                                value -> value < 0.08124 ? value / 4.5 : power((value + 0.0993) / 1.0993, 1 / 0.45)));
            case "xyz", "xyz-d65" -> fromLinear(FROM_XYZ, given);
            case "xyz-d50" -> fromLinear(FROM_XYZ_D50, given);
            default -> throw new IllegalArgumentException(space);
        };
    }

    /** Oklab is linear in the cube roots of the cones' responses, so those are mixed in its place. */
    private static Shade mixed(List<String> list, boolean dark) {
        String space = split(list.get(0), " ").get(1);
        UnaryOperator<double[]> there = rgb -> switch (space) {
            case "srgb" -> rgb;
            case "srgb-linear", "xyz", "xyz-d50", "xyz-d65" -> each(rgb, CssColors::linear);
            case "oklab" -> each(times(TO_CONES, each(rgb, CssColors::linear)), Math::cbrt);
            default -> throw new IllegalArgumentException(space);
        };
        double[] shares = {Double.NaN, Double.NaN};
        List<Shade> shades = new ArrayList<>();
        for (int i = 0; i < 2; i++) {
            for (String word : split(list.get(i + 1), " ")) {
                if (word.endsWith("%")) {
                    shares[i] = number(word, 1);
                } else {
                    shades.add(parse(word, dark));
                }
            }
        }
        double first = !Double.isNaN(shares[0]) ? shares[0] : Double.isNaN(shares[1]) ? 0.5 : 1 - shares[1];
        double second = Double.isNaN(shares[1]) ? 1 - first : shares[1];
        double one = first * shades.get(0).alpha;
        double other = second * shades.get(1).alpha;
        double[] from = there.apply(shades.get(0).rgb);
        double[] to = there.apply(shades.get(1).rgb);
        double[] mix = IntStream.range(0, 3)
                .mapToDouble(i -> (one * from[i] + other * to[i]) / Math.max(one + other, 1e-9))
                .toArray();
        return new Shade(
                space.equals("oklab")
                        ? fromLinear(FROM_CONES, each(mix, value -> power(value, 3)))
                        : rgbSpace(space.equals("srgb") ? space : "srgb-linear", mix),
                (one + other) / Math.max(1, first + second));
    }

    private static double[] lab(double[] lab) {
        double middle = (lab[0] + 16) / 116;
        double[] xyz = each(
                new double[] {middle + lab[1] / 500, middle, middle - lab[2] / 200},
                value -> value > 6 / 29.0 ? power(value, 3) : (116 * value - 16) * 27 / 24389);
        return fromLinear(FROM_XYZ_D50, new double[] {0.96430 * xyz[0], xyz[1], 0.82510 * xyz[2]});
    }

    private static double[] oklab(double[] lab) {
        return fromLinear(FROM_CONES, each(times(FROM_OKLAB, lab), value -> power(value, 3)));
    }

    private static double[] fromPolar(double[] lch) {
        Vec2 tint = Vec2.polar(lch[1], Math.toRadians(lch[2]));
        return new double[] {lch[0], tint.x(), tint.y()};
    }

    private static double[] hue(double degrees) {
        Color pure = Color.getHSBColor((float) (degrees / 360), 1, 1);
        return new double[] {pure.getRed() / 255.0, pure.getGreen() / 255.0, pure.getBlue() / 255.0};
    }

    /** Each of the wholes is what 100% stands for. */
    private static double[] numbers(List<String> words, double... wholes) {
        return IntStream.range(0, 3)
                .mapToDouble(i -> number(words.get(i), wholes[i]))
                .toArray();
    }

    /** An angle is in degrees. */
    private static double number(String word, double whole) {
        Matcher number = NUMBER.matcher(word.equals("none") ? "0" : word);
        if (!number.matches()) {
            throw new IllegalArgumentException(word);
        }
        return Double.parseDouble(number.group(1))
                * switch (number.group(2)) {
                    case "%" -> whole / 100;
                    case "grad" -> 0.9;
                    case "rad" -> Math.toDegrees(1);
                    case "turn" -> 360;
                    default -> 1;
                };
    }

    private static double[] fromLinear(double[] matrix, double[] light) {
        return each(times(matrix, light), CssColors::encoded);
    }

    private static double[] times(double[] matrix, double[] vector) {
        return IntStream.range(0, 3)
                .mapToDouble(row ->
                        matrix[3 * row] * vector[0] + matrix[3 * row + 1] * vector[1] + matrix[3 * row + 2] * vector[2])
                .toArray();
    }

    private static double[] each(double[] values, DoubleUnaryOperator change) {
        return Arrays.stream(values).map(change).toArray();
    }

    private static double linear(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : power((encoded + 0.055) / 1.055, 2.4);
    }

    private static double encoded(double linear) {
        return linear <= 0.0031308 ? 12.92 * linear : 1.055 * power(linear, 1 / 2.4) - 0.055;
    }

    private static double power(double value, double exponent) {
        return Math.copySign(StrictMath.pow(Math.abs(value), exponent), value);
    }
}
