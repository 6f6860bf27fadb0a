package app.wobble.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The examples of docs/web.md, as one page. */
class WebManualTest extends InBrowser {
    @Test
    void theExamplesDoWhatThePageSays() throws IOException {
        ship("welcome");
        List<String> blocks = Pattern.compile("(?s)```(?:html|js)\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/web.md")))
                .results()
                .map(block -> block.group(1))
                .toList();
        assertThat(blocks).hasSize(3);
        browser.openWith(blocks.get(0)
                + module(blocks.get(1), "window.lifted = blob")
                + module(blocks.get(2), "Object.assign(window, {hero, points})"));
        assertThat(browser.run("""
            await until(() => window.lifted && window.hero);
            const start = lifted.center().y;
            await until(() => lifted.center().y > start + 0.5);
            await until(() => hero.velocity().y > 4);
            return Math.hypot(points[0] - hero.center().x, points[1] - hero.center().y) < 2;
            """)).isEqualTo("true");
    }

    private static String module(String example, String report) {
        return "<script type=module>" + example + report + "</script>";
    }
}
