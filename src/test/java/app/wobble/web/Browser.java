package app.wobble.web;

import static org.junit.jupiter.api.Assumptions.abort;

import app.wobble.export.page.WebModule;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** A real Chromium with no window, and a folder that it can fetch from over loopback. The folder has {@code wobble.js}. */
public final class Browser implements AutoCloseable {
    /** Kept in a field, as a logger that is collected loses its level. */
    private static final Logger SELENIUM_LOG = Logger.getLogger("org.openqa.selenium");

    private static final Map<String, String> TYPES =
            Map.of("html", "text/html; charset=utf-8", "js", "text/javascript", "mjs", "text/javascript");

    final ChromeDriver driver;
    private final Path folder;
    private final HttpServer server;

    /** Skips the test that asks for it if there is no browser. */
    public Browser(Path folder) throws IOException {
        this.folder = folder;
        SELENIUM_LOG.setLevel(Level.SEVERE);
        ChromeOptions options = new ChromeOptions();
        options.setBinary(
                program("chromium", "chromium-browser", "google-chrome").toFile());
        options.addArguments(
                "--headless",
                "--disable-gpu",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-dev-shm-usage");
        options.setScriptTimeout(Duration.ofMinutes(1));
        if ("root".equals(System.getProperty("user.name"))) {
            // Chromium refuses to start as root with its sandbox.
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("chromedriver").toFile())
                        .build(),
                options);
        WebModule.main(new String[] {folder.resolve("wobble.js").toString()});
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
    }

    /** The first of some programs that is on the PATH. With none it skips the test, unless {@code wobble.browser} is true. */
    static Path program(String... names) {
        Optional<Path> found = Arrays.stream(names)
                .flatMap(name -> Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                        .map(place -> Path.of(place, name)))
                .filter(Files::isExecutable)
                .findFirst();
        return found.orElseGet(() -> skip("there is no " + names[0] + " on the PATH"));
    }

    /** The folder of a package that {@code npm --prefix src ci} installs. Without it the test is skipped in the same way. */
    static Path library(String name) {
        Path place = Path.of("src/node_modules", name).toAbsolutePath();
        return Files.isDirectory(place) ? place : skip(name + " is not installed; run npm --prefix src ci");
    }

    /** Runs a program to its end, and returns what it printed. */
    static String output(Path folder, Object... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Stream.of(command).map(String::valueOf).toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String printed = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (process.waitFor() != 0) {
            throw new AssertionError(printed);
        }
        return printed;
    }

    private static Path skip(String lack) {
        if (Boolean.getBoolean("wobble.browser")) {
            throw new IllegalStateException("The browser tests are required, but " + lack + ".");
        }
        System.out.println("Skipping browser tests: " + lack + ".");
        return abort(lack);
    }

    /** Opens a page with this body, where the module's exports are in the global {@code api}. */
    public void openWith(String body) throws IOException {
        Files.writeString(
                folder.resolve("index.html"),
                "<!doctype html><link rel=icon href=data:,><body style='margin: 0'>" + body);
        open("index.html");
        run("window.api = await import('./wobble.js')");
    }

    /** Opens a page of the folder. */
    void open(String path) {
        driver.get("http://localhost:" + server.getAddress().getPort() + "/" + path);
    }

    /** Runs the body of an async function of {@code given}, and returns its result as text: a string itself, and all else as JSON. */
    public String run(String body, Object... given) {
        List<?> outcome = (List<?>) driver.executeAsyncScript("""
                const given = [...arguments], done = given.pop();
                const frames = async (count) => { while (count--) await new Promise(requestAnimationFrame); };
                const until = async (holds) => { while (!holds()) await frames(1); };
                (async () => { BODY })().then(
                  (value) => done([true, typeof value === 'string' ? value : JSON.stringify(value ?? null)]),
                  (error) => done([false, String(error.stack ?? error)]));
                """.replace("BODY", body), given);
        if (!outcome.get(0).equals(true)) {
            throw new AssertionError("The script threw " + outcome.get(1));
        }
        return (String) outcome.get(1);
    }

    public double number(String body, Object... given) {
        return Double.parseDouble(run(body, given));
    }

    BufferedImage screenshot() throws IOException {
        return ImageIO.read(new ByteArrayInputStream(driver.getScreenshotAs(OutputType.BYTES)));
    }

    /** Has the page seen on a screen of this size in CSS pixels. */
    void emulate(int width, int height, double density, boolean touch) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", density, "mobile", touch));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", touch));
    }

    @Override
    public void close() {
        driver.quit();
        server.stop(0);
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            Path file = folder.resolve(exchange.getRequestURI().getPath().substring(1))
                    .normalize();
            if (!file.startsWith(folder) || !Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.getResponseHeaders()
                    .set(
                            "Content-Type",
                            TYPES.getOrDefault(file.toString().replaceFirst(".*\\.", ""), "application/octet-stream"));
            exchange.getResponseHeaders().set("Cache-Control", "no-store");
            exchange.sendResponseHeaders(200, 0);
            Files.copy(file, exchange.getResponseBody());
        }
    }
}
