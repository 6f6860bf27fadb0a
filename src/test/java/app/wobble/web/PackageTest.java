package app.wobble.web;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.games.CoinRunTest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The npm package, installed and bundled outside the checkout, in the game that draws with PixiJS. */
class PackageTest extends InBrowser {
    @Test
    void aPlayerTakesEveryCoinAndPlaysAgain() throws Exception {
        install();
        browser.emulate(800, 400, 1, false);
        browser.open("web/dist/index.html");
        browser.run("await until(() => window.game?.frameNumber() > 30); app.ticker.stop()");
        assertThat(colorAt(7.5, 4.2)).isEqualTo(0xffffc145);
        assertThat(browser.run("""
            const hero = game.body('hero');
            const hold = (code, down) => dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', {code}));
            app.ticker.remove(app.render, app);
            for (const [x, jump] of given[0]) {
              for (let i = 0; i < 120; i++) {
                const way = x - hero.center().x - 0.15 * hero.velocity().x;
                hold('ArrowRight', way > 0.15);
                hold('ArrowLeft', way < -0.15);
                hold('Space', jump > 0 && i < 5);
                app.ticker.update(app.ticker.lastTime + 1000 / 60);
              }
            }
            app.ticker.add(app.render, app);
            app.render();
            return document.querySelector('#score').textContent;
            """, CoinRunTest.ROUTE)).startsWith("You win!");
        assertThat(colorAt(7.5, 4.2)).isEqualTo(0xff12151f);

        browser.run("app.ticker.start()");
        new Actions(browser.driver).keyDown("r").perform();
        browser.run("await until(() => game.zones().length === 6); await frames(2)");
        new Actions(browser.driver).keyUp("r").keyDown(Keys.ARROW_RIGHT).perform();
        browser.run("await until(() => document.querySelector('#score').textContent.startsWith('5 coins'))");
    }

    private static void install() throws IOException, InterruptedException {
        Path project = Files.createDirectory(folder.resolve("web"));
        Files.copy(Path.of("src/games/level.json"), folder.resolve("level.json"));
        for (String name : List.of("index.html", "coin-run.js", "package.json")) {
            Files.writeString(
                    project.resolve(name),
                    Files.readString(Path.of("src/games/web", name))
                            .replace("file:../../../", Path.of("").toUri().toString()));
        }
        Browser.output(project, Browser.program("npm"), "install", "--no-audit", "--no-fund", "--prefer-offline");
        Browser.output(project, Browser.program("npm"), "run", "build");
        assertThat(project.resolve("node_modules/wobble-scene/wobble.d.ts"))
                .hasSameTextualContentAs(Path.of("src/main/web/wobble.d.ts"));
    }

    private static int colorAt(double x, double y) throws IOException {
        return browser.screenshot().getRGB((int) (50 * x), (int) (400 - 50 * y));
    }
}
