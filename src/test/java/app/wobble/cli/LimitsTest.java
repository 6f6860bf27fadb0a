package app.wobble.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The limits in the manual, reached and just passed. All the commands run in one Java of half a gigabyte. */
class LimitsTest {
    private static final String SQUARE = "<rect x='5' y='5' width='50' height='50'/>";
    private static final String PARTICLE = "{'position':[0,0]}";

    @TempDir
    Path folder;

    private final List<String> commands = new ArrayList<>();
    private final List<String> causes = new ArrayList<>();

    /** Runs each line of a file as a command, and prints its status and what it said on one line. */
    static final class Batch {
        public static void main(String[] arguments) throws IOException {
            System.setProperty("java.awt.headless", "true");
            for (String command : Files.readAllLines(Path.of(arguments[0]))) {
                Outcome outcome = Outcome.of(List.of(), command);
                System.out.println(
                        outcome.status() + " " + outcome.err().lines().collect(joining(" ")));
            }
        }

        private Batch() {}
    }

    @Test
    void whatIsPastALimitIsRefusedByNameAndLeavesNoFile() throws Exception {
        scenes();
        models();
        artwork();
        exports();

        assertThat(answers())
                .zipSatisfy(
                        causes,
                        (answer, cause) -> assertThat(answer).matches("[12] .*").contains(cause));
        assertThat(folder.resolve("out")).doesNotExist();
    }

    /** Those that take no more than seconds. */
    @Test
    void whatIsAtALimitLoads() throws Exception {
        load("deep.json", scene("'x':" + "[".repeat(63) + "]".repeat(63)));
        load("pairs.json", body(3162, "'allPairs':{}"));
        load("large.xsp", "#1.0\nmass 1 1e12 0 0 0 1 1\n" + ("#".repeat(1023) + "\n").repeat(65_535));
        load("deep.svg", svg("<g>".repeat(198) + SQUARE + "</g>".repeat(198)));
        load("long.svg", entity("x".repeat(10_000)) + svg(SQUARE + "<desc>" + "&a;".repeat(999) + "</desc>"));

        assertThat(answers()).hasSameSizeAs(commands).allMatch(answer -> answer.startsWith("0 "));
    }

    private List<String> answers() throws IOException, InterruptedException {
        Files.write(folder.resolve("commands"), commands);
        Process java = Outcome.java("-Xmx512m", Batch.class, "commands")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        List<String> answers =
                new String(java.getInputStream().readAllBytes(), UTF_8).lines().toList();

        assertThat(java.waitFor()).isZero();
        return answers;
    }

    private void load(String name, String content) throws IOException {
        Files.writeString(folder.resolve(name), content);
        commands.add("convert " + name + " -o out/a.json");
    }

    private void scenes() throws IOException {
        try (RandomAccessFile sparse =
                new RandomAccessFile(folder.resolve("large.json").toFile(), "rw")) {
            sparse.setLength((256 << 20) + 1);
        }
        expect("convert large.json -o out/a.json", "256 MB");
        convert("deep.json", scene("'x':" + "[".repeat(64) + "]".repeat(64)), "64 levels");
        convert("dust.json", body(500_001, "'skin':'none'"), "500,000 particles");
        convert("springs.json", body(2, "'springs':" + list("{'a':0,'b':1}", 1_000_001)), "1,000,000 listed springs");
        convert("pairs.json", body(3163, "'allPairs':{}"), "5,000,000 springs");
        convert("image.json", body(3, "'image':'" + dataUrl(4096, 4097) + "'"), "16,777,216 pixels");
    }

