package app.wobble.web.standin;

/** For jackson-core, whose own uses a constructor of {@code String} that TeaVM lacks. */
public final class DoubleToDecimal {
    private DoubleToDecimal() {}

    public static String toString(double number) {
        return Double.toString(number);
    }
}
