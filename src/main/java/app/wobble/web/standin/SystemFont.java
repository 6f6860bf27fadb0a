package app.wobble.web.standin;

import org.teavm.jso.JSBody;

/** Measures text with the browser's own type. */
public final class SystemFont {
    private SystemFont() {}

    /** In ems. */
    public static double width(String line) {
        return measure(line) / 100;
    }

    @JSBody(
            params = "line",
            script =
                    "var context = new OffscreenCanvas(1, 1).getContext('2d'); context.font = '100px sans-serif'; return context.measureText(line).width;")
    private static native double measure(String line);
}
