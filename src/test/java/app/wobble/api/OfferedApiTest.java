package app.wobble.api;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Holds the API to the list of what has been promised. The list may gain lines, and must never lose or change one. */
class OfferedApiTest {
    private static final Path PROMISED = Path.of("src/test/resources/app/wobble/api/offered.txt");

    private final List<String> offered = OfferedApi.signatures();

    @Test
    void whatWasPromisedIsStillOffered() throws IOException {
        assertThat(without(Files.readAllLines(PROMISED), offered))
                .as("Programs rely on these. Bring them back")
                .isEmpty();
    }

    @Test
    void nothingIsOfferedByAccident() throws IOException {
        assertThat(without(offered, Files.readAllLines(PROMISED)))
                .as("Mark these @Internal, or promise them for good in %s", PROMISED)
                .isEmpty();
    }

    @Test
    void aSignatureNamesOnlyOfferedTypesAndThoseOfJava() {
        Pattern qualifiedName = Pattern.compile("\\w+(\\.[\\w$]+)+");
        assertThat(offered.stream()
                        .flatMap(line -> qualifiedName.matcher(line).results())
                        .map(MatchResult::group)
                        .filter(name -> !name.startsWith("java.")))
                .hasSameElementsAs(OfferedApi.TYPES.stream().map(Class::getName).toList());
    }

    @Test
    void aRecordCanGainAFieldBecauseItsConstructorIsNotOffered() {
        assertThat(OfferedApi.TYPES)
                .filteredOn(type -> type.isRecord() && type != Vec2.class)
                .flatMap(type -> List.of(type.getConstructors()))
                .isNotEmpty()
                .allMatch(constructor -> constructor.isAnnotationPresent(Internal.class));
    }

    private static String without(List<String> lines, List<String> others) {
        return String.join(
                "\n", lines.stream().filter(line -> !others.contains(line)).toList());
    }
}
