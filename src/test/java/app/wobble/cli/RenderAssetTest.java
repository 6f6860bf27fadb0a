package app.wobble.cli;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderAssetTest {
    private static final String SPRITE = "--transparent --only Pip --size 64x64 --fps 10 ";

    @TempDir
    Path folder;

    @Test
    void aFittedRegionHoldsTheBodyThroughoutWithLittleToSpare() throws IOException {
        Rectangle all = frames("pip", SPRITE + "--fit Pip").stream()
                .map(RenderAssetTest::inkOf)
                .reduce(Rectangle::union)
                .orElseThrow();
        assertThat(new Rectangle(1, 1, 62, 62).contains(all)).isTrue();
        assertThat(Math.max(all.width, all.height)).isGreaterThan(58);
    }

    @Test
    void aFollowedBodyStaysInTheMiddleAndNothingElseIsSeen() throws IOException {
        for (BufferedImage frame : frames("pip", SPRITE + "--follow Pip")) {
            assertThat(frame.getRGB(32, 32) >>> 24).isEqualTo(255);
            assertThat(new Rectangle(1, 1, 62, 62).contains(inkOf(frame))).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"pip, 0", "pip, 3", "mass-on-a-spring, 0", "flag, 2", "jelly-room, 1", "walker, 1"})
    void aLoopsSeamIsNoLargerThanItsUsualStep(String scene, int from) throws IOException {
        Path file = folder.resolve("loop.baked.json");
        render(scene, file, "--loop --seconds 3 --fps 20 --from " + from).succeeded();
        JsonNode baked = new ObjectMapper().readTree(file.toFile());
        int count = baked.get("frames").size();
        assertThat(count).isBetween(29, 60);
        double[] steps = IntStream.range(0, count)
                .mapToDouble(i -> distance(baked, i, (i + 1) % count))
                .toArray();
        assertThat(steps[count - 1])
                .isLessThanOrEqualTo(Arrays.stream(steps).average().orElseThrow());
    }

    @Test
    void aSwingLoopsAtItsPeriod() throws IOException {
        assertThat(frames("mass-on-a-spring", "--loop --seconds 3 --fps 10 --size 32x32"))
                .hasSize(20);
    }

    @Test
    void aClipOfJustOnePeriodIsKeptWhole() throws IOException {
        assertThat(frames("mass-on-a-spring", "--loop --seconds 2 --fps 10 --size 32x32"))
                .hasSize(20);
    }

    @Test
    void trimmedFramesOfTwoClipsGoBackWhereTheyWereAndLieApart() throws IOException {
        String shot = SPRITE + "--region 0,0,12,8 ";
        List<BufferedImage> whole = frames("pip", shot + "--from 1 --seconds 1");
        render(
                        "pip",
                        folder.resolve("pip.png"),
                        shot + "--sheet --trim --padding 3 --pivot 0.5,1 --clip roll=2..3 --clip fall=1..2")
                .succeeded();
        BufferedImage sheet = ImageIO.read(folder.resolve("pip.png").toFile());
        JsonNode atlas =
                new ObjectMapper().readTree(folder.resolve("pip.atlas.json").toFile());
        assertThat(sheet.getWidth() * sheet.getHeight()).isLessThan(20 * 64 * 64 / 4);
        for (int i = 0; i < 10; i++) {
            JsonNode frame =
                    atlas.get("frames").get(atlas.at("/animations/fall/" + i).asText());
            Rectangle place = rectangleOf(frame.get("frame"));
            Rectangle source = rectangleOf(frame.get("spriteSourceSize"));
            assertThat(source).isEqualTo(inkOf(whole.get(i)));
            assertThat(pixelsOf(sheet, place)).isEqualTo(pixelsOf(whole.get(i), source));
            assertThat(frame.at("/pivot/y").asDouble()).isEqualTo(1);
            place.grow(3, 3);
            assertThat(atlas.get("frames"))
                    .filteredOn(other -> rectangleOf(other.get("frame")).intersects(place))
                    .hasSize(1);
        }
    }

    @Test
    void instrumentsAreDrawnOnlyWhenAskedFor() throws IOException {
        assertThat(svg("")).doesNotContain("<text");
        assertThat(svg("--instruments forces --ruler 0,0..3,4 --plot bodies[0].y"))
                .contains("weight 9.81 N", "5.000 m", "Position (m)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "a.png | --fit Pop | nearest is 'Pip'",
                "a.png | --sheet --trim | transparent",
                "a.gif | --clip a=0..1 --clip b=1..2 | sprite sheet or a .glb",
                "a.glb | --clip a=0..1 --clip a=1..2 | name of its own",
                "a.glb | --clip idle | NAME=FROM..TO",
                "a.png | --plot bodies[7].y | bodies[7]",
                "a.png | --instruments gravity | gravity"
            })
    void whatCannotBeDoneIsRefusedByItsCause(String file, String options, String words) {
        render("pip", folder.resolve(file), options).failed(2, words);
        assertThat(folder).isEmptyDirectory();
    }

    private String svg(String options) throws IOException {
        render("mass-on-a-spring", folder.resolve("a.svg"), "--seconds 1 " + options)
                .succeeded();
        return Files.readString(folder.resolve("a.svg"));
    }

    private static Outcome render(String scene, Path file, String options) {
        return Outcome.of(List.of("render", "scenes/" + scene + ".json", "-o", file), options);
    }

    private List<BufferedImage> frames(String scene, String options) throws IOException {
        Path place = Files.createTempDirectory(folder, "frames");
        render(scene, place.resolve("%d.png"), options).succeeded();
        List<BufferedImage> frames = new ArrayList<>();
        while (Files.exists(place.resolve(frames.size() + ".png"))) {
            frames.add(ImageIO.read(place.resolve(frames.size() + ".png").toFile()));
        }
        assertThat(frames).isNotEmpty();
        return frames;
    }

    private static double distance(JsonNode baked, int one, int other) {
        double squares = 0;
        for (int body = 0; body < baked.at("/frames/0/bodies").size(); body++) {
            JsonNode from = baked.at("/frames/" + one + "/bodies/" + body + "/positions");
            JsonNode to = baked.at("/frames/" + other + "/bodies/" + body + "/positions");
            for (int i = 0; i < from.size(); i++) {
                squares += Math.pow(from.get(i).asDouble() - to.get(i).asDouble(), 2);
            }
        }
        return Math.sqrt(squares);
    }

    private static Rectangle rectangleOf(JsonNode box) {
        return new Rectangle(
                box.get("x").asInt(),
                box.get("y").asInt(),
                box.get("w").asInt(),
                box.get("h").asInt());
    }

    private static int[] pixelsOf(BufferedImage image, Rectangle box) {
        return image.getRGB(box.x, box.y, box.width, box.height, null, 0, box.width);
    }

    private static Rectangle inkOf(BufferedImage image) {
        int width = image.getWidth();
        return IntStream.range(0, width * image.getHeight())
                .filter(i -> image.getRGB(i % width, i / width) >>> 24 > 0)
                .mapToObj(i -> new Rectangle(i % width, i / width, 1, 1))
                .reduce(Rectangle::union)
                .orElseThrow();
    }
}
