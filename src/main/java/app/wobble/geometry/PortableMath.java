package app.wobble.geometry;

import app.wobble.Internal;

/**
 * Elementary functions in plain arithmetic, so that they give the same bits on every JVM and in a browser, where
 * {@code StrictMath} becomes the browser's own. Each is a Taylor series after a reduction of its argument, and is right
 * to a few units in the last place.
 */
@Internal
public final class PortableMath {
    /** Parts that sum to π/2. The first two have 26 bits, so their products with a count of quarter turns are exact. */
    private static final double QUARTER_HIGH = 0x1.921fb5p0;

    private static final double QUARTER_MIDDLE = 0x1.110b46p-26;
    private static final double QUARTER_LOW = 0x1.1a62633145c07p-54;

    /** Radians up to which those products are exact. Past this an angle is only as good as its own last bit. */
    private static final double LARGE_ANGLE = 1e8;

    /** Parts that sum to ln 2. */
    private static final double LN2_HIGH = 0x1.62e42feep-1;

    private static final double LN2_LOW = 0x1.a39ef35793c76p-33;

    /** The arc tangents of 0, 1/8, 2/8 and so on to 1. */
    private static final double[] ARC_TANGENTS = {
        0,
        0.12435499454676144,
        0.24497866312686414,
        0.35877067027057225,
        0.4636476090008061,
        0.5585993153435624,
        0.6435011087932844,
        0.7188299996216245,
        Math.PI / 4
    };

    /** 1/n!. */
    private static final double[] INVERSE_FACTORIALS = inverseFactorials(18);

    /** 1/3, 1/5, 1/7 and so on. */
    private static final double[] INVERSE_ODDS = {
        1.0 / 3, 1.0 / 5, 1.0 / 7, 1.0 / 9, 1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19, 1.0 / 21
    };

    private PortableMath() {}

    public static double sin(double angle) {
        return angle == 0 ? angle : sine(angle, 0);
    }

    public static double cos(double angle) {
        return sine(angle, 1);
    }

    /** As {@link Math#atan2}. */
    public static double atan2(double y, double x) {
        double up = Math.abs(y);
        double across = Math.abs(x);
        double angle;
        if (up == across) {
            angle = up == 0 ? 0 : Math.PI / 4;
        } else {
            angle = up < across ? arcTangent(up / across) : Math.PI / 2 - arcTangent(across / up);
        }
        angle = Double.doubleToRawLongBits(x) < 0 ? Math.PI - angle : angle;
        return Double.doubleToRawLongBits(y) < 0 ? -angle : angle;
    }

    public static double asin(double sine) {
        return atan2(sine, Math.sqrt((1 - sine) * (1 + sine)));
    }

    public static double acos(double cosine) {
        return atan2(Math.sqrt((1 - cosine) * (1 + cosine)), cosine);
    }

    public static double exp(double x) {
        double bounded = x < -1000 ? -1000 : x > 1000 ? 1000 : x;
        double doublings = Math.rint(bounded / (LN2_HIGH + LN2_LOW));
        double rest = (bounded - doublings * LN2_HIGH) - doublings * LN2_LOW;
        // In two halves, as the whole power of two may be out of range where the result is not.
        int half = (int) doublings / 2;
        return (1 + smallExpm1(rest)) * powerOfTwo(half) * powerOfTwo((int) doublings - half);
    }

    /** {@code exp(x) - 1}, with no loss of digits near 0. */
    public static double expm1(double x) {
        return Math.abs(x) < LN2_HIGH ? smallExpm1(x) : exp(x) - 1;
    }

    public static double log(double x) {
        if (!(x > 0 && x <= Double.MAX_VALUE)) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x > 0 ? x : Double.NaN;
        }
        int lift = x < Double.MIN_NORMAL ? 54 : 0;
        long bits = Double.doubleToRawLongBits(x * powerOfTwo(lift));
        double mantissa = Double.longBitsToDouble((bits & ((1L << 52) - 1)) | (1023L << 52));
        int halved = mantissa * mantissa > 2 ? 1 : 0;
        int exponent = (int) (bits >> 52) - 1023 - lift + halved;
        mantissa /= 1 + halved;
        double ratio = (mantissa - 1) / (mantissa + 1);
        return exponent * LN2_HIGH + (2 * oddSeries(ratio, ratio * ratio, 10) + exponent * LN2_LOW);
    }

    /** For a base of 0 or more. It loses as many digits as the result's logarithm has before its point. */
    public static double pow(double base, double exponent) {
        return exponent == 0 || base == 1 ? 1 : exp(exponent * log(base));
    }

    /** Of an angle and so many quarter turns. */
    private static double sine(double angle, int quarters) {
        double rest = angle;
        while (Math.abs(rest) > LARGE_ANGLE) {
            // By halves, so that the largest doubles do not overflow.
            rest = 2 * (rest / 2 - Math.PI * Math.rint(rest / Numbers.TAU));
        }
        double count = Math.rint(rest / (Math.PI / 2));
        rest = ((rest - count * QUARTER_HIGH) - count * QUARTER_MIDDLE) - count * QUARTER_LOW;
        int quadrant = (int) count + quarters;
        double square = rest * rest;
        double value = (quadrant & 1) == 0
                ? rest - rest * square * factorialSeries(-square, 3, 17, 2)
                : 1 - square * factorialSeries(-square, 2, 16, 2);
        return (quadrant & 2) == 0 ? value : -value;
    }

    /** Of a ratio from 0 to 1. */
    private static double arcTangent(double ratio) {
        int eighths = (int) (8 * ratio + 0.5);
        double near = eighths / 8.0;
        double rest = (ratio - near) / (1 + ratio * near);
        return ARC_TANGENTS[eighths] + oddSeries(rest, -rest * rest, 6);
    }

    private static double smallExpm1(double x) {
        return x + x * x * factorialSeries(x, 2, 17, 1);
    }

    /** {@code 1/first! + x/(first + stride)! + x²/(first + 2 stride)!} and so on to {@code last}, by Horner's rule. */
    private static double factorialSeries(double x, int first, int last, int stride) {
        double sum = 0;
        for (int n = last; n >= first; n -= stride) {
            sum = INVERSE_FACTORIALS[n] + x * sum;
        }
        return sum;
    }

    /** {@code x (1 + z/3 + z²/5 + …)}, with so many powers of z. */
    private static double oddSeries(double x, double z, int powers) {
        double sum = 0;
        for (int n = powers - 1; n >= 0; n--) {
            sum = INVERSE_ODDS[n] + z * sum;
        }
        return x + x * z * sum;
    }

    private static double powerOfTwo(int exponent) {
        return Double.longBitsToDouble((exponent + 1023L) << 52);
    }

    private static double[] inverseFactorials(int count) {
        double[] inverses = new double[count];
        double factorial = 1;
        for (int n = 0; n < count; n++) {
            inverses[n] = 1 / factorial;
            factorial *= n + 1;
        }
        return inverses;
    }
}
