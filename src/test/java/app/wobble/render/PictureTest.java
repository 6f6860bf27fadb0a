package app.wobble.render;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.wobble.generate.Grid;
import app.wobble.geometry.Vec2;
import app.wobble.physics.Runs;
import app.wobble.physics.World;
import app.wobble.render.surface.RasterSurface;
import app.wobble.render.surface.SvgSurface;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;

/** A picture on a meshed body. */
class PictureTest {
    private static final int RED = 0xffff0000;
    private static final int BLUE = 0xff0000ff;
    private static final Viewport VIEW = new Viewport(Vec2.ZERO, 100, 200, 200);
    private static final Look BARE =
            Look.DEFAULT.with(Layer.SPRINGS, false).with(Layer.PARTICLES, false).withTransparent(true);

    @Test
    void itTurnsWithTheBodyAndItsTopIsUp() throws IOException {
        Body square = square(RED, BLUE);
        RasterSurface upright = draw(new World(Scene.of(square)));
        RasterSurface turned = draw(new World(Scene.of(square.mapParticles(
                particle -> particle.withStart(particle.position().rotated(Math.PI / 2))))));

        assertThat(List.of(at(upright, 0, 0.3), at(upright, 0, -0.3), at(upright, 0.7, 0)))
                .containsExactly(RED, BLUE, 0);
        assertThat(List.of(at(turned, -0.3, 0), at(turned, 0.3, 0))).containsExactly(RED, BLUE);
    }

    @Test
    void aSeeThroughPictureShowsNoSeamWhenBent() throws IOException {
        Random random = new Random(1);
        Body bent = square(0x80ff0000, 0x80ff0000)
                .mapParticles(particle -> particle.withStart(
                        particle.position().rotated(0.4).plus(Vec2.polar(0.04, random.nextDouble(7)))));
        RasterSurface surface = draw(new World(Scene.of(bent)));

        for (int i = 0; i < 3600; i++) {
            assertThat(at(surface, i % 60 / 100.0 - 0.3, Math.floorDiv(i, 60) / 100.0 - 0.3))
                    .isEqualTo(at(surface, 0, 0));
        }
        assertThat(at(surface, 0, 0) >>> 24).isBetween(126, 130);
    }

    @Test
    void eachHalfOfACutBodyKeepsItsPartOfThePicture() throws IOException {
        Body parting = square(RED, BLUE);
        World world = new World(Scene.of(parting).withSettings(Settings.DEFAULT.withGravity(Vec2.ZERO)));
        world.cut(new Vec2(-1, 0), new Vec2(1, 0));
        world.grab(0, new Vec2(0, 0.3));
        world.dragTo(new Vec2(0, 0.7));
        Runs.advance(world, 1);
        RasterSurface surface = draw(world);

        assertThat(List.of(at(surface, 0, 0.7), at(surface, 0, 0.2), at(surface, 0, -0.3)))
                .containsExactly(RED, 0, BLUE);
    }

    @Test
    void aDamagedPictureLeavesTheBodyItsColour() throws IOException {
        Body square = square(RED, BLUE);

        assertThat(draw(new World(Scene.of(square.withImage("data:image/png;base64,iVBORw0KGgo="))))
                        .data())
                .isEqualTo(draw(new World(Scene.of(square.withImage(null)))).data());
    }

    @Test
    void anSvgHoldsThePictureOnceAndNothingElseFromItsUrl() throws Exception {
        Body square = square(RED, BLUE);
        SvgSurface surface = new SvgSurface(200, 200);
        new ScenePainter(surface, VIEW, BARE)
                .paint(new World(Scene.of(square.withImage(square.image().replace("base64,", "\"/><script/>;base64,"))))
                        .frame());

        assertThat(surface.document()).doesNotContain("script");
        assertThat(DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(surface.document().getBytes(UTF_8)))
                        .getElementsByTagName("image")
                        .getLength())
                .isOne();
    }

    @Test
    void aPictureOfTooManyPixelsIsRefusedUnread() throws IOException {
        String header = Base64.getEncoder()
                .encodeToString(ByteBuffer.allocate(24)
                        .putInt(16, 50_000)
                        .putInt(20, 50_000)
                        .array());
        Scene huge = Scene.of(square(RED, BLUE).withImage("data:image/png;base64," + header));

        assertThatThrownBy(() -> new World(huge))
                .hasMessageContaining("bodies[0].image")
                .hasMessageContaining("pixels");
    }

    /** A square metre around the origin, with one colour over another. */
    private static Body square(int top, int bottom) throws IOException {
        BufferedImage image = new BufferedImage(64, 64, BufferedImage.TYPE_INT_ARGB);
        IntStream.range(0, 64 * 64).forEach(i -> image.setRGB(i % 64, i / 64, i < 32 * 64 ? top : bottom));
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(image, "png", png);
        return Grid.DEFAULT
                .withRows(5)
                .withColumns(5)
                .withWidth(1)
                .withHeight(1)
                .withParticleRadius(0.005)
                .at(Vec2.ZERO)
                .mapParticles(particle -> particle.withUv(new Vec2(
                        0.5 + particle.position().x(), 0.5 - particle.position().y())))
                .withImage("data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray()));
    }

    private static RasterSurface draw(World world) {
        RasterSurface surface = new RasterSurface(200, 200);
        new ScenePainter(surface, VIEW, BARE).paint(world.frame());
        return surface;
    }

    private static int at(RasterSurface surface, double x, double y) {
        return surface.data()[((int) VIEW.pixelY(y)) * 200 + (int) VIEW.pixelX(x)];
    }
}
