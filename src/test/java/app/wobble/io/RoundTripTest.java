package app.wobble.io;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.geometry.Vec2;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Cell;
import app.wobble.scene.Link;
import app.wobble.scene.Material;
import app.wobble.scene.Muscle;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.Sway;
import app.wobble.scene.Traits;
import app.wobble.scene.Walls;
import app.wobble.scene.Wave;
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
    void everyFieldIsReadIntoItsOwnPlace() throws IOException {
        Particle first = Particle.at(1, 2)
                .withStart(new Vec2(3, 4))
                .withVelocity(new Vec2(5, 6))
                .withMass(7)
                .withRadius(0.125)
                .withPinned(true)
                .withBounce(1.0)
                .withUv(new Vec2(0.25, 0.75));
        Body jelly = Body.of(List.of(first, Particle.at(2, 2), Particle.at(2, 3)))
                .withTraits(new Traits("jelly", new Rgba(0x80ffcc00), true, true, "null"))
                .withRecipe("{\"generator\":\"grid\",\"rows\":2}")
                .withMaterial(new Material(1e12, 3, 0.5, 0.75, 4, 1.5, 0.3, 2.0))
                .withSkin(Skin.CELLS)
                .withSmoothing(0.5)
                .withSelfCollide(true)
                .withGroup("soft")
                .withAllPairs(new AllPairs(2.5, true, List.of(new AllPairs.Pair(0, 2))))
                .withSprings(List.of(new Spring(0, 1, 1.25, 50.0, 0.5, true, Muscle.of(0.2, 0.5))))
                .withCells(List.of(new Cell(0, 1, 2)))
                .withImage("data:image/png;base64,iVBORw0KGgo=");
        Obstacle wheel = Obstacle.of(new Shape.Circle(new Vec2(8, 1), 0.5))
                .withTraits(new Traits("wheel", new Rgba(0xff102030), true, true, "[1]"))
                .withFriction(0.9)
                .withBounce(0.1)
                .withSpin(-2)
                .withSway(new Sway(new Vec2(1, 0), 3, 0.25));
        Scene expected = Scene.of(jelly, Body.of(List.of(Particle.at(5, 5))))
                .withTitle("Gelée \"süß\" ゼリー 🍮")
                .withDescription("Two\nlines")
                .withMeta("{\"id\":12345678901234567890123,\"price\":1.50,\"huge\":1e999,\"tags\":[\"a\",null,true]}")
                .withSettings(new Settings(
                        new Vec2(0.5, -3), 0.25, Walls.of(-1, 16, -0.0, 9), 24, false, new Wave(-2, 0.5, 0.125, true)))
                .plus(wheel)
                .plus(Obstacle.of(new Shape.Polygon(List.of(new Vec2(2, 0), new Vec2(9, 0), new Vec2(2, 1)))))
                .plus(Obstacle.of(new Shape.Line(List.of(new Vec2(0, 5), new Vec2(1, 6)))))
                .plus(new Link(0, 1, new Spring(2, 0, 2.0, 30.0, 1, true, Muscle.of(0.1, 0))));

        assertThat(Samples.load(Samples.everyField())).isEqualTo(new LoadedScene(expected, List.of()));
    }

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
