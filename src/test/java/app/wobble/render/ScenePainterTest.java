package app.wobble.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import app.wobble.generate.Ball;
import app.wobble.generate.Cluster;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.physics.World;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.Traits;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScenePainterTest {
    private static final Look BARE = new Look(Set.of(), true, 1, Theme.DARK);

    private final Body red = Cluster.DEFAULT.at(Vec2.ZERO).withColor(Rgba.parse("#ff0000"));

    @Test
    void aBodyIsFilledInItsColourOnAClearBackground() {
        BufferedImage image = paint(Scene.of(red), BARE).image();
        assertThat(image.getRGB(2, 2)).isZero();
        assertThat(image.getRGB(100, 100) >>> 16).isGreaterThan(0xffa0);
        assertThat(image.getRGB(100, 100) & 0xff).isLessThan(0x20);
    }

    @ParameterizedTest
    @EnumSource(names = {"PARTICLES", "SPRINGS", "HULL"})
    void eachLayerAddsToThePicture(Layer layer) {
        assertThat(paint(Scene.of(red), BARE.with(layer, true)).data())
                .isNotEqualTo(paint(Scene.of(red), BARE).data());
    }

    @Test
    void aHiddenBodyIsNotDrawnButABallStaysWithoutTheParticleLayer() {
        assertThat(paint(Scene.of(red.withTraits(Traits.NONE.withHidden(true))), Look.DEFAULT.withTransparent(true))
                        .data())
                .containsOnly(0);
        double ink =
                Arrays.stream(paint(Scene.of(Ball.DEFAULT.at(Vec2.ZERO)), BARE).data())
                                .map(pixel -> pixel >>> 24)
                                .sum()
                        / 255.0;
        assertThat(ink).isCloseTo(Math.PI * 25 * 25, withinPercentage(1));
    }

    @Test
    void aRingOfAnObstacleHasAHoleAndNoSeam() throws SceneFileException {
        Scene drum =
                SceneFiles.load(Path.of("scenes", "tumbling-drum.json")).scene().withBodies(List.of());
        RasterSurface surface = new RasterSurface(200, 200);
        Vec2 onTheSeam = Vec2.polar(4.15, Math.PI / 6);

        new ScenePainter(surface, new Viewport(onTheSeam, 100, 200, 200), BARE).paint(new World(drum).frame());

        assertThat(surface.image().getRGB(100, 100))
                .isEqualTo(surface.image().getRGB(95, 91))
                .isNotZero();
        assertThat(surface.image().getRGB(50, 130)).isZero();
    }

    @Test
    void aLoneSpringIsBolderThanAHairline() {
        Body pair =
                Body.of(List.of(Particle.at(-0.9, 0), Particle.at(0.9, 0))).withSprings(List.of(Spring.between(0, 1)));
        BufferedImage image =
                paint(Scene.of(pair), BARE.with(Layer.SPRINGS, true)).image();

        assertThat(IntStream.range(0, 200).map(y -> image.getRGB(100, y) >>> 24).sum() / 255.0)
                .isBetween(1.6, 3.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 4})
    void aLineLaysDownItsWidthOfInkAtAnyAngleAndIsClippedAtTheEdge(double width) {
        for (double angle = 0; angle < 6; angle += 0.5) {
            RasterSurface surface = new RasterSurface(200, 200);
            surface.line(new Vec2(100, 100), new Vec2(100, 100).plus(Vec2.polar(1e7, angle)), width, Palette.WHITE);
            double length = 100 / Math.max(Math.abs(Math.cos(angle)), Math.abs(Math.sin(angle)));
            assertThat(Arrays.stream(surface.data()).map(pixel -> pixel >>> 24).sum() / 255.0)
                    .isCloseTo(width * length, withinPercentage(width > 1 ? 5 : 16));
        }
    }

    private static RasterSurface paint(Scene scene, Look look) {
        RasterSurface surface = new RasterSurface(200, 200);
        new ScenePainter(surface, new Viewport(Vec2.ZERO, 100, 200, 200), look).paint(new World(scene).frame());
        return surface;
    }
}
