package app.wobble.api;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFiles;
import app.wobble.physics.World;
import app.wobble.scene.Scene;
import com.fasterxml.jackson.core.JsonFactory;
import com.tngtech.archunit.core.domain.AccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.locationtech.jts.geom.Geometry;

/** The examples of docs/library.md as one program, in a Java of its own that has no JavaFX on its class path. */
class LibraryPageTest {
    private static final Path PAGE = Path.of("docs/library.md");

    /** Follows the examples, to tell what their variables came to hold. */
    private static final String REPORT = """
            System.out.println("coordinates " + xy.length);
            System.out.println("firstHeight " + first.y());
            System.out.println("pointsPerCorner " + (double) outline.size() / hull.length);
            System.out.println("outlineBottom " + outline.stream().mapToDouble(Vec2::y).min().orElseThrow());
            System.out.println("grabMiss " + lifted.distanceTo(new Vec2(2, 4)));
            System.out.println("updateJump " + world.frame().bodies().get(0).position(hull[0]).distanceTo(lifted));
            System.out.println("outlineDrawn " + (points[20] != 0 ? 1 : 0));
            System.out.println("restoredFrame " + game.frameNumber());
            System.out.println("bodiesLoaded " + again.frame().bodies().size());
            """;

    @TempDir
    static Path folder;

    private static String classPath;

    @BeforeAll
    static void compile() throws IOException, URISyntaxException {
        List<String> places = new ArrayList<>(List.of(folder.toString()));
        for (Class<?> type : List.of(World.class, JsonFactory.class, Geometry.class, Nullable.class)) {
            places.add(Path.of(type.getProtectionDomain()
                            .getCodeSource()
                            .getLocation()
                            .toURI())
                    .toString());
        }
        classPath = String.join(File.pathSeparator, places);
        List<String> blocks = Pattern.compile("(?s)```java\n(.*?)```")
                .matcher(Files.readString(PAGE))
                .results()
                .map(block -> block.group(1))
                .toList();
        Path source = Files.writeString(
                folder.resolve("Example.java"),
                blocks.get(0) + "class Example { public static void main(String[] args) throws Exception {\n"
                        + String.join("", blocks.subList(1, blocks.size())) + REPORT + "}}");
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "-proc:none", "-encoding", "UTF-8", "-cp", classPath, source.toString()))
                .isZero();
    }

    @Test
    void theExamplesDoWhatThePageSays() throws IOException, InterruptedException {
        Path output = folder.resolve("output.txt");
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-cp", classPath, "Example")
                .directory(folder.toFile())
                .redirectOutput(output.toFile())
                .redirectError(folder.resolve("errors.txt").toFile())
                .start();
        assertThat(java.waitFor())
                .as(Files.readString(folder.resolve("errors.txt")))
                .isZero();

        Map<String, Double> told = Files.readAllLines(output).stream()
                .map(line -> line.split(" ", -1))
                .collect(Collectors.toMap(words -> words[0], words -> Double.valueOf(words[1])));
        assertThat(told).containsEntry("coordinates", 80.0).containsEntry("bodiesLoaded", 3.0);
        assertThat(told).containsEntry("outlineDrawn", 1.0).containsEntry("restoredFrame", 0.0);
        assertThat(told.get("firstHeight")).isBetween(0.0, 1.6);
        assertThat(told.get("pointsPerCorner")).isGreaterThan(3);
        assertThat(told.get("outlineBottom")).isBetween(-0.005, 0.005);
        assertThat(told.get("grabMiss")).isLessThan(0.3);
        assertThat(told.get("updateJump")).isLessThan(0.1);
        Scene saved = SceneFiles.load(folder.resolve("blob.json")).scene();
        assertThat(saved.bodies().get(0).material().stiffness()).isEqualTo(30);
        assertThat(saved.obstacles().get(0).shape().pivot()).isEqualTo(new Vec2(3, 1));
    }

    @Test
    void theExamplesUseOnlyWhatIsOffered() {
        List<String> offered = OfferedApi.TYPES.stream().map(Class::getName).toList();
        assertThat(new ClassFileImporter().importPath(folder).get("Example").getAccessesFromSelf())
                .<AccessTarget>map(JavaAccess::getTarget)
                .filteredOn(target -> target.getFullName().startsWith("app.wobble."))
                .isNotEmpty()
                .allMatch(target -> offered.contains(target.getOwner().getName()))
                .noneMatch(target -> target.resolveMember().orElseThrow().isAnnotatedWith(Internal.class));
    }

    @Test
    void thePageNamesTheVersionThatIsInstalled() throws IOException {
        String coordinates = Files.readString(PAGE).replaceAll("(?s).*<dependency>|</dependency>.*|\\s", "");
        assertThat(Files.readString(Path.of("pom.xml")).replaceAll("\\s", "")).contains(coordinates);
    }
}
