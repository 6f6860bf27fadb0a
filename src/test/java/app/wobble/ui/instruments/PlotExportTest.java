package app.wobble.ui.instruments;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeUser;
import app.wobble.editor.instruments.Plot;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.ui.FakeDialogs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlotExportTest {
    private final FakeUser user =
            new FakeUser().openRoomWith(Body.of(List.of(Particle.at(6, 5))).withName("=1+1"));

    private final FakeDialogs dialogs = new FakeDialogs();

    @TempDir
    Path folder;

    @Test
    void theTableHasARowForEachFrameAndNoHeadingThatASpreadsheetWouldRun() throws IOException {
        user.click(6, 5).play(30);

        export(folder.resolve("plot.csv"));

        assertThat(dialogs.suggestions).containsExactly(Path.of("test plot.csv"));

        List<String> lines = Files.readAllLines(folder.resolve("plot.csv"));
        assertThat(lines).hasSize(32);
        assertThat(lines.get(0))
                .startsWith(
                        "\ufefftime (s),kinetic energy (J),gravitational energy (J),elastic energy (J),total energy (J),"
                                + "'=1+1: x (m),'=1+1: y (m),'=1+1: vx (m/s),'=1+1: vy (m/s),'=1+1: speed (m/s)");
        assertThat(lines.get(31)).startsWith("0.5,");
    }

    @Test
    void theEndingIsAddedAndAFileOfThatNameIsKeptIfTheUserSaysSo() throws IOException {
        Files.writeString(folder.resolve("old.csv"), "kept");

        export(folder.resolve("new"));
        export(folder.resolve("old"));

        assertThat(folder.resolve("new.csv")).exists();
        assertThat(folder.resolve("old.csv")).hasContent("kept");
    }

    @Test
    void anExportThatFailsSaysWhy() {
        export(folder.resolve("gone/plot.csv"));

        assertThat(user.notices).singleElement().asString().contains("Cannot write", "does not exist");
    }

    @Test
    void cancellingTheChooserDoesNothing() {
        export(null);

        assertThat(user.notices).isEmpty();
    }

    private void export(Path chosen) {
        dialogs.chosen = chosen;
        new PlotExport(user.editor, new Plot(user.editor), dialogs, Runnable::run, Runnable::run).run();
    }
}
