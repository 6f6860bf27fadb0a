package app.wobble.ui.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** Tells whether a file has changed, by its content: a sync tool may touch the date alone, or keep it. */
final class Fingerprint {
    /** That of a file which is not there, or cannot be read. */
    static final String NONE = "";

    /** No scene file is longer. */
    private static final long MOST_BYTES = 256L << 20;

    private Fingerprint() {}

    static String of(Path file) {
        if (!Files.isRegularFile(file)) {
            return NONE;
        }
        try (InputStream in = Files.newInputStream(file)) {
            long size = Files.size(file);
            CRC32C sum = new CRC32C();
            byte[] chunk = new byte[1 << 16];
            for (int count = in.read(chunk); count > 0 && size <= MOST_BYTES; count = in.read(chunk)) {
                sum.update(chunk, 0, count);
            }
            return size + "-" + Long.toHexString(sum.getValue());
        } catch (IOException unreadable) {
            return NONE;
        }
    }
}
