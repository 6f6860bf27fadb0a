package app.wobble.io.files;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PlatformTest {
    private static final Path HOME = Path.of("home");

    @Test
    void eachSystemKeepsItsDataWhereItAlwaysHas() {
        assertThat(OperatingSystem.WINDOWS.dataFolder(HOME, Map.of("APPDATA", "roaming")))
                .isEqualTo(Path.of("roaming", "Wobble", "data"));
        assertThat(OperatingSystem.MAC.dataFolder(HOME, Map.of()))
                .isEqualTo(Path.of("home/Library/Application Support/Wobble"));
        assertThat(OperatingSystem.OTHER.dataFolder(HOME, Map.of())).isEqualTo(Path.of("home/.local/share/wobble"));
        assertThat(OperatingSystem.OTHER.dataFolder(HOME, Map.of("XDG_DATA_HOME", "/data")))
                .isEqualTo(Path.of("/data/wobble"));
    }

    @Test
    void aFileThatIsHeldForAMomentIsMovedOnceItIsFree() throws IOException {
        int[] tries = {0};
        AtomicFile.patiently(() -> {
            if (++tries[0] < 4) {
                throw new FileSystemException("a", "b", "being used by another process");
            }
        });
        assertThat(tries).containsExactly(4);
        assertThatThrownBy(() -> AtomicFile.patiently(() -> {
                    throw new AccessDeniedException("held for good");
                }))
                .hasMessage("held for good");
    }
}
