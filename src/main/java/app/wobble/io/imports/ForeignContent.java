package app.wobble.io.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import app.wobble.io.files.Refusal;
import app.wobble.io.files.Source;
import app.wobble.io.files.Text;
import app.wobble.io.models.Xspringies;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Fetches the bytes of a file to import, and tells its format by them, as endings are often wrong or missing. */
final class ForeignContent {
    enum Format {
        SVG,
        PICTURE,
        XSPRINGIES,
        XML,
        SCENE,
        UNKNOWN
    }

    /** Bytes, after unpacking. */
    private static final int LIMIT = 64 << 20;

    /** Room for a licence and a DOCTYPE before the first element. */
    private static final int HEAD = 1 << 16;

    /** It matches comments and quoted text too, so that a tag within them is passed over. */
    private static final Pattern TAG = Pattern.compile("(?s)<!--.*?(?:-->|\\z)|\"[^\"]*+\"|<(?:[\\w.-]++:)?(\\w++)");

    private ForeignContent() {}

    static byte[] read(Path file) throws IOException {
        Refusal.refuseFolder(file);
        checkSize(Files.size(file));
        try (InputStream in = Files.newInputStream(file)) {
            byte[] content = in.readNBytes(LIMIT + 1);
            if (startsWith(content, "1f8b")) {
                content = unpacked(content);
            }
            checkSize(content.length);
            return content;
        }
    }

    /** Whether the first bytes are those of a format other than Wobble's own. */
    static boolean looksForeign(Path file) {
        try (InputStream in = new BufferedInputStream(Files.newInputStream(file))) {
            byte[] head = in.readNBytes(HEAD);
            Format format = formatOf(head);
            return format != Format.SCENE && (format != Format.UNKNOWN || startsWith(head, "1f8b"));
        } catch (IOException unreadable) {
            // Loading it as a scene will say why.
            return false;
        }
    }

    static Format formatOf(byte[] content) throws IOException {
        if (startsWith(content, "8950|ffd8")
                || new String(content, 0, Math.min(content.length, 4), ISO_8859_1).equals("GIF8")) {
            return Format.PICTURE;
        }
        String head = new String(content, 0, Math.min(content.length, HEAD), Text.encodingOf(Source.of(content)))
                .replaceFirst("\\A[\\ufeff\\s]++", "");
        if (head.startsWith(Xspringies.SIGNATURE)) {
            return Format.XSPRINGIES;
        }
        if (head.startsWith("<")) {
            return firstTag(head).equals("svg") ? Format.SVG : Format.XML;
        }
        return head.startsWith("{") || head.startsWith("/") ? Format.SCENE : Format.UNKNOWN;
    }

    /** Why content of no known format is refused. */
    static Refusal refusalOf(byte[] content, String fileName) {
        if (content.length == 0) {
            return new Refusal("it is empty");
        }

        if (fileName.toLowerCase(Locale.ROOT).contains(".xsp")) {
            return new Refusal("it is not an xspringies model, which starts with " + Xspringies.SIGNATURE);
        }
        return new Refusal(
                "it is not an SVG drawing, a PNG, GIF or JPEG picture, an xspringies or sodaconstructor model,"
                        + " or a Wobble scene");
    }

    private static String firstTag(String xml) {
        Matcher found = TAG.matcher(xml);
        while (found.find()) {
            if (found.group(1) != null) {
                return found.group(1);
            }
        }
        return "";
    }

    private static byte[] unpacked(byte[] packed) throws IOException {
        try (InputStream in = new GZIPInputStream(Source.of(packed).open())) {
            return in.readNBytes(LIMIT + 1);
        } catch (ZipException | EOFException damaged) {
            throw new Refusal("it is packed with gzip, but damaged or cut short");
        }
    }

    private static boolean startsWith(byte[] content, String twoBytesInHex) {
        return content.length >= 2 && HexFormat.of().formatHex(content, 0, 2).matches(twoBytesInHex);
    }

    private static void checkSize(long bytes) throws Refusal {
        if (bytes > LIMIT) {
            throw new Refusal("it is past the limit of " + (LIMIT >> 20) + " MB for a file to import");
        }
    }
}
