package app.wobble.web.standin;

/** As {@link DoubleToDecimal}. */
public final class FloatToDecimal {
    private FloatToDecimal() {}

    public static String toString(float number) {
        return Float.toString(number);
    }
}
