package app.wobble.ui.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import org.apache.commons.io.FileUtils;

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
        try {
            long size = Files.size(file);
            return size + "-"
                    + Long.toHexString(
                            size > MOST_BYTES
                                    ? 0
                                    : FileUtils.checksum(file.toFile(), new CRC32C())
                                            .getValue());
        } catch (IOException unreadable) {
            return NONE;
        }
    }
}
