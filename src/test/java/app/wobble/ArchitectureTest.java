package app.wobble;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The order of the packages, and where each library may be used. */
class ArchitectureTest {
    private static final List<List<String>> ROWS = List.of(
            List.of("geometry", "threads"),
            List.of("scene"),
            List.of("generate", "physics", "render"),
            List.of("io", "playback", "instruments"),
            List.of("export", "editor", "game"),
            List.of("ui", "web"),
            List.of("cli"));

    private static final JavaClasses MAIN = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("app.wobble");

    @Test
    void aPackageUsesOnlyThoseInTheRowsAboveIt() {
        for (int row = 0; row < ROWS.size(); row++) {
            List<String> notAbove = ROWS.subList(row, ROWS.size()).stream()
                    .flatMap(List::stream)
                    .toList();
            for (String name : ROWS.get(row)) {
                noClasses()
                        .that()
                        .resideInAPackage(tree(name))
                        .should()
                        .dependOnClassesThat()
                        .resideInAnyPackage(notAbove.stream()
                                .filter(other -> !other.equals(name))
                                .map(ArchitectureTest::tree)
                                .toArray(String[]::new))
                        .check(MAIN);
            }
        }
    }

    @Test
    void everyClassIsInAListedPackageThatIsCheckedForNullness() {
        noClasses()
                .that()
                .resideOutsideOfPackage("app.wobble")
                .should()
                .resideOutsideOfPackages(ROWS.stream()
                        .flatMap(List::stream)
                        .map(ArchitectureTest::tree)
                        .toArray(String[]::new))
                .check(MAIN);
        assertThat(MAIN).allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }

    @Test
    void theManualNamesEachPackageInItsRow() throws IOException {
        List<String> lines = Files.readAllLines(Path.of("docs/architecture.md"));
        for (int row = 0; row < ROWS.size(); row++) {
            for (String name : ROWS.get(row)) {
                String start = "| " + (row + 1) + " | `" + name + "` |";
                String line = lines.stream()
                        .filter(each -> each.startsWith(start))
                        .findFirst()
                        .orElse("");
                assertThat(line).as("The row of %s", name).isNotEmpty();
                assertThat(Pattern.compile("`([a-z]+)`")
                                .matcher(line.substring(start.length()))
                                .results()
                                .map(found -> found.group(1)))
                        .containsExactlyInAnyOrderElementsOf(
                                MAIN.getPackage("app.wobble." + name).getSubpackages().stream()
                                        .map(JavaPackage::getRelativeName)
                                        .toList());
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "javafx.., ui, ui",
        "com.fasterxml.., io, export",
        "picocli.., cli, cli",
        "org.teavm.., web, web",
        "org.locationtech.., geometry, geometry"
    })
    void aLibraryStaysInItsPackages(String library, String home, String secondHome) {
        noClasses()
                .that()
                .resideOutsideOfPackages(tree(home), tree(secondHome))
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(MAIN);
    }

    @Test
    void theEngineCallsNothingThatDiffersInABrowser() {
        Pattern differing = Pattern.compile(
                "java\\.lang\\.(Strict)?Math\\.(a?(sin|cos|tan)[2h]?|exp(m1)?|log(10|1p)?|pow|cbrt|hypot|fma)\\(.*"
                        + "|java\\.util\\.(stream\\.DoubleStream\\.(sum|average)|stream\\.Stream\\.(min|max)|Collections\\.(min|max)|BitSet\\.stream)\\(.*");
        assertThat(MAIN.stream()
                        .filter(type -> type.getPackageName()
                                .matches("app\\.wobble\\.(physics.*|game|geometry|geometry\\.spatial)"))
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .filter(access -> differing
                                .matcher(access.getTarget().getFullName())
                                .matches())
                        .map(JavaAccess::getDescription))
                .as("Use PortableMath or PortableStreams")
                .isEmpty();
    }

    private static String tree(String name) {
        return "app.wobble." + name + "..";
    }
}
