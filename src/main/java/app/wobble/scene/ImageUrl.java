package app.wobble.scene;

import java.nio.ByteBuffer;
import java.util.Base64;
import org.jspecify.annotations.Nullable;

/** What a scene must know of a body's image without decoding it. */
final class ImageUrl {
    private static final String PREFIX = "data:image/png";

    private ImageUrl() {}

    static void check(@Nullable String url) {
        if (url != null && !url.regionMatches(true, 0, PREFIX, 0, PREFIX.length())) {
            throw new InvalidSceneException("image", "must be a URL that starts with " + PREFIX);
        }
    }

    /** From the header of its PNG; 0 if it has none. */
    static double pixelCount(@Nullable String url) {
        if (url == null) {
            return 0;
        }
        StringBuilder digits = new StringBuilder();
        url.chars()
                .skip(url.indexOf(',') + 1L)
                .filter(c -> c < 128 && (Character.isLetterOrDigit(c) || c == '+' || c == '/'))
                .limit(32)
                .forEach(digits::appendCodePoint);
        if (digits.length() < 32) {
            return 0;
        }
        ByteBuffer header = ByteBuffer.wrap(Base64.getDecoder().decode(digits.toString()));
        return (double) Integer.toUnsignedLong(header.getInt(16)) * Integer.toUnsignedLong(header.getInt(20));
    }
}
