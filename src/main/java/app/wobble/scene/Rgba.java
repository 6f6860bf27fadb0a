package app.wobble.scene;

import app.wobble.Internal;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A colour.
 *
 * @param argb packed as 0xAARRGGBB, and not premultiplied
 */
public record Rgba(int argb) {
    private static final Pattern HEX = Pattern.compile("#([0-9a-fA-F]{6}|[0-9a-fA-F]{8})");

    @Internal
    public Rgba {}

    /** The colour packed as 0xAARRGGBB. */
    public static Rgba of(int argb) {
        return new Rgba(argb);
    }

    /** Reads {@code #rrggbb} or {@code #rrggbbaa}. */
    public static Rgba parse(String hex) {
        if (!HEX.matcher(hex).matches()) {
            throw new InvalidSceneException("", "must be a colour written as #rrggbb or #rrggbbaa");
        }
        int alpha = hex.length() == 9 ? Integer.parseInt(hex.substring(7), 16) : 0xff;
        return new Rgba((alpha << 24) | Integer.parseInt(hex.substring(1, 7), 16));
    }

    /** As {@link #parse} reads it, without the alpha when opaque. */
    public String hex() {
        String rgb = String.format(Locale.ROOT, "#%06x", argb & 0xffffff);
        return argb >>> 24 == 0xff ? rgb : rgb + String.format(Locale.ROOT, "%02x", argb >>> 24);
    }
}
