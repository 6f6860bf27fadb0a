package app.wobble.editor.controls;

import app.wobble.geometry.Numbers;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/**
 * How a number maps to a slider and to text. A typed number may lie beyond the slider's ends, from {@code least} to
 * {@code most}.
 *
 * @param unset the word for "no value", which is NaN and lies at the slider's right end; or empty if there is none
 */
public record Scale(String unit, double low, double high, Curve curve, double least, double most, String unset) {
    /** The share of the slider that stands for "no value". */
    private static final double UNSET_ZONE = 0.04;

    private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+[.,]?\\d*|[.,]\\d+)([eE][-+]?\\d{1,3})?");

    public enum Curve {
        LINEAR,
        /** Fine near the low end, which may be 0. */
        SQUARE,
        LOGARITHMIC,
        WHOLE
    }

    public static Scale linear(String unit, double low, double high) {
        return new Scale(unit, low, high, Curve.LINEAR, low, high, "");
    }

    /** From 0. Any larger number may be typed. */
    public static Scale square(String unit, double high) {
        return new Scale(unit, 0, high, Curve.SQUARE, 0, Double.MAX_VALUE, "");
    }

    /** From minus a value to that value. Any number may be typed. */
    public static Scale bothWays(String unit, double high) {
        return linear(unit, -high, high).accepting(-Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /** Any number above 0 may be typed. */
    public static Scale logarithmic(String unit, double low, double high) {
        return new Scale(unit, low, high, Curve.LOGARITHMIC, Double.MIN_VALUE, Double.MAX_VALUE, "");
    }

    /** Any number, for a field with no slider. */
    public static Scale any(String unit) {
        return linear(unit, -Double.MAX_VALUE, Double.MAX_VALUE);
    }

    /** Any number above 0, for a field with no slider. */
    public static Scale positive(String unit) {
        return linear(unit, Double.MIN_VALUE, Double.MAX_VALUE);
    }

    /** Any number from 0, for a field with no slider. */
    public static Scale notNegative(String unit) {
        return linear(unit, 0, Double.MAX_VALUE);
    }

    public static Scale whole(int low, int high, int most) {
        return new Scale("", low, high, Curve.WHOLE, low, most, "");
    }

    public Scale accepting(double least, double most) {
        return new Scale(unit, low, high, curve, least, most, unset);
    }

    public Scale orUnset(String word) {
        return new Scale(unit, low, high, curve, least, most, word);
    }

    /** The value at a place on the slider, from 0 to 1, rounded to what a person would type. */
    public double valueAt(double place) {
        double share = place / span();
        if (share > 1 && place > 1 - UNSET_ZONE / 2) {
            return Double.NaN;
        }
        share = Math.min(share, 1);
        return switch (curve) {
            case LINEAR -> Numbers.rounded(Math.rint(100 * (low + share * (high - low))) / 100, 3);
            case SQUARE -> Numbers.rounded(Math.rint(1000 * high * share * share) / 1000, 3);
            case LOGARITHMIC -> Numbers.rounded(low * Math.pow(high / low, share), 3);
            case WHOLE -> Math.rint(low + share * (high - low));
        };
    }

    /** How far an arrow key moves the slider. */
    public double step() {
        return curve == Curve.WHOLE ? 1 / (high - low) : 0.025;
    }

    public double placeOf(double value) {
        double share = switch (curve) {
            case LINEAR, WHOLE -> (value - low) / (high - low);
            case SQUARE -> Math.sqrt(value / high);
            case LOGARITHMIC -> Math.log(value / low) / Math.log(high / low);
        };
        return Double.isNaN(value) ? 1 : span() * Numbers.clamp(share, 0, 1);
    }

    public String format(double value) {
        return format(value, 4);
    }

    public String format(double value, int significantDigits) {
        if (!Double.isFinite(value)) {
            return unset;
        }
        BigDecimal digits = new BigDecimal(value)
                .round(new MathContext(curve == Curve.WHOLE ? 10 : significantDigits))
                .stripTrailingZeros();
        boolean plain = curve == Curve.WHOLE || value == 0 || (Math.abs(value) >= 1e-3 && Math.abs(value) < 1e7);
        return plain
                ? digits.toPlainString()
                : digits.toString().replace("E+", "e").replace('E', 'e');
    }

    /** Reads what was typed, with a decimal point or comma. It is empty if that is no number in range. */
    public OptionalDouble parse(String typed) {
        String text = typed.strip().replace('−', '-');
        if (!unset.isEmpty() && (text.isEmpty() || text.equalsIgnoreCase(unset))) {
            return OptionalDouble.of(Double.NaN);
        }
        double value = NUMBER.matcher(text).matches() ? Double.parseDouble(text.replace(',', '.')) : Double.NaN;
        return value >= least && value <= most && (curve != Curve.WHOLE || value == Math.rint(value))
                ? OptionalDouble.of(value)
                : OptionalDouble.empty();
    }

    /** The same, but refuses what it cannot read. */
    public double require(String typed) {
        return parse(typed).orElseThrow(() -> new IllegalArgumentException("it must be " + expectation()));
    }

    /** What may be typed, for an error message. */
    public String expectation() {
        String range = least == -Double.MAX_VALUE
                ? ""
                : most < Double.MAX_VALUE
                        ? " from " + format(least) + " to " + format(most)
                        : least == Double.MIN_VALUE ? " above 0" : " of " + format(least) + " or more";
        return (curve == Curve.WHOLE ? "a whole number" : "a number")
                + range
                + (unset.isEmpty() ? "" : ", or “" + unset + "”");
    }

    private double span() {
        return unset.isEmpty() ? 1 : 1 - UNSET_ZONE;
    }
}
