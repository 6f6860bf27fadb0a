package app.wobble.web.standin;

import org.teavm.jso.JSBody;

/** Reads a number as the browser does, which is to the nearest double. */
final class Decimals {
    private Decimals() {}

    static double parse(String text) {
        return number(text);
    }

    @JSBody(params = "text", script = "return Number(text);")
    private static native double number(String text);
}
