package app.wobble.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Air;
import app.wobble.scene.Body;
import app.wobble.scene.Drive;
import app.wobble.scene.Home;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Label;
import app.wobble.scene.Liquid;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Owner;
import app.wobble.scene.Particle;
import app.wobble.scene.Property;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Settings;
import app.wobble.scene.Shape;
import app.wobble.scene.Sine;
import app.wobble.scene.Slider;
import app.wobble.scene.Spawn;
import app.wobble.scene.Spring;
import app.wobble.scene.Target;
import app.wobble.scene.Traits;
import app.wobble.scene.View;
import app.wobble.scene.Zone;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Drives, zones, labels, sliders and the view, as files hold them. */
class DirectionFormatTest {
    @Test
    void everyFieldIsReadIntoItsOwnPlace() throws IOException {
        Body body = Body.of(List.of(Particle.at(0, 0).withPinnedTo(0), Particle.at(1, 0)))
                .withSprings(List.of(Spring.between(0, 1)))
                .withStretch(1.5)
                .withThrust(new Vec2(0.25, 4))
                .withHome(new Home(1, 2, 0.75, new Vec2(0, 1), 0.5))
                .withSpawn(new Spawn(1, 0.5, 3, 4.0));
        Scene expected = Scene.EMPTY
                .withSettings(Settings.DEFAULT.withAir(new Air(1.25, new Vec2(3, 0.5), 0.375)))
                .plus(Obstacle.of(Shape.circle(Vec2.ZERO, 0.25))
                        .withOffset(new Vec2(1, 2))
                        .withAngle(0.125)
                        .withCollide(false)
                        .withFollowsPointer(true))
                .plus(body)
                .plus(Zone.of(Shape.polygon(List.of(new Vec2(0, -3), new Vec2(4, -3), new Vec2(4, -1))))
                        .withTraits(new Traits("pool", Rgba.parse("#3366cc"), false, false, "{\"depth\":2}"))
                        .withPush(new Vec2(1, 0))
                        .withPull(2)
                        .withSwirl(3)
                        .withFalloff(1.5)
                        .withLiquid(new Liquid(10, 4))
                        .withPresses("gate")
                        .withRemoves(true)
                        .withFollowsPointer(true))
                .plus(new Drive(
                        Target.of(Owner.SPRING, 0, Property.LENGTH),
                        List.of(
                                new Keyframe(0, 1, Keyframe.Ease.SMOOTH),
                                new Keyframe(1, 2, Keyframe.Ease.LINEAR),
                                new Keyframe(2, 3, Keyframe.Ease.STEP)),
                        true,
                        new Sine(0.125, 1.5, 0.25),
                        Map.of("gate", 0.5, "Space", -0.25),
                        0.75))
                .plus(Label.of("<b>Ä</b>\nb", new Vec2(1, 3))
                        .withSize(0.5)
                        .withColor(Rgba.parse("#102030"))
                        .withBody(0))
                .plus(new Slider(Target.of(Owner.DRIVE, 0, Property.SINE_FREQUENCY), "Pace", 0.5, 3))
                .withView(new View(new Box(-1, -2, 6, 5), 0));

        assertOpensAs("every-field.json", expected);
    }

    @Test
    void whatIsLeftOutKeepsItsDefault() throws IOException {
        Zone idle = Zone.of(Shape.circle(Vec2.ZERO, 1));
        assertOpensAs("view.json", Scene.EMPTY.withView(new View(new Box(0, 0, 16, 9), null)));
        assertOpensAs(
                "defaults.json",
                Scene.of(
                                Body.of(List.of()),
                                Body.of(List.of(Particle.at(0, 0), Particle.at(1, 0)))
                                        .withHome(new Home(0, 0, 0.3, Vec2.ZERO, 0))
                                        .withSpawn(new Spawn(0, null, 1, null)))
                        .plus(idle)
                        .plus(idle.withLiquid(new Liquid(1, 2)))
                        .plus(new Drive(Target.of(Owner.WORLD, 0, Property.DRAG), List.of(), false, null, Map.of(), 0))
                        .plus(Drive.of(Target.of(Owner.BODY, 1, Property.STRETCH))
                                .withSine(new Sine(0, 1, 0)))
                        .plus(Label.of("", Vec2.ZERO).withSize(0.4))
                        .plus(new Slider(new Target(Owner.PARTICLE, 1, 1, Property.RADIUS), null, 0, 1)));
    }

    @Test
    void theFilesAreAsTheyWereReleased() throws IOException {
        assertThat(FrozenFiles.digestOf(FrozenFiles.DIRECTION))
                .isEqualTo("977cb543b3de55d9f9a22f3faf23bf8d608712a79b5dd801d5c5c00c64a2abab");
    }

