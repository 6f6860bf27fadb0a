package app.wobble.io.art;

import static app.wobble.io.art.Arts.area;
import static app.wobble.io.art.Arts.bounds;
import static app.wobble.io.art.Arts.colorNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.io.imports.Imported;
import app.wobble.scene.Body;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PngAndTextImportTest {
    @Test
    void opaquePixelsAreTheShapeAndThePictureIsWorn() throws IOException {
        BufferedImage image = new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(1, 1, 0xffff0000);
        image.setRGB(1, 2, 0xff00ff00);
        image.setRGB(2, 2, 0xff0000ff);
        Body body = bodies(Artwork.fromPicture(png(image), "art")).get(0);
        assertThat(area(body)).isCloseTo(0.75 * 9, within(0.03));
        assertThat(colorNear(body, new Vec2(0, 9))).isEqualTo(0xffff0000);
        assertThat(colorNear(body, new Vec2(9, 0))).isEqualTo(0xff0000ff);
    }

    @Test
    void aGreyPictureKeepsItsShade() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(0, 0, 0, 0x40);
        assertThat(bodies(Artwork.fromPicture(png(image), "art"))
                        .get(0)
                        .traits()
                        .color()
                        .hex())
                .isEqualTo("#404040");
    }

    @Test
    void anEmptyCutOrHugePictureIsRefused() throws IOException {
        byte[] clear = png(new BufferedImage(9, 9, BufferedImage.TYPE_INT_ARGB));
        byte[] huge = withSide(clear, 30_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromPicture(clear, "art"))
                .withMessageContaining("opaque");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromPicture(Arrays.copyOf(clear, 40), "art"))
                .withMessageContaining("cut short");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromPicture(huge, "art"))
                .withMessageContaining("100,000,000 pixels");
    }

    @Test
    void eachLetterIsOneBodyWithItsDotsAndLinesGoDown() {
        List<Body> letters = bodies(Artwork.fromText("Hi o\u0308\nL", Font.SANS_SERIF));
        assertThat(letters).extracting(body -> body.traits().name()).containsExactly("H", "i", "ö", "L");
        assertThat(bounds(letters.get(1)).left())
                .isGreaterThan(bounds(letters.get(0)).right());
        assertThat(bounds(letters.get(3)).top())
                .isLessThan(bounds(letters.get(0)).bottom());
    }

    @Test
    void blankTextAndAnUnknownFontAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromText(" \n", Font.SANS_SERIF))
                .withMessageContaining("no letters");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromText("a", "Nonesuch"))
                .withMessageContaining("Nonesuch");
    }

    private static List<Body> bodies(Artwork artwork) {
        return artwork.toScene(ArtOptions.DEFAULT).scene().bodies();
    }

    private static byte[] png(BufferedImage image) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ImageIO.write(image, "png", out);
        return out.toByteArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8})
    void aGreyPicturesTransparentLevelIsNoPartOfItsShape(int bits) throws IOException {
        BufferedImage image = ImageTypeSpecifier.createGrayscale(bits, DataBuffer.TYPE_BYTE, false)
                .createBufferedImage(2, 2);
        image.getRaster().setSample(0, 0, 0, 1);
        Imported made = Artwork.fromPicture(withChunk(png(image), "tRNS", new byte[] {0, 1}), "art")
                .toScene(ArtOptions.DEFAULT);
        assertThat(area(made.scene().bodies().get(0))).isCloseTo(0.75 * 9, within(0.05));
        assertThat(made.notes()).isEmpty();
    }

    /** The first pixel of a wide picture is red. */
    @ParameterizedTest
    @CsvSource({
        "1, false, 0, 9",
        "2, false, 9, 9",
        "3, false, 9, 0",
        "4, false, 0, 0",
        "5, true, 0, 9",
        "6, true, 9, 9",
        "7, true, 9, 0",
        "8, true, 0, 0"
    })
    void aPictureStandsAsItsExifSays(int orientation, boolean tall, double x, double y) throws IOException {
        BufferedImage image = new BufferedImage(4, 2, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, 0xff0000);
        Body body = bodies(Artwork.fromPicture(withChunk(png(image), "eXIf", exif(orientation)), "art"))
                .get(0);
        assertThat(bounds(body).height() > bounds(body).width()).isEqualTo(tall);
        assertThat(colorNear(body, bounds(body).center().plus(new Vec2(x - 4.5, y - 4.5))))
                .isEqualTo(0xffff0000);
    }

    @ParameterizedTest
    @CsvSource({"gif, 6.75", "jpg, 9"})
    void aGifOrAJpegIsReadLikeAPng(String kind, double area, @TempDir Path folder) throws IOException {
        BufferedImage image = new BufferedImage(
                16, 16, kind.equals("gif") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        for (int i = 0; i < 256; i++) {
            image.setRGB(i % 16, i / 16, i % 16 < 8 && i < 128 ? 0 : 0xff00ff00);
        }
        Path file = folder.resolve("art." + kind);
        ImageIO.write(image, kind, file.toFile());
        assertThat(area(Importable.read(file)
                        .toScene(ArtOptions.DEFAULT)
                        .scene()
                        .bodies()
                        .get(0)))
                .isCloseTo(area, within(0.1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8})
    void aGreyPictureWithinADrawingLosesItsTransparentLevelToo(int bits) throws IOException {
        BufferedImage image = ImageTypeSpecifier.createGrayscale(bits, DataBuffer.TYPE_BYTE, false)
                .createBufferedImage(200, 200);
        for (int i = 0; i < 100 * 100; i++) {
            image.getRaster().setSample(i % 100, i / 100, 0, 1);
        }
        Imported made = embedded(withChunk(png(image), "tRNS", new byte[] {0, 1}));
        assertThat(area(made.scene().bodies().get(0))).isCloseTo(0.75 * 9, within(0.05));
    }

    @Test
    void aPictureWithinADrawingStandsUprightAndKeepsItsShade() throws IOException {
        BufferedImage image = new BufferedImage(200, 100, BufferedImage.TYPE_BYTE_GRAY);
        Arrays.fill(((DataBufferByte) image.getRaster().getDataBuffer()).getData(), (byte) 0x40);
        Body body = embedded(withChunk(png(image), "eXIf", exif(6)))
                .scene()
                .bodies()
                .get(0);
        assertThat(bounds(body).height() / bounds(body).width()).isCloseTo(2, within(0.02));
        assertThat(body.traits().color().hex()).isEqualTo("#404040");
    }

    @Test
    void aCutPictureWithinADrawingIsLeftOutAndAHugeOneRefused() throws IOException {
        byte[] file = png(new BufferedImage(9, 9, BufferedImage.TYPE_INT_RGB));
        byte[] huge = withSide(file, 9_000);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> embedded(Arrays.copyOf(file, 45)))
                .withMessageContaining("An embedded picture was left out");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> embedded(huge))
                .withMessageContaining("64,000,000 pixels");
    }

    /** As Illustrator writes it: by xlink, and broken into lines. */
    private static Imported embedded(byte[] png) {
        return Arts.drawing("<image x='10' y='10' width='80' height='80' xmlns:xlink='http://www.w3.org/1999/xlink'"
                + " xlink:href='data:image/png;base64,"
                + Base64.getMimeEncoder().encodeToString(png) + "'/>");
    }

    private static byte[] exif(int orientation) {
        return HexFormat.of().parseHex("4d4d002a0000000800010112000300000001000" + orientation + "000000000000");
    }

    /** Only the header changes. */
    private static byte[] withSide(byte[] png, int pixels) {
        return ByteBuffer.wrap(png.clone())
                .putInt(16, pixels)
                .putInt(20, pixels)
                .array();
    }

    /** It follows the header. */
    private static byte[] withChunk(byte[] png, String type, byte[] data) {
        ByteBuffer file = ByteBuffer.allocate(png.length + 12 + data.length)
                .put(png, 0, 33)
                .putInt(data.length)
                .put(type.getBytes(StandardCharsets.US_ASCII))
                .put(data);
        CRC32 sum = new CRC32();
        sum.update(file.array(), 37, 4 + data.length);
        return file.putInt((int) sum.getValue()).put(png, 33, png.length - 33).array();
    }
}
