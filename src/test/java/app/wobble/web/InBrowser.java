package app.wobble.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;

/** Gives a class of tests one browser. */
abstract class InBrowser {
    @TempDir
    static Path folder;

    static Browser browser;

    @BeforeAll
    static void startBrowser() throws IOException {
        browser = null;
        browser = new Browser(folder);
    }

    @AfterAll
    static void stopBrowser() {
        if (browser != null) {
            browser.close();
        }
    }

    /** Puts a shipped scene where the browser can fetch it. */
    static Path ship(String name) throws IOException {
        return Files.write(folder.resolve(name + ".json"), Files.readAllBytes(Path.of("scenes", name + ".json")));
    }
}