    private void models() throws IOException {
        try (OutputStream packed = new GZIPOutputStream(Files.newOutputStream(folder.resolve("large.xsp.gz")))) {
            packed.write(new byte[(64 << 20) + 1]);
        }
        expect("convert large.xsp.gz -o out/a.json", "64 MB");
        convert("masses.xsp", "#1.0\n" + "mass 1 0 0 0 0 1 1\n".repeat(500_001), "500,000 particles");
        convert("springs.xsp", "#1.0\n" + "spng 1 1 2 1 1 9\n".repeat(1_000_001), "1,000,000 listed springs");
        convert("far.xsp", "#1.0\nmass 1 1.1e12 0 0 0 1 1\n", "1e12");
        convert("many.xml", "<model>" + "<mass/>".repeat(200_000) + "</model>", "200,000 elements");
        convert("deep.xml", "<model>" + "<a>".repeat(64) + "</a>".repeat(64) + "</model>", "64 levels");
    }

    private void artwork() throws IOException {
        convert("deep.svg", svg("<g>".repeat(199) + SQUARE + "</g>".repeat(199)), "200 levels");
        convert("many.svg", svg("<g/>".repeat(100_000)), "100,000 elements");
        convert("uses.svg", entity("x") + svg("&a;".repeat(100_001)), "100,000 uses");
        convert("long.svg", entity("x".repeat(10_000)) + svg("&a;".repeat(1001)), "10,000,000 characters");
        convert("photo.svg", svg("<image href='" + dataUrl(8000, 8001) + "'/>"), "64,000,000 pixels");
        String confetti = IntStream.range(0, 5001)
                .mapToObj(i -> "M" + (2 + i % 71 * 1.35) + " " + (2 + Math.floorDiv(i, 71) * 1.35) + "h.8v.8h-.8z")
                .collect(joining());
        convert("confetti.svg", svg("<path d='" + confetti + "'/>"), "5,000 separate pieces");
        Files.write(folder.resolve("large.png"), pngClaiming(10_000, 10_001));
        expect("convert large.png -o out/a.json", "100,000,000 pixels");
        expect("convert -o out/a.json --text " + "a".repeat(1001), "1,000 characters");
        expect("convert -o out/a.json --text a --size 0.09", "from 0.1 to 1000");
        expect("convert -o out/a.json --text a --resolution 201", "from 2 to 200");
    }

    private void exports() throws IOException {
        Files.writeString(folder.resolve("a.json"), body(1, "'skin':'none'"));
        expect("render a.json -o out/a.png --size 8193x10", "8192");
        expect("render a.json -o out/a.png --sheet --size 256x256 --seconds 41 --fps 25", "holds 1024");
        expect("render a.json -o out/a.gif --fps 51", "at most 50");
        expect("render a.json -o out/a.mp4 --fps 1001", "from 1 to 1000");
        expect("render a.json -o out/a.mp4 --size 15x16", "at least 16");
        expect("render a.json -o out/%d.png --seconds 1000.001 --fps 1000", "at most 1,000,000 frames");
    }

    private void convert(String name, String content, String cause) throws IOException {
        Files.writeString(folder.resolve(name), content);
        expect("convert " + name + " -o out/a.json", cause);
    }

    private void expect(String command, String cause) {
        commands.add(command);
        causes.add(cause);
    }

    private static String scene(String keys) {
        return ("{'format':'wobble','version':1," + keys + "}").replace('\'', '"');
    }

    private static String body(int particles, String keys) {
        return scene("'bodies':[{'particles':" + list(PARTICLE, particles) + "," + keys + "}]");
    }

    private static String list(String item, int count) {
        return "[" + (item + ",").repeat(count - 1) + item + "]";
    }

    private static String svg(String inner) {
        return "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" + inner + "</svg>";
    }

    private static String entity(String text) {
        return "<!DOCTYPE svg [<!ENTITY a '" + text + "'>]>";
    }

    private static String dataUrl(int width, int height) throws IOException {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(pngClaiming(width, height));
    }

    /** Only its header is that large, which is all that should be read. */
    private static byte[] pngClaiming(int width, int height) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB), "png", png);
        return ByteBuffer.wrap(png.toByteArray())
                .putInt(16, width)
                .putInt(20, height)
                .array();
    }
}