    @Test
    void everyTargetIsReadBackFromItsPath() {
        for (Owner owner : Owner.values()) {
            for (Property property : owner.properties()) {
                Target target = new Target(
                        owner,
                        owner == Owner.WORLD ? 0 : 3,
                        owner == Owner.SPRING || owner == Owner.PARTICLE ? 2 : 0,
                        property);
                assertThat(Target.parse(target.toString(), (word, known) -> known.get(0)))
                        .isEqualTo(target);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            'drives': [{'target': 'bodies[0].material.stifness'}]         | drives[0].target | the nearest is bodies[0].material.stiffness
            'drives': [{'target': 'gravity'}]                             | drives[0].target | write a path such as
            'drives': [{'target': 'bodies[0].smoothing'}]                      | drives[0].target | no drive can
            'drives': [{'target': 'bodies[1].stretch'}]                   | drives[0].target | points to bodies[1], but the scene has only number 0
            'drives': [{'target': 'bodies[0].springs[0].length'}]         | drives[0].target | the body has none
            'drives': [{'target': 'bodies[0].motor.speed'}]               | drives[0].target | bodies[0] has no motor
            'drives': [{'target': 'world.drag'}, {'target': 'world.drag'}] | drives[1].target | drives[0] sets already
            'drives': [{'target': 'world.drag', 'keyframes': [[1, 0], [1, 2]]}] | drives[0].keyframes[1] | times must rise
            'drives': [{'target': 'world.drag', 'keyframes': [[1]]}]      | drives[0].keyframes[0] | [time, value]
            'drives': [{'target': 'world.drag', 'keyframes': [[1, 1, 'in']]}] | drives[0].keyframes[0][2] | linear
            'drives': [{'target': 'world.drag', 'keys': {'left': 1}}]     | drives[0].keys   | not Left, Right
            'sliders': [{'target': 'zones[0].pull'}]                      | sliders[0].target | the scene has none
            'sliders': [{'target': 'world.drag', 'min': -1}]              | sliders[0].min   | 0 or more
            'sliders': [{'target': 'world.drag', 'min': 2}]               | sliders[0].max   | above min
            'labels': [{'text': 'a', 'body': 1}]                          | labels[0].body   | points to body 1
            'view': {'follow': 4}                                         | view.follow      | points to body 4
            'view': {'region': [0, 0, 0, 1]}                              | view.region      | left less than right
            'zones': [{'points': [[0, 0], [1, 1]], 'closed': false}]      | zones[0].closed  | needs an inside
            """)
    void aBadValueIsRefusedByItsPlace(String keys, String place, String cause) {
        assertThatThrownBy(() -> load("'bodies': [{'particles': [{'position': [0, 0]}]}], " + keys))
                .hasMessageContaining(place + " ")
                .hasMessageContaining(cause);
    }

    @Test
    void aPinMustRideOnAnObstacleThatExists() {
        assertThatThrownBy(() -> load("'bodies': [{'particles': [{'position': [0, 0], 'pinnedTo': 0}]}]"))
                .hasMessageContaining("bodies[0].particles[0].pinnedTo points to obstacle 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            drives  | {'target': 'world.drag'}
            zones   | {'center': [0, 0], 'radius': 1}
            labels  | {'text': 'a'}
            sliders | {'target': 'world.drag'}
            """)
    void tooManyAreRefusedByName(String list, String item) {
        assertThatThrownBy(() -> load("'" + list + "': [" + (item + ",").repeat(10_001) + "]"))
                .hasMessageContaining("limit of 10,000 " + list);
    }

    @Test
    void tooManyKeyframesAreRefusedByName() {
        assertThatThrownBy(() ->
                        load("'drives': [{'target': 'world.drag', 'keyframes': [" + "[0, 0],".repeat(100_001) + "]}]"))
                .hasMessageContaining("limit of 100,000 keyframes");
    }

    @Test
    void copiesCountTowardTheLimitsOnlyWhileTheyCanBePresentAtOnce() throws IOException {
        String emitter = "'bodies': [{'particles': [{'position': [0, 0]}], 'spawn': {'every': 0.1, 'count': 1e9%s}}]";
        assertThat(load(emitter.formatted(", 'lasts': 100")).warnings()).isEmpty();
        assertThatThrownBy(() -> load(emitter.formatted("")))
                .hasMessageContaining("bodies[0].spawn takes the scene past the limit of 500,000 particles");
    }

    private static LoadedScene load(String keys) throws IOException {
        return Samples.load(Samples.scene(keys).replace("\"version\": 1", "\"version\": 2"));
    }

    private static void assertOpensAs(String name, Scene expected) throws IOException {
        LoadedScene loaded = SceneFiles.load(FrozenFiles.DIRECTION.resolve(name));
        assertThat(loaded.scene()).isEqualTo(expected);
        assertThat(loaded.warnings()).isEmpty();
        assertThat(Samples.load(SceneFiles.text(expected)).scene()).isEqualTo(expected);
    }
}
