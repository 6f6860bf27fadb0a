package app.wobble.io.files;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.HexFormat;

/** The bytes of a text file, and the encoding to read them in. */
public record EncodedText(Source source, Charset charset) {
    private static final Charset WINDOWS_WESTERN = Charset.forName("windows-1252");
    private static final char BYTE_ORDER_MARK = 0xfeff;

    /** Tells the encoding by a byte-order mark, or by the zero bytes around the first character, which is ASCII. */
    public static EncodedText of(Source source) throws IOException {
        String head;
        try (InputStream bytes = source.open()) {
            head = HexFormat.of().formatHex(bytes.readNBytes(4));
        }
        if (head.matches("89504e47|ffd8ff..|504b0304|1f8b08..")) {
            throw new Refusal("it is not a Wobble scene, but a picture or an archive");
        }
        Charset charset = UTF_8;
        if (head.matches("0000.*")) {
            charset = Charset.forName("UTF-32BE");
        } else if (head.matches("(fffe|..00)0000")) {
            charset = Charset.forName("UTF-32LE");
        } else if (head.matches("(feff|00).*")) {
            charset = UTF_16BE;
        } else if (head.matches("(fffe|..00).*")) {
            charset = UTF_16LE;
        }
        return new EncodedText(source, charset);
    }

    /** The same bytes in the code page that old Windows programs mostly save in. */
    public EncodedText asWindowsText() {
        return new EncodedText(source, WINDOWS_WESTERN);
    }

    /** All of the text. What is not Unicode is taken for Windows-1252, which covers Latin-1. */
    public String decoded() throws IOException {
        // Streamed: decoding at one go would hold five bytes for each character.
        try (Reader text = open()) {
            StringWriter all = new StringWriter();
            text.transferTo(all);
            return all.toString();
        } catch (CharacterCodingException undecodable) {
            if (!charset.equals(UTF_8)) {
                throw undecodable;
            }
            return asWindowsText().decoded();
        }
    }

    /** The text after any byte-order mark. Reading it throws if the bytes are not of this encoding. */
    public Reader open() throws IOException {
        // A decoder of its own reports bad bytes, where a Charset would replace them.
        Reader reader = new BufferedReader(new InputStreamReader(source.open(), charset.newDecoder()));
        try {
            reader.mark(1);
            if (reader.read() != BYTE_ORDER_MARK) {
                reader.reset();
            }
            return reader;
        } catch (IOException fault) {
            reader.close();
            throw fault;
        }
    }
}
