package app.wobble.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.geometry.Vec2;
import app.wobble.render.surface.RasterSurface;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RasterSurfaceTest {
    private static final int SIDE = 60;
    private static final double[] SQUARE = {10.5, 10.25, 40.5, 10.25, 40.5, 40.25, 10.5, 40.25};

    private final RasterSurface surface = new RasterSurface(SIDE, SIDE);

    @Test
    void trianglesOnAndOffTheSurfaceAreFilledAsJava2dFillsThem() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            double[] corners = random.doubles(6, -SIDE, 2 * SIDE).toArray();
            surface.clear(0);
            surface.shape(List.of(corners), false, Palette.WHITE, 0, 0);

            int[] expected = filledByJava2d(corners);
            int worst = 0;
            for (int i = 0; i < expected.length; i++) {
                worst = Math.max(worst, Math.abs((expected[i] >>> 24) - (surface.data()[i] >>> 24)));
            }
            assertThat(worst).as("trial %d", trial).isLessThan(32);
        }
    }

    @Test
    void aLoopTheOtherWayRoundIsAHole() {
        surface.shape(List.of(SQUARE, new double[] {20, 20, 20, 30, 30, 30, 30, 20}), false, Palette.WHITE, 0, 0);

        assertThat(ink()).isCloseTo(800, within(1.0));
    }

    @Test
    void aShapeFarLargerThanTheSurfaceCoversIt() {
        surface.shape(
                List.of(new double[] {-1e30, -1e30, 1e30, -1e30, 0, 1e30}), false, Palette.WHITE, Palette.ACCENT, 2);

        assertThat(surface.data()).containsOnly(Palette.WHITE);
    }

    @Test
    void aStrokeIsABandWithBevelledCornersWhateverPointsRepeat() {
        double[] repeating = {10, 10, 10, 10, 40, 10, 40, 40, 40, 40, 10, 40, 10, 10};
        surface.shape(List.of(repeating), false, 0, Palette.WHITE, 4);

        assertThat(ink()).isCloseTo(34 * 34 - 26 * 26 - 4 * 2, within(1.0));
    }

    @ParameterizedTest
    @ValueSource(doubles = {2, 3.3, 8, 8.1, 20})
    void aDiscHasItsArea(double radius) {
        surface.disc(new Vec2(30.3, 29.8), radius, Palette.WHITE);

        assertThat(ink()).isCloseTo(Math.PI * radius * radius, withinPercentage(5));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 2, 5})
    void aLineHasTheSameInkAtEveryAngle(double width) {
        for (double angle = 0; angle < 6.3; angle += 0.1) {
            surface.clear(0);
            Vec2 middle = new Vec2(30.2, 30.4);
            surface.line(middle.plus(Vec2.polar(22, angle)), middle.minus(Vec2.polar(22, angle)), width, Palette.WHITE);

            assertThat(ink()).isCloseTo(44 * width + Math.PI * width * width / 4, withinPercentage(8));
        }
    }

    /** In opaque pixels. */
    private double ink() {
        return Arrays.stream(surface.data()).map(pixel -> pixel >>> 24).sum() / 255.0;
    }

    private static int[] filledByJava2d(double[] corners) {
        BufferedImage image = new BufferedImage(SIDE, SIDE, BufferedImage.TYPE_INT_ARGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        Path2D path = new Path2D.Double();
        path.moveTo(corners[0], corners[1]);
        path.lineTo(corners[2], corners[3]);
        path.lineTo(corners[4], corners[5]);
        graphics.setColor(Color.WHITE);
        graphics.fill(path);
        return image.getRGB(0, 0, SIDE, SIDE, null, 0, SIDE);
    }
}
