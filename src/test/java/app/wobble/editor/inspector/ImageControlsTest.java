package app.wobble.editor.inspector;

import static org.assertj.core.api.Assertions.*;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeUser;
import app.wobble.editor.Selection;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.generate.Balloon;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ImageControlsTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final int GREEN = 0xff00ff00;

    private final FakeUser user = new FakeUser();

    @TempDir
    Path folder;

    static List<Body> bodies() {
        return List.of(
                Grid.DEFAULT.withWidth(2).withHeight(2).at(4, 3), Cluster.DEFAULT.at(4, 3), Balloon.DEFAULT.at(4, 3));
    }

    @ParameterizedTest
    @MethodSource("bodies")
    void aPictureIsLaidOnMovedScaledReplacedAndRemoved(Body body) throws IOException {
        user.openRoomWith(body);
        user.editor.select(Selection.of(user.body(0)));
        Scene plain = user.scene();
        user.picture = halves(RED, BLUE, 128);
        user.push("Choose an image…");
        assertThat(List.of(colorAt(-0.15), colorAt(0.15))).containsExactly(RED, BLUE);

        user.slide("Image x", user.reading("Image x") + 0.25);
        assertThat(colorAt(0.15)).isEqualTo(RED);
        user.slide("Image size", 0.25);
        assertThat(colorAt(0.25)).isEqualTo(BLUE);

        user.picture = halves(RED, GREEN, 80);
        user.push("Replace image…");
        assertThat(List.of(colorAt(-0.15), colorAt(0.25))).containsExactly(RED, GREEN);
        user.push("Remove image");
        assertThat(user.scene()).isEqualTo(plain);
    }

    @Test
    void whatIsNoPictureIsToldAndChangesNothing() throws IOException {
        user.openRoomWith(bodies().get(0));
        user.editor.select(Selection.of(user.body(0)));
        user.picture = Files.writeString(folder.resolve("notes.png"), "a shopping list");
        user.push("Choose an image…");
        assertThat(user.notices).singleElement().asString().contains("notes.png", "not a PNG");
        assertThat(user.canUndo()).isFalse();
    }

    private Path halves(int left, int right, int height) throws IOException {
        BufferedImage image = new BufferedImage(128, height, BufferedImage.TYPE_INT_ARGB);
        for (int i = 0; i < 128 * height; i++) {
            image.setRGB(i % 128, i / 128, i % 128 < 64 ? left : right);
        }
        Path file = folder.resolve("picture.png");
        ImageIO.write(image, "png", file.toFile());
        return file;
    }

    /** So many metres to the right of the body's middle. */
    private int colorAt(double x) {
        Vec2 place = user.bounds(0).center().plus(new Vec2(x, 0));
        Look look = Look.DEFAULT.with(Layer.SPRINGS, false).with(Layer.PARTICLES, false);
        Picture picture =
                new Picture(new PictureSize(200, 200), Box.between(place, place).grown(1), false, look, null);
        RasterSurface surface = picture.blankSurface();
        picture.paint(user.editor.frame(), surface);
        return surface.image().getRGB(100, 100);
    }
}
