package app.wobble.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Muscle;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.Traits;
import app.wobble.scene.Walls;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RoundTripTest {
    @TempDir
    Path folder;

    @Test
    void aSavedFileIsSavedAgainByteForByte() throws IOException {
        assertThat(saved(Samples.load(Samples.everyField()).scene())).isEqualTo(Samples.everyField());
    }

    @Test
    void defaultsAndOpenWallsAreLeftOut() throws IOException {
        assertThat(saved(Scene.EMPTY)).isEqualTo("{\n  \"format\": \"wobble\",\n  \"version\": 1\n}\n");
        assertThat(saved(Scene.EMPTY.withSettings(Settings.DEFAULT.withWalls(Walls.NONE.withBottom(0)))))
                .contains("\"walls\": {\"bottom\": 0}\n");
    }

    @Test
    void eachLoadedParticleAndBodyHasAnIdOfItsOwn() throws IOException {
        Scene scene = Samples.load(Samples.everyField()).scene();

        assertThat(scene.bodies().stream().map(Body::id)).doesNotHaveDuplicates();
        assertThat(scene.obstacles().stream().map(Obstacle::id)).doesNotHaveDuplicates();
        assertThat(scene.bodies().get(0).particles().stream().map(Particle::id)).doesNotHaveDuplicates();
    }

    @Test
    void metaLosesItsCommentsButKeepsItsNumbersAsWritten() throws IOException {
        String text = Samples.scene("'meta': { 'a': [1.10, -0, 1E+2, /* why */ 0.1000000000000000000001,], }");

        assertThat(Samples.load(text).scene().meta()).isEqualTo("{\"a\":[1.10,-0,1E+2,0.1000000000000000000001]}");
    }

    @Test
    void aMetaTooDeepToLoadIsNotSaved() throws IOException {
        String deep = "[".repeat(62) + "]".repeat(62);
        Scene fits = Scene.EMPTY.withMeta(deep);
        assertThat(Samples.load(saved(fits)).scene()).isEqualTo(fits);

        Scene deeper = Scene.of(Body.of(List.of()).withTraits(Traits.NONE.withMeta(deep)));
        assertThatThrownBy(() -> saved(deeper)).hasMessageContaining("nested too deeply");
        assertThat(SceneFiles.load(folder.resolve("scene.json")).scene()).isEqualTo(fits);
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5})
    void aRandomSceneComesBackToTheLastBit(long seed) throws IOException {
        Random random = new Random(seed);
        Scene scene = Scene.EMPTY
                .withBodies(Stream.generate(() -> anyBody(random)).limit(10).toList())
                .withTitle(anyText(random))
                .withSettings(Settings.DEFAULT.withGravity(anyVector(random)).withDrag(-0.0))
                .plus(Obstacle.of(new Shape.Line(List.of(anyVector(random), anyVector(random)))))
                .plus(Link.between(random.nextInt(5), random.nextInt(50), 5 + random.nextInt(5), random.nextInt(50)));

        assertThat(Samples.load(saved(scene)).scene()).isEqualTo(scene);
    }

    private String saved(Scene scene) throws IOException {
        Path file = folder.resolve("scene.json");
        SceneFiles.save(scene, file);
        return Files.readString(file);
    }

    private static Body anyBody(Random random) {
        List<Particle> particles = Stream.generate(() -> Particle.at(anyVector(random))
                        .withStart(random.nextBoolean() ? anyVector(random) : null)
                        .withVelocity(anyVector(random))
                        .withRadius(Math.abs(anyNumber(random)))
                        .withPinned(random.nextBoolean()))
                .limit(50)
                .toList();
        List<Spring> springs = IntStream.range(1, 50)
                .mapToObj(b -> Spring.between(random.nextInt(b), b)
                        .withLength(random.nextBoolean() ? Math.abs(anyNumber(random)) : null)
                        .withMuscle(random.nextBoolean() ? Muscle.of(anyNumber(random), anyNumber(random)) : null))
                .toList();
        return Body.of(particles)
                .withSprings(springs)
                .withName(anyText(random))
                .withColor(new Rgba(random.nextInt()))
                .withSkin(List.of(Skin.values()).get(random.nextInt(Skin.values().length)));
    }

    private static Vec2 anyVector(Random random) {
        return new Vec2(anyNumber(random), anyNumber(random));
    }

    private static double anyNumber(Random random) {
        double[] awkward = {0, -0.0, Double.MIN_VALUE, -Double.MAX_VALUE, 1e7, 1e22, 0.1 + 0.2};
        double number = Double.longBitsToDouble(random.nextLong());
        return random.nextBoolean() && Double.isFinite(number) ? number : awkward[random.nextInt(awkward.length)];
    }

    /** Control characters and halves of surrogate pairs included. */
    private static String anyText(Random random) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 40; i++) {
            text.append((char) random.nextInt(random.nextBoolean() ? 0x80 : 0x10000));
        }
        return text.toString();
    }
}
