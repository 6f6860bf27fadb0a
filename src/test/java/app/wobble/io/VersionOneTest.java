package app.wobble.io;

import static java.lang.Double.NEGATIVE_INFINITY;
import static java.lang.Double.POSITIVE_INFINITY;
import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.scene.Air;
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
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every later build must open the files of version 1 whole: with these values, and without a warning. */
class VersionOneTest {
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
                .withMaterial(new Material(1e12, 3, 0.5, 0.75, 4, 1.5, 0.3, 2.0, 0, null))
                .withSkin(Skin.CELLS)
                .withSmoothing(0.5)
                .withSelfCollide(true)
                .withGroup("soft")
                .withAllPairs(new AllPairs(2.5, true, List.of(new AllPairs.Pair(0, 2))))
                .withSprings(List.of(new Spring(0, 1, 1.25, 50.0, 0.5, true, Muscle.of(0.2, 0.5), false)))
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
                        new Vec2(0.5, -3),
                        0.25,
                        Walls.of(-1, 16, -0.0, 9),
                        24,
                        false,
                        new Wave(-2, 0.5, 0.125, true),
                        Air.STILL))
                .plus(wheel)
                .plus(Obstacle.of(new Shape.Polygon(List.of(new Vec2(2, 0), new Vec2(9, 0), new Vec2(2, 1)))))
                .plus(Obstacle.of(new Shape.Line(List.of(new Vec2(0, 5), new Vec2(1, 6)))))
                .plus(new Link(0, 1, new Spring(2, 0, 2.0, 30.0, 1, true, Muscle.of(0.1, 0), false), null));

        assertOpensAs("every-field.json", expected);
    }

    @Test
    void whatIsLeftOutKeepsItsDefault() throws IOException {
        Traits plain = new Traits(null, null, false, false, null);
        Walls open = Walls.of(NEGATIVE_INFINITY, POSITIVE_INFINITY, NEGATIVE_INFINITY, POSITIVE_INFINITY);
        Scene empty = Scene.EMPTY.withSettings(
                new Settings(new Vec2(0, -9.81), 0, open, null, true, new Wave(1, 1, 0, false), Air.STILL));
        Body body = Body.of(List.of())
                .withTraits(plain)
                .withMaterial(new Material(200, 2, 0.4, 0.2, 0, 1, null, null, 0, null))
                .withSkin(Skin.NONE)
                .withSmoothing(1)
                .withSelfCollide(false);
        Particle particle = Particle.at(0, 0)
                .withVelocity(Vec2.ZERO)
                .withMass(0.1)
                .withRadius(0.05)
                .withPinned(false);
        Spring spring = new Spring(0, 1, null, null, 0, false, null, false);
        Scene expected = empty.plus(body.withParticles(List.of(particle, particle.withPosition(new Vec2(1, 0))))
                        .withAllPairs(new AllPairs(null, false, List.of()))
                        .withSprings(List.of(spring, spring.withEnds(1, 0).withMuscle(Muscle.of(0, 0)))))
                .plus(body.withParticles(List.of(particle.withPosition(new Vec2(3, 0)))))
                .plus(body)
                .plus(Obstacle.of(Shape.polygon(List.of(new Vec2(0, -2), new Vec2(4, -2), new Vec2(2, -1))))
                        .withTraits(plain)
                        .withSpin(0)
                        .withSway(new Sway(Vec2.ZERO, 1, 0)))
                .plus(new Link(0, 1, spring.withEnds(1, 0), null));

        assertOpensAs("empty.json", empty);
        assertOpensAs("defaults.json", expected);
    }

    @Test
    void eachSkinKeepsItsWord() throws IOException {
        Body pictured = triangle(8)
                .withSkin(Skin.CELLS)
                .mapParticles(each -> each.withUv(
                        new Vec2(each.position().x() - 8, 1 - each.position().y())))
                .withCells(List.of(Cell.of(1, 2, 0)))
                .withImage(
                        "data:image/png;base64,"
                                + "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR4nGP4zwAE/wEHAAH/4iOeWQAAAABJRU5ErkJggg==");
        assertOpensAs(
                "skins.json",
                Scene.of(
                        triangle(0).withSkin(Skin.NONE),
                        triangle(2).withSkin(Skin.HULL),
                        triangle(4).withSkin(Skin.RING),
                        triangle(6).withSkin(Skin.SPRINGS).withSprings(List.of(Spring.between(2, 0))),
                        pictured));
    }

    @ParameterizedTest
    @ValueSource(strings = {"typed-utf-8.json", "typed-utf-16.json"})
    void aFileFromATextEditorOpens(String name) throws IOException {
        Body body = Body.of(List.of(Particle.at(0, 0), Particle.at(1, 0), Particle.at(0, 0.25)))
                .withAllPairs(AllPairs.SPRINGS.withExcept(List.of(AllPairs.Pair.of(2, 1))))
                .withColor(Rgba.of(0xffa0b1c2));
        assertOpensAs(
                name,
                Scene.of(body, Body.of(List.of(Particle.at(2, 2).withPinned(true))))
                        .plus(Obstacle.of(Shape.circle(new Vec2(0, -3), 2)))
                        .plus(Obstacle.of(Shape.line(List.of(new Vec2(4, 0), new Vec2(5, 1), new Vec2(6, 0)))))
                        .plus(new Link(1, 0, Spring.between(0, 1).withMuscle(Muscle.of(0, 0.75)), null))
                        .withTitle("Gelée, or gelée")
                        .withSchema("scene.schema.json"));
    }

    @ParameterizedTest
    @MethodSource("app.wobble.io.FrozenFiles#all")
    void itRunsAndLosesNothingInSaving(Path file) throws IOException {
        Scene scene = SceneFiles.load(file).scene();
        World world = new World(scene);
        for (int i = 0; i < 10; i++) {
            world.step();
        }
        assertThat(world.frame().bodies())
                .hasSameSizeAs(scene.bodies())
                .allMatch(body -> Arrays.stream(body.positions()).allMatch(Double::isFinite));
        assertThat(Samples.load(SceneFiles.text(scene)).scene()).isEqualTo(scene);
    }

    @Test
    void betweenThemTheFilesUseEveryKeyAndWordOfTheSchema() throws IOException {
        List<SceneSchema.Value> used = new ArrayList<>();
        for (Path file : FrozenFiles.all()) {
            used.addAll(SceneSchema.valuesOf(FrozenFiles.tree(file)));
        }
        assertThat(used)
                .map(SceneSchema.Value::path)
                .hasSameElementsAs(SceneSchema.rules().keySet());
        SceneSchema.rules()
                .forEach((path, rule) -> rule.path("enum")
                        .forEach(word -> assertThat(used)
                                .as("%s as %s", path, word)
                                .anyMatch(value -> value.path().equals(path)
                                        && value.json().equals(word))));
    }

    @Test
    void theFilesAreAsTheyWereReleased() throws IOException {
        assertThat(FrozenFiles.digestOf(FrozenFiles.VERSION_1))
                .as("People cannot edit their old files to suit a new build, so mend the reader instead")
                .isEqualTo("35eff86d14cea6e58405fdf7a5f63985653658af825d56582596db8eadfcf6f7");
    }

    private static Body triangle(double left) {
        return Body.of(List.of(Particle.at(left, 0), Particle.at(left + 1, 0), Particle.at(left, 1)));
    }

    private static void assertOpensAs(String name, Scene expected) throws IOException {
        LoadedScene loaded = SceneFiles.load(FrozenFiles.VERSION_1.resolve(name));
        assertThat(loaded.scene()).isEqualTo(expected);
        assertThat(loaded.warnings()).isEmpty();
    }
}
