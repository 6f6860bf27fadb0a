package app.wobble.io;

import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;

/** Files that stand for those that people have saved. They are never edited. */
final class FrozenFiles {
    static final Path VERSION_1 = Path.of("src/test/resources/app/wobble/io/version-1");

    static final Path VERSION_2 = VERSION_1.resolveSibling("version-2");
    static final Path DIRECTION = VERSION_1.resolveSibling("version-2-direction");
    static final Path COILS = VERSION_1.resolveSibling("version-2-coils");

    private static final JsonMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private FrozenFiles() {}

    static List<Path> all() throws IOException {
        return Stream.of(in(VERSION_1), in(VERSION_2), in(DIRECTION), in(COILS))
                .flatMap(List::stream)
                .toList();
    }

    static List<Path> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    static JsonNode tree(Path file) throws IOException {
        return LENIENT.readTree(Files.readAllBytes(file));
    }

    static String digestOf(Path folder) throws IOException {
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            for (Path file : in(folder)) {
                digest.update(Files.readAllBytes(file));
            }
            return HexFormat.of().formatHex(digest.digest());
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError(impossible);
        }
    }
}
