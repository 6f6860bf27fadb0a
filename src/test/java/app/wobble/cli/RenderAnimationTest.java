package app.wobble.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import org.jcodec.api.FrameGrab;
import org.jcodec.common.DemuxerTrackMeta;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.io.SeekableByteChannel;
import org.jcodec.common.model.Size;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RenderAnimationTest {
    private static final String SMALL = "--size 160x90 ";

    @TempDir
    Path folder;

    private Path room;

    @BeforeEach
    void saveTheRoom() throws IOException {
        room = Scenes.saved(Scenes.room(), folder);
    }

    @Test
    void eachNumberedFileIsThePictureOfItsMoment() throws IOException {
        render("new/%03d.png", SMALL + "--from 0.25 --seconds 0.2 --fps 25");

        assertThat(folder.resolve("new").toFile().list())
                .containsExactlyInAnyOrder("000.png", "001.png", "002.png", "003.png", "004.png");
        assertThat(folder.resolve("new/003.png")).hasSameBinaryContentAs(render("a.png", SMALL + "--seconds 0.37"));
    }

    @Test
    void filesLeftByALongerAnimationAreKeptAndPointedOut() {
        Path pattern = render("%d.png", SMALL + "--seconds 0.1");

        Outcome shorter = Outcome.of(List.of("render", room, "-o", pattern), SMALL + "--seconds 0.1 --fps 20");

        assertThat(shorter.status()).isZero();
        assertThat(shorter.err()).contains("2.png on were there already");
        assertThat(folder.resolve("2.png")).exists();
    }

    @Test
    void aGifKeepsTimeAndEndsOnTheColoursOfTheLastPicture() throws IOException {
        Path gif = render("a.gif", SMALL + "--seconds 1");
        BufferedImage shown = new BufferedImage(160, 90, BufferedImage.TYPE_INT_ARGB);
        int hundredths = 0;
        try (ImageInputStream in = ImageIO.createImageInputStream(gif.toFile())) {
            ImageReader reader = ImageIO.getImageReaders(in).next();
            reader.setInput(in);
            assertThat(reader.getNumImages(true)).isEqualTo(30);
            for (int i = 0; i < 30; i++) {
                IIOMetadataNode tree =
                        (IIOMetadataNode) reader.getImageMetadata(i).getAsTree("javax_imageio_gif_image_1.0");
                hundredths += number(tree, "GraphicControlExtension", "delayTime");
                int left = number(tree, "ImageDescriptor", "imageLeftPosition");
                int top = number(tree, "ImageDescriptor", "imageTopPosition");
                shown.getGraphics().drawImage(reader.read(i), left, top, null);
            }
        }

        int[] expected = pixels(read(render("a.png", SMALL + "--seconds " + 29 / 30.0)));
        int[] actual = pixels(shown);
        assertThat(hundredths).isEqualTo(100);
        assertThat(actual[0]).isEqualTo(expected[0]);
        for (int i = 0; i < expected.length; i++) {
            for (int shift = 0; shift < 32; shift += 8) {
                assertThat(Math.abs((actual[i] >> shift & 255) - (expected[i] >> shift & 255)))
                        .isLessThan(20);
            }
        }
    }

    @Test
    void aGifCanBeClearOrHaveAPlainColourBehindIt() throws IOException {
        String options = SMALL + "--seconds 0.1 ";

        assertThat(read(render("a.gif", options + "--transparent")).getRGB(0, 0) >>> 24)
                .isZero();
        assertThat(read(render("b.gif", options + "--background #336699")).getRGB(0, 0))
                .isEqualTo(0xff336699);
    }

    @Test
    void anMp4OfAnOddSizeIsPaddedAndHasWhiteWhereTheStandardPutsIt() throws Exception {
        Path mp4 = render("a.mp4", "--size 161x91 --seconds 0.5 --fps 24 --background #ffffff");

        try (SeekableByteChannel in = NIOUtils.readableChannel(mp4.toFile())) {
            FrameGrab grab = FrameGrab.createFrameGrab(in);
            DemuxerTrackMeta track = grab.getVideoTrack().getMeta();
            assertThat(track.getTotalFrames()).isEqualTo(12);
            assertThat(track.getTotalDuration()).isEqualTo(0.5);
            assertThat(track.getVideoCodecMeta().getSize()).isEqualTo(new Size(162, 92));
            assertThat(grab.getNativeFrame().getPlaneData(0)[0] + 128).isBetween(234, 236);
        }
    }

    @Test
    void theAtlasFindsEachFrameOnTheSheet() throws IOException {
        String options = SMALL + "--transparent --seconds 0.5 --fps 10";
        BufferedImage sheet = read(render("walk.png", options + " --sheet"));
        render("%d.png", options);

        JsonNode atlas =
                new ObjectMapper().readTree(folder.resolve("walk.atlas.json").toFile());
        assertThat(atlas.at("/meta/image").asText()).isEqualTo("walk.png");
        assertThat(atlas.at("/meta/size/w").asInt()).isEqualTo(sheet.getWidth());
        assertThat(atlas.at("/animations/walk")).hasSize(5);
        for (int i = 0; i < 5; i++) {
            JsonNode box =
                    atlas.at("/frames/" + atlas.at("/animations/walk/" + i).asText() + "/frame");
            BufferedImage cell = sheet.getSubimage(
                    box.get("x").asInt(),
                    box.get("y").asInt(),
                    box.get("w").asInt(),
                    box.get("h").asInt());
            assertThat(pixels(cell)).isEqualTo(pixels(read(folder.resolve(i + ".png"))));
        }
    }

    @Test
    void theSceneItselfIsNeverReplaced() throws IOException {
        String scene = Files.readString(room);

        Outcome.of("render", room, "-o", room).failed(2, "would replace");

        assertThat(room).usingCharset(StandardCharsets.UTF_8).hasContent(scene);
    }

    @ParameterizedTest(name = "{0} {1}")
    @CsvSource(delimiter = '|', textBlock = """
            a.gif  | --fps 60                         | at most 50 frames a second
            a.gif  | --fps 0                          | from 1 to 1000
            a.gif  | --seconds 0                      | at least one frame
            a.gif  | --seconds 100000                 | at most 1,000,000 frames
            a.gif  | --from -1                        | --from must be from 0
            a.gif  | --sheet                          | must end in .png
            %d.svg | --seconds 1                      | must end in .png
            %d.png | --sheet                          | cannot hold a frame number
            a.png  | --sheet --seconds 3              | holds 66 of these 90 frames
            a.png  | --from 1                         | is for animations
            a.png  | --background pink                | dark, light or a colour
            a.png  | --background light --transparent | not both
            a.mp4  | --size 8x100                     | at least 16 pixels
            a.mp4  | --transparent                    | cannot be transparent
            """)
    void whatCannotBeMadeIsRefusedAtOnce(String name, String options, String expected) {
        Outcome.of(List.of("render", room, "-o", folder.resolve("new").resolve(name)), options)
                .failed(2, expected);

        assertThat(folder.resolve("new")).doesNotExist();
    }

    private Path render(String name, String options) {
        Path file = folder.resolve(name);
        Outcome.of(List.of("render", room, "-o", file), options).succeeded();
        return file;
    }

    private static int number(IIOMetadataNode tree, String element, String attribute) {
        return Integer.parseInt(
                ((IIOMetadataNode) tree.getElementsByTagName(element).item(0)).getAttribute(attribute));
    }

    private static BufferedImage read(Path file) throws IOException {
        return ImageIO.read(file.toFile());
    }

    private static int[] pixels(BufferedImage image) {
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
