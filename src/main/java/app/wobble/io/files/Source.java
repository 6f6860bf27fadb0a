package app.wobble.io.files;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Bytes that can be read more than once, so that a large file need not be held in memory. */
public interface Source {
    int BYTE_LIMIT = 256 << 20;

    InputStream open() throws IOException;

    static Source of(Path file) throws IOException {
        Refusal.refuseFolder(file);
        if (Files.isRegularFile(file)) {
            checkSize(Files.size(file));
            return () -> Files.newInputStream(file);
        }
        // A pipe gives its bytes only once.
        try (InputStream pipe = Files.newInputStream(file)) {
            return of(pipe.readNBytes(BYTE_LIMIT + 1));
        }
    }

    static Source of(byte[] content) throws Refusal {
        checkSize(content.length);
        return () -> new ByteArrayInputStream(content);
    }

    private static void checkSize(long bytes) throws Refusal {
        if (bytes > BYTE_LIMIT) {
            throw new Refusal("it is past the limit of " + (BYTE_LIMIT >> 20) + " MB for a scene file");
        }
    }
}
