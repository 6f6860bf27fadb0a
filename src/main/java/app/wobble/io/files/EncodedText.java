package app.wobble.io.files;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.nio.charset.CharacterCodingException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The bytes of a text file, and the encoding to read them in. */
public record EncodedText(Source source, String encoding) {
    public static final String UTF_8 = "UTF-8";

    private static final char BYTE_ORDER_MARK = 0xfeff;

    /** Tells the encoding by a byte-order mark, or by the zero bytes around the first character, which is ASCII. */
    public static EncodedText of(Source source) throws IOException {
        String head;
        try (InputStream bytes = source.open()) {
            head = hex(bytes.readNBytes(4));
        }
        if (head.matches("89504e47|ffd8ff..|504b0304|1f8b08..")) {
            throw new Refusal("it is not a Wobble scene, but a picture or an archive");
        }
        String charset = UTF_8;
        if (head.matches("0000.*")) {
            charset = "UTF-32BE";
        } else if (head.matches("(fffe|..00)0000")) {
            charset = "UTF-32LE";
        } else if (head.matches("(feff|00).*")) {
            charset = "UTF-16BE";
        } else if (head.matches("(fffe|..00).*")) {
            charset = "UTF-16LE";
        }
        return new EncodedText(source, charset);
    }

    /** The same bytes in the code page that old Windows programs mostly save in. */
    public EncodedText asWindowsText() {
        return new EncodedText(source, "windows-1252");
    }

    /** All of the text. What is not Unicode is taken for Windows-1252, which covers Latin-1. */
    public String decoded() throws IOException {
        // Streamed: decoding at one go would hold five bytes for each character.
        try (Reader text = open()) {
            StringWriter all = new StringWriter();
            text.transferTo(all);
            return all.toString();
        } catch (CharacterCodingException undecodable) {
            if (!encoding.equals(UTF_8)) {
                throw undecodable;
            }
            return asWindowsText().decoded();
        }
    }

    /** The text after any byte-order mark. Reading it throws if the bytes are not of this encoding. */
    public Reader open() throws IOException {
        Reader reader = new BufferedReader(Decoder.open(source.open(), encoding));
        try {
            reader.mark(1);
            int first = reader.read();
            if (first >= 0 && first != BYTE_ORDER_MARK) {
                reader.reset();
            }
            return reader;
        } catch (IOException fault) {
            reader.close();
            throw fault;
        }
    }

    private static String hex(byte[] bytes) {
        return IntStream.range(0, bytes.length)
                .mapToObj(i -> String.format("%02x", bytes[i] & 0xff))
                .collect(Collectors.joining());
    }
}
