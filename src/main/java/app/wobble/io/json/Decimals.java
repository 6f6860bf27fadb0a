package app.wobble.io.json;

/** Reads a number. It stands by itself because TeaVM misreads the smallest and the largest, which a browser does not. */
final class Decimals {
    private Decimals() {}

    static double parse(String text) {
        return Double.parseDouble(text);
    }
}
