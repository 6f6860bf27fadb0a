package app.wobble;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The README and the pages under docs hold together. */
class ManualTest {
    private static final Path README = Path.of("README.md");

    /** The target of a link or a picture, unless it begins with a scheme. */
    private static final Pattern RELATIVE_LINK = Pattern.compile("(?:]\\(|src=\")(?![a-z]+:)([^)\"]+)");

    static Stream<Path> pagesAndReadme() throws IOException {
        return Stream.concat(pages().stream(), Stream.of(README));
    }

    @ParameterizedTest
    @MethodSource("pagesAndReadme")
    void everyLinkLeadsToAFileAndAHeadingThatExist(Path page) throws IOException {
        for (String link : RELATIVE_LINK
                .matcher(prose(page))
                .results()
                .map(found -> found.group(1))
                .toList()) {
            String[] parts = link.split("#", 2);
            Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
            assertThat(target).as(link).exists();
            if (parts.length == 2) {
                assertThat(anchors(target)).as(link).contains(parts[1]);
            }
        }
    }

    @Test
    void theReadmesTableListsEveryPage() throws IOException {
        String readme = prose(README);

        assertThat(pages())
                .isNotEmpty()
                .allSatisfy(page -> assertThat(readme).contains("](docs/" + page.getFileName() + ") |"));
    }

    @Test
    void thePageOfExamplesNamesEveryShippedScene() throws IOException {
        String page = prose(Path.of("docs/examples.md"));

        assertThat(ShippedScenesTest.scenes())
                .allSatisfy(scene -> assertThat(page).contains("`" + scene.getFileName() + "`"));
    }

    private static List<Path> pages() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("docs"))) {
            return files.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    /** Without its blocks of code. */
    private static String prose(Path page) throws IOException {
        return Files.readString(page).replaceAll("(?s)```.*?```", "");
    }

    /** As GitHub makes them from the headings. */
    private static List<String> anchors(Path page) throws IOException {
        return prose(page)
                .lines()
                .filter(line -> line.startsWith("#"))
                .map(line -> line.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\p{L}\\d _-]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }
}
