package app.wobble.web.standin;

import app.wobble.io.files.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringReader;
import java.nio.charset.CharacterCodingException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.typedarrays.Uint8Array;

/** Turns bytes into text with the browser's decoder, which knows no UTF-32. */
final class Decoder {
    private Decoder() {}

    static Reader open(InputStream bytes, String encoding) throws IOException {
        byte[] all = bytes.readAllBytes();
        Uint8Array copy = new Uint8Array(all.length);
        for (int i = 0; i < all.length; i++) {
            copy.set(i, all[i]);
        }
        String text = decode(copy, encoding);
        // A browser takes the five bytes that Windows-1252 lacks for control characters.
        if (text == null || (encoding.equals(Text.WINDOWS) && text.chars().anyMatch(c -> c >= 0x80 && c < 0xa0))) {
            throw new CharacterCodingException();
        }
        return new StringReader(text);
    }

    @JSBody(
            params = {"bytes", "encoding"},
            script =
                    "try { return new TextDecoder(encoding, {fatal: true}).decode(bytes); } catch (damaged) { return null; }")
    private static native @Nullable String decode(Uint8Array bytes, String encoding);
}
