package app.wobble.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import app.wobble.io.files.AtomicFile;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Collections;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AtomicFileTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeTheOldFile() throws IOException {
        file = Files.writeString(folder.resolve("scene.json"), "precious");
    }

    @Test
    void aFullDiskLeavesTheOldFileWholeAndNoLitter() {
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessage("Cannot write " + file + ": no space left on device.");

        assertThat(file).hasContent("precious");
        assertThat(folder.toFile().list()).containsExactly("scene.json");
    }

    @Test
    void aCrashInTheWriterLeavesNoLitterEither() {
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(folder.toFile().list()).containsExactly("scene.json");
    }

    @Test
    void aSceneThatWouldNotLoadAgainIsNotSaved() {
        Body crowd = Body.of(Collections.nCopies(4000, Particle.at(0, 0))).withAllPairs(AllPairs.SPRINGS);

        assertThatThrownBy(() -> SceneFiles.save(Scene.EMPTY.withMeta("{oops"), file))
                .hasMessageContaining("must be JSON");
        assertThatThrownBy(() -> SceneFiles.save(Scene.of(crowd), file)).hasMessageContaining("5,000,000 springs");
        assertThat(file).hasContent("precious");
    }

    @Test
    void aMissingFolderAndAFolderInTheWayAreNamed() {
        assertThatThrownBy(() -> SceneFiles.save(Scene.EMPTY, folder.resolve("gone/a.json")))
                .hasMessageEndingWith("the folder " + folder.resolve("gone") + " does not exist.");
        assertThatThrownBy(() -> SceneFiles.save(Scene.EMPTY, folder)).hasMessageEndingWith("a folder, not a file.");
    }

    @Test
    void aReadOnlyFileIsNotReplaced() {
        assumeFalse(file.toFile().setReadOnly() && Files.isWritable(file), "an administrator may write anything");

        assertThatThrownBy(() -> SceneFiles.save(Scene.EMPTY, file)).hasMessageContaining("read-only");
        assertThat(file).hasContent("precious");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void anOldFileKeepsItsPermissionsAndANewOneGetsTheUsualOnes() throws IOException {
        Path fresh = folder.resolve("fresh.json");
        SceneFiles.save(Scene.EMPTY, fresh);
        assertThat(Files.getPosixFilePermissions(fresh)).isEqualTo(Files.getPosixFilePermissions(file));

        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        SceneFiles.save(Scene.EMPTY, file);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @ParameterizedTest
    @ValueSource(strings = {"scene.json", "yet-to-be-made.json"})
    @DisabledOnOs(OS.WINDOWS)
    void savingThroughALinkWritesItsTarget(String target) throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link.json"), Path.of(target));

        SceneFiles.save(Scene.EMPTY, link);

        assertThat(link).isSymbolicLink();
        assertThat(SceneFiles.load(folder.resolve(target)).scene()).isEqualTo(Scene.EMPTY);
    }
}
