package app.wobble.ui.files;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.ui.FakeDialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FileNamesTest {
    private final FakeDialogs dialogs = new FakeDialogs();

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"a, a.json", "a.json, a.json", "a.json.json, a.json", "A.JSON.json, A.JSON", "take 1.5, take 1.5.json"})
    void aNameGetsItsEndingOnce(String typed, String meant) {
        assertThat(FileNames.agreed(folder.resolve(typed), ".json", dialogs)).contains(folder.resolve(meant));
    }

    @Test
    void aFileThatWasPickedKeepsItsDoubledEnding() throws IOException {
        Path picked = Files.createFile(folder.resolve("a.json.json"));

        assertThat(FileNames.agreed(picked, ".json", dialogs)).contains(picked);
    }

    @Test
    void aFileThatTheChooserDidNotAskAboutIsReplacedOnlyWithLeave() throws IOException {
        Path old = Files.createFile(folder.resolve("a.json"));

        assertThat(FileNames.agreed(folder.resolve("a.json.json"), ".json", dialogs))
                .isEmpty();
        dialogs.replace = true;
        assertThat(FileNames.agreed(folder.resolve("a.json.json"), ".json", dialogs))
                .contains(old);
    }
}
