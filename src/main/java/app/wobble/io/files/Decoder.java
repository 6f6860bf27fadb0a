package app.wobble.io.files;

import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;

/** Turns bytes into text. It stands by itself because a browser has a decoder of its own. */
final class Decoder {
    private Decoder() {}

    /** Reading throws if the bytes are not of the encoding, where a plain reader would replace them. */
    static Reader open(InputStream bytes, String encoding) {
        return new InputStreamReader(bytes, Charset.forName(encoding).newDecoder());
    }
}
