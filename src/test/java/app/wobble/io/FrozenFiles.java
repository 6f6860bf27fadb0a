package app.wobble.io;

import app.wobble.io.files.EncodedText;
import app.wobble.io.files.Source;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Files that stand for those that people have saved. They are never edited. */
final class FrozenFiles {
    static final Path VERSION_1 = Path.of("src/test/resources/app/wobble/io/version-1");

    private static final JsonMapper LENIENT = JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .build();

    private FrozenFiles() {}

    static List<Path> all() throws IOException {
        return in(VERSION_1);
    }

    static List<Path> in(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.sorted().toList();
        }
    }

    static JsonNode tree(Path file) throws IOException {
        return LENIENT.readTree(EncodedText.of(Source.of(file)).decoded());
    }
}
