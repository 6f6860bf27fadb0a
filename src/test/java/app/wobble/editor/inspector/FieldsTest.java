package app.wobble.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import app.wobble.editor.Commands;
import app.wobble.editor.FakeUser;
import app.wobble.editor.Join;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFiles;
import app.wobble.scene.AllPairs;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The fields that are typed in, from a scene's title down to one particle's mass. */
class FieldsTest {
    private final Scene start = Commands.ROOM
            .plus(triangle(2).withSprings(List.of(Spring.between(0, 1), Spring.between(1, 2))))
            .plus(triangle(6).withAllPairs(AllPairs.SPRINGS).withImage("data:image/png;base64,AAAA"))
            .plus(Link.between(0, 1, 1, 0))
            .plus(Obstacle.of(new Shape.Circle(new Vec2(10, 2), 1)))
            .plus(Obstacle.of(new Shape.Polygon(List.of(new Vec2(9, 6), new Vec2(11, 6), new Vec2(10, 7)))));
    private final FakeUser user = new FakeUser().open(start);
    private final Typist typist = new Typist(user);

    @TempDir
    private Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
        Title          | Demo              | "title":"Demo"
        Description    | Falls             | "description":"Falls"
        Scene meta     | {"a": 1.50}       | "meta":{"a":1.50}
        Gravity x      | 1,5               | "gravity":[1.5,-9.81]
        Left wall      | -2                | "left":-2
        Right wall     | 20                | "right":20
        Floor          | -1                | "bottom":-1
        Ceiling        | 12                | "top":12
        Substeps       | 40                | "substeps":40
        Name           | Blob              | "name":"Blob"
        Colour         | 11223344          | "color":"#11223344"
        Meta           | [1]               | "meta":[1]
        Group          | ghosts            | "group":"ghosts"
        Recipe         | {"by": "hand"}    | "recipe":{"by":"hand"}
        Base stiffness | 0                 | "stiffness":0
        Cells          | 0 1 2             | "cells":[[0,1,2]]
        Within         | 1,25              | "within":1.25
        Except         | 0, 2              | "except":[[0,2]]
        Mass           | 2,5               | "mass":2.5
        Radius         | 0,25              | "radius":0.25
        Position y     | 3                 | "position":[2,3]
        Start y        | 7                 | "start":[2,7]
        Velocity x     | -3                | "velocity":[-3,0]
        Own bounce     | 0,9               | "bounce":0.9
        Image point y  | 1                 | "uv":[0,1]
        Length         | 0,75              | "length":0.75
        Own stiffness  | 1e3               | "stiffness":1000
        Dashpot        | 4                 | "dashpot":4
        Centre x       | 8                 | "center":[8,2]
        """)
    void whatIsTypedReachesTheFileAsOneUndoStep(String field, String typed, String saved) throws Exception {
        user.commands.selectAll();
        typist.enter(field, typed);
        Path file = folder.resolve("scene.json");
        SceneFiles.save(user.scene(), file);

        assertThat(Files.readString(file).replaceAll("\\s", "")).contains(saved);
        assertThat(SceneFiles.load(file).scene()).isEqualTo(user.scene());
        user.editor.undo();
        assertThat(user.scene()).isEqualTo(start);
    }

    @ParameterizedTest
    @CsvSource({
        "Title, a",
        "Substeps, 3",
        "Name, a",
        "Colour, #123456",
        "Meta, 1",
        "Group, a",
        "Within, 2",
        "Start x, 1",
        "Own bounce, 1",
        "Image point x, 1",
        "Length, 1",
        "Own stiffness, 1"
    })
    void anOptionalFieldIsClearedByEmptyingIt(String field, String typed) {
        user.commands.selectAll();
        assertThat(typist.reading(field).clearable()).isFalse();
        assertThat(typist.enter(field, typed).reading(field).clearable()).isTrue();

        assertThat(typist.enter(field, "").user().scene()).isEqualTo(start);
    }

    @ParameterizedTest(name = "{0} = {1}")
    @CsvSource(delimiter = '|', textBlock = """
        Mass      | 0       | a number above 0
        Mass      | ''      | a number above 0
        Mass      | 1,2,3   | a number above 0
        Substeps  | 2,5     | a whole number from 1 to 1000
        Left wall | 14      | must be less than right
        Colour    | red     | #rrggbb
        Meta      | {"a":   | must be JSON
        Cells     | 0 1 7   | points to particle 7
        Cells     | 0 1     | 3 particle numbers
        Points    | 0 0     | at least 3
        """)
    void aBadEntryIsRefusedWithItsReason(String field, String typed, String reason) {
        user.commands.selectAll();

        assertThat(typist.objection(field, typed).orElseThrow()).contains(reason);
        assertThat(user.scene()).isEqualTo(start);
    }

    @Test
    void metaNestedTooDeeplyForAFileIsRefused() {
        user.commands.selectAll();

        assertThat(typist.objection("Meta", "[".repeat(63) + "]".repeat(63))).isPresent();
    }

    @Test
    void oneParticlesMassChangesAloneAndThenTheBodysMassesAreMixed() {
        user.editor.select(Selection.of(Stream.of(particle(0, 1))));
        typist.enter("Mass", "3");
        assertThat(user.shownSections().get(0).subject().get()).isEqualTo("number 1 of body 1");
        assertThat(user.body(0).particles()).extracting(Particle::mass).containsExactly(0.1, 3.0, 0.1);

        user.editor.select(Selection.of(user.body(0)));
        assertThat(typist.reading("Mass")).isEqualTo(new Entry.Reading("", "mixed", false));
        assertThat(typist.enter("Mass", "2").reading("Mass").text()).isEqualTo("2");
    }

    @Test
    void slidersSwitchesAndChoicesSayWhenTheyAreMixed() {
        user.editor.select(Selection.of(user.body(0)));
        user.slide("Damping", 9).toggle("Collides with itself").commands.selectAll();

        assertThat(user.control(Control.Knob.class, "Damping").mixed().get()).isEqualTo("mixed");
        assertThat(user.control(Control.Knob.class, "Pressure").mixed().get()).isEmpty();
        assertThat(user.control(Control.Toggle.class, "Collides with itself")
                        .mixed()
                        .getAsBoolean())
                .isTrue();
        assertThat(user.control(Control.Choice.class, "All pairs").value().get())
                .isEqualTo("mixed");
    }

    @Test
    void onePickedSpringTakesTheLengthThatItIsGiven() {
        user.slide("Gravity", 0).editor.select(Selection.of(Join.of(particle(0, 0), particle(0, 1))));
        assertThat(typist.reading("Length").hint()).isEqualTo("as built: 1");
        typist.enter("Length", "0,5").user().play(600);

        assertThat(user.body(0).springs()).extracting(Spring::length).containsExactly(0.5, null);
        assertThat(user.running(0).position(0).distanceTo(user.running(0).position(1)))
                .isCloseTo(0.5, within(0.02));
    }

    @Test
    void aSpringOfTheAllPairsRuleIsListedOnceEditedAndStaysAsStiff() {
        user.editor.select(Selection.of(Join.of(particle(1, 0), particle(1, 2))));
        assertThat(typist.enter("Dashpot", "0").user().scene()).isEqualTo(start);
        typist.enter("Length", "2").enter("Length", "3");

        assertThat(user.body(1).allPairs().except()).containsExactly(new AllPairs.Pair(0, 2));
        assertThat(user.body(1).springs()).singleElement().satisfies(spring -> {
            assertThat(spring.length()).isEqualTo(3);
            assertThat(spring.stiffness()).isCloseTo(200 * 20 / 3.0, within(1e-9));
        });
    }

    @Test
    void aSpringWhoseEndIsMovedToAnotherBodyBecomesALink() {
        user.editor.select(Selection.of(Join.of(particle(0, 1), particle(0, 2))));
        assertThat(typist.objection("Particle b", "3")).isPresent();
        assertThat(typist.objection("Body b", "2")).isPresent();
        typist.enter("Body b", "1");

        assertThat(user.body(0).springs()).containsExactly(Spring.between(0, 1));
        assertThat(user.scene().links()).contains(Link.between(0, 1, 1, 2));
    }

    @Test
    void aParticlePinnedDuringARunStaysWhereItIsAfterAReset() {
        user.play(20).pause().editor.select(Selection.of(Stream.of(particle(0, 2))));
        Vec2 place = user.running(0).position(2);
        user.toggle("Pinned").editor.reset();

        assertThat(user.play(20).running(0).position(2)).isEqualTo(place);
    }

    @Test
    void anObstaclesCornersCanBeTypedAndOpened() {
        user.editor.select(Selection.of(start.obstacles().get(1)));
        assertThat(typist.objection("Points", "0 0\n1 1\n1 0\n0 1").orElseThrow())
                .contains("crosses itself");
        typist.enter("Points", typist.reading("Points").text() + "\n9,5 6,9")
                .user()
                .toggle("Closed and solid");

        assertThat(user.scene().obstacles().get(1).shape())
                .isEqualTo(
                        new Shape.Line(List.of(new Vec2(9, 6), new Vec2(11, 6), new Vec2(10, 7), new Vec2(9.5, 6.9))));
    }

    @Test
    void skinRuleImageAndWallsCanAllBeTakenAway() {
        user.editor.select(Selection.of(user.body(1)));
        typist.choose("Outline", "ring")
                .choose("All pairs", "none")
                .press("Remove image")
                .enter("Ceiling", "");

        assertThat(user.body(1)).isEqualTo(triangle(6).withSkin(Skin.RING));
        assertThat(user.scene().settings().walls().top()).isInfinite();
    }

    private Particle particle(int body, int index) {
        return user.body(body).particles().get(index);
    }

    private static Body triangle(double x) {
        return Body.of(List.of(Particle.at(x, 4), Particle.at(x + 1, 4), Particle.at(x + 0.5, 5)));
    }
}
