package app.wobble.web;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.export.Clip;
import app.wobble.export.Export;
import app.wobble.export.Format;
import app.wobble.export.FreshRun;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.generate.Cluster;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.physics.World;
import app.wobble.render.Framing;
import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.Label;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Slider;
import app.wobble.scene.Target;
import app.wobble.scene.View;
import app.wobble.scene.Walls;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

/** Exported pages, opened from the disk and used as a person would. */
class PageTest extends InBrowser {
    /** Shown whole on a square canvas. */
    private static final Box ROOM = new Box(0, 0, 8, 8);

    private static final Scene BLOB = Scene.of(Cluster.DEFAULT.at(4, 0.9).withName("blob"))
            .withWalls(Walls.of(0, 8, 0, 8))
            .withView(View.NONE.withRegion(ROOM));

    @BeforeEach
    void useDesktop() {
        browser.emulate(1000, 700, 1, false);
    }

    @Test
    void itIsOneSmallFileThatRunsFromTheDiskAndFetchesNothing() throws Exception {
        Scene scene = shipped("welcome");
        assertThat(Files.size(open(scene))).isLessThan(1_500_000);
        World world = new World(scene);
        for (int i = 0; i < 90; i++) {
            world.step();
        }
        browser.run("await until(() => player.world.frameNumber() > 5)");
        String positions = browser.run(
                "player.pause(); player.reset(); for (let i = 0; i < 90; i++) player.world.step(); await frames(5); return player.world.positions(1).join()");
        assertThat(Arrays.stream(positions.split(","))
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .isEqualTo(world.frame().bodies().get(1).positions());
        assertThat(browser.run("return performance.getEntriesByType('resource').map((entry) => entry.name)"))
                .isEqualTo("[]");
    }

    @ParameterizedTest
    @ValueSource(strings = {"welcome", "pip", "rafts", "flag", "machine", "resonance"})
    void itLooksLikeTheEditorsCanvas(String name) throws Exception {
        // The two have different fonts.
        Scene scene = shipped(name).withLabels(List.of());
        open(scene);
        String url = browser.run(
                "player.pause(); player.reset(); for (let i = 0; i < 60; i++) player.world.step(); await frames(10); return canvas.toDataURL()");
        BufferedImage seen =
                ImageIO.read(new ByteArrayInputStream(Base64.getDecoder().decode(url.substring(url.indexOf(',') + 1))));
        FreshRun run = new FreshRun(scene, name, 1);
        Picture picture = new Picture(
                new PictureSize(seen.getWidth(), seen.getHeight()),
                Framing.viewOf(run.frame(0)),
                true,
                Look.DEFAULT,
                null);
        RasterSurface own = picture.blankSurface();
        picture.paint(run.frame(60), own);
        int[] pixels = seen.getRGB(0, 0, seen.getWidth(), seen.getHeight(), null, 0, seen.getWidth());
        // The two smooth their edges differently.
        assertThat(IntStream.range(0, pixels.length)
                        .filter(i -> Math.abs((pixels[i] >> 8 & 255) - (own.data()[i] >> 8 & 255)) > 48)
                        .count())
                .isLessThan(pixels.length / 200);
    }

    @Test
    void theMouseLiftsABodyAndLetsItFall() throws Exception {
        open(BLOB);
        new Actions(browser.driver)
                .moveToLocation(x(4), y(0.8))
                .clickAndHold()
                .moveToLocation(x(2), y(6))
                .perform();
        awaitBlob("x < 2.5 && y > 5");
        new Actions(browser.driver).release().perform();
        awaitBlob("y < 1");
    }

    @Test
    void aFingerLiftsABodyOnAPhoneWhereAllFitsAndIsSharp() throws Exception {
        browser.emulate(360, 640, 3, true);
        open(BLOB);
        assertThat(
                        browser.run(
                                "return [canvas.width, document.documentElement.scrollWidth, document.documentElement.scrollHeight]"))
                .isEqualTo("[1080,360,640]");
        touch("touchStart", x(4), y(0.8));
        touch("touchMove", x(6), y(6));
        awaitBlob("x > 5.5 && y > 5");
        touch("touchEnd");
        awaitBlob("y < 1");
    }

    @Test
    void theKeyboardAloneGrabsPausesAndResets() throws Exception {
        open(BLOB);
        new Actions(browser.driver)
                .sendKeys(Keys.ENTER)
                .sendKeys(Keys.ARROW_UP.toString().repeat(12))
                .perform();
        awaitBlob("y > 3.5");
        new Actions(browser.driver)
                .sendKeys(Keys.ESCAPE, Keys.TAB, Keys.SPACE, Keys.TAB, Keys.ENTER)
                .perform();
        assertThat(browser.run("await frames(5); return [player.playing, player.world.frameNumber()]"))
                .isEqualTo("[false,0]");
    }

    @Test
    void theScenesKeysAreKeysOnADesktopAndButtonsOnAPhone() throws Exception {
        Scene scene = shipped("driving");
        String driven = "await until(() => player.world.bodies()[0].velocity().x > 1)";
        open(scene);
        new Actions(browser.driver).keyDown(Keys.ARROW_RIGHT).perform();
        browser.run(driven);
        new Actions(browser.driver).keyUp(Keys.ARROW_RIGHT).perform();
        assertThat(browser.run("return root.querySelectorAll('.held').length")).isEqualTo("0");

        browser.emulate(360, 640, 2, true);
        open(scene);
        WebElement right = part("[aria-label^=Right]");
        assertThat(right.getSize().height).isGreaterThanOrEqualTo(44);
        touch("touchStart", right.getLocation().x + 20, right.getLocation().y + 20);
        browser.run(driven);
        touch("touchEnd");
        assertThat(browser.run("return root.querySelectorAll('.held').length")).isEqualTo("0");
    }

    @Test
    void aSliderActsAtOnceAndOutlastsAReset() throws Exception {
        open(BLOB.plus(new Slider(Target.of(Owner.WORLD, 0, Property.GRAVITY_Y), "Gravity", -10, 10)));
        part("input").sendKeys(Keys.END);
        awaitBlob("y > 6");
        part(".reset").click();
        awaitBlob("y > 6");
        assertThat(part("output").getText()).isEqualTo("10");
    }

    @Test
    void aLabelIsWrittenAroundItsPlace() throws Exception {
        open(BLOB.plus(Label.of("I", new Vec2(2.5, 5.5)).withSize(2).withColor(Rgba.of(0xffff0000))));
        BufferedImage seen = browser.screenshot();
        assertThat(seen.getRGB(x(2.5), y(5.5)))
                .isEqualTo(0xffff0000)
                .isEqualTo(seen.getRGB(x(2.5), y(6)))
                .isNotEqualTo(seen.getRGB(x(2.5), y(6.5)));
    }

    @Test
    void wordsStayText() throws Exception {
        String words = "</script><b>é & \"{{module}}\" <!-- <script> $1";
        open(BLOB.withTitle(words)
                .withDescription(words)
                .plus(Label.of(words, new Vec2(4, 4)))
                .plus(new Slider(Target.of(Owner.WORLD, 0, Property.DRAG), words, 0, 1)));
        part(".about").click();
        assertThat(List.of(
                        browser.driver.getTitle(),
                        part(".title").getText(),
                        part(".description").getText(),
                        part("label span").getDomProperty("textContent"),
                        browser.run("return document.querySelector('img').alt")))
                .containsOnly(words);
        assertThat(browser.run("return [document.querySelector('b'), root.querySelector('b')]"))
                .isEqualTo("[null,null]");
    }

    @Test
    void aBrowserThatCannotRunItShowsAPictureAndSaysWhy() throws Exception {
        Object script = browser.driver
                .executeCdpCommand(
                        "Page.addScriptToEvaluateOnNewDocument", Map.of("source", "delete window.WebAssembly"))
                .get("identifier");
        browser.driver.get(export(BLOB).toUri().toString());
        browser.driver.executeCdpCommand("Page.removeScriptToEvaluateOnNewDocument", Map.of("identifier", script));
        browser.run("await window.wobble.catch(() => {})");
        assertThat(part(".notice").getText()).contains("cannot run", "WebAssembly");
        assertThat(browser.screenshot().getRGB(500, 600) >> 16 & 255)
                .as("The red of the blob")
                .isGreaterThan(150);
    }

    @Test
    void itFillsAnIframeAndRestsWhileThatIsOutOfSight() throws Exception {
        export(BLOB);
        browser.openWith("<iframe src=page.html width=300 height=200></iframe><div style='height: 5000px'></div>");
        assertThat(browser.run("""
            const inner = document.querySelector('iframe').contentWindow, player = await inner.wobble;
            const steps = () => player.world.frameNumber();
            await until(() => steps() > 3);
            scrollTo(0, 3000);
            await frames(20);
            const parked = steps();
            await frames(20);
            const rested = steps() === parked;
            scrollTo(0, 0);
            await until(() => steps() > parked);
            return [rested, inner.document.documentElement.scrollWidth, inner.document.documentElement.scrollHeight];
            """)).isEqualTo("[true,300,200]");
    }

    private static Scene shipped(String name) throws SceneFileException {
        return SceneFiles.load(Path.of("scenes", name + ".json")).scene();
    }

    private static Path export(Scene scene) throws SceneFileException {
        Path page = folder.resolve("page.html");
        new Export(Format.HTML, new Picture(new PictureSize(1280, 720), ROOM, true, Look.DEFAULT, null), Clip.still(0))
                .save(new FreshRun(scene, "scene", 1), page, share -> {});
        return page;
    }

    private static Path open(Scene scene) throws SceneFileException {
        Path page = export(scene);
        browser.driver.get(page.toUri().toString());
        browser.run(
                "window.player = await window.wobble; window.root = player.shadowRoot; window.canvas = root.querySelector('canvas'); await frames(3)");
        return page;
    }

    private static WebElement part(String selector) {
        return browser.driver
                .findElement(By.tagName("wobble-scene"))
                .getShadowRoot()
                .findElement(By.cssSelector(selector));
    }

    private static void awaitBlob(String condition) {
        browser.run(
                "await until(() => { const {x, y} = player.world.body('blob').center(); return " + condition + "; })");
    }

    private static void touch(String type, int... place) {
        browser.driver.executeCdpCommand(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type",
                        type,
                        "touchPoints",
                        place.length == 0 ? List.of() : List.of(Map.of("x", place[0], "y", place[1]))));
    }

    private static int x(double metres) {
        return (int) viewport().pixelX(metres);
    }

    private static int y(double metres) {
        return (int) viewport().pixelY(metres);
    }

    private static Viewport viewport() {
        return Viewport.fitting(
                ROOM, browser.number("return canvas.clientWidth"), browser.number("return canvas.clientHeight"));
    }
}
