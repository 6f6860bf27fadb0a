package app.wobble.io.art;

import static app.wobble.io.art.Arts.area;
import static app.wobble.io.art.Arts.bounds;
import static app.wobble.io.art.Arts.colorNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import app.wobble.geometry.Vec2;
import app.wobble.io.imports.ArtOptions;
import app.wobble.scene.Body;
import java.awt.Font;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;

class PngAndTextImportTest {
    @Test
    void opaquePixelsAreTheShapeAndThePictureIsWorn() throws IOException {
        BufferedImage image = new BufferedImage(4, 4, BufferedImage.TYPE_INT_ARGB);
        image.setRGB(1, 1, 0xffff0000);
        image.setRGB(1, 2, 0xff00ff00);
        image.setRGB(2, 2, 0xff0000ff);
        Body body = bodies(Artwork.fromPng(png(image), "art")).get(0);
        assertThat(area(body)).isCloseTo(0.75 * 9, within(0.03));
        assertThat(colorNear(body, new Vec2(0, 9))).isEqualTo(0xffff0000);
        assertThat(colorNear(body, new Vec2(9, 0))).isEqualTo(0xff0000ff);
    }

    @Test
    void aGreyPictureKeepsItsShade() throws IOException {
        BufferedImage image = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        image.getRaster().setSample(0, 0, 0, 0x40);
        assertThat(bodies(Artwork.fromPng(png(image), "art"))
                        .get(0)
                        .traits()
                        .color()
                        .hex())
                .isEqualTo("#404040");
    }

    @Test
    void anEmptyCutOrHugePictureIsRefused() throws IOException {
        byte[] clear = png(new BufferedImage(9, 9, BufferedImage.TYPE_INT_ARGB));
        byte[] huge = ByteBuffer.wrap(clear.clone())
                .putInt(16, 30_000)
                .putInt(20, 30_000)
                .array();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromPng(clear, "art"))
                .withMessageContaining("opaque");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromPng(Arrays.copyOf(clear, 40), "art"))
                .withMessageContaining("cut short");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Artwork.fromPng(huge, "art"))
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
}
