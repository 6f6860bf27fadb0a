package app.wobble.editor.inspector;

import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.direction.Titles;
import app.wobble.scene.Body;
import app.wobble.scene.Property;
import app.wobble.scene.Spawn;
import java.util.List;
import java.util.Objects;

/** The controls that direct the selected bodies: their stretch and thrust, their home, and when they appear. */
final class MotionControls {
    /** Seconds for which each copy of a new emitter stays. */
    private static final double LASTS = 10;

    private MotionControls() {}

    static Section section(BodyControls owner) {
        Targets<Body> bodies = owner.bodies();
        Targets<Body> homed = bodies.where(body -> body.home() != null);
        Targets<Body> spawning = bodies.where(body -> body.spawn() != null);
        Targets<Spawn> spawns = spawning.part(body -> Objects.requireNonNull(body.spawn()), Body::withSpawn);
        Scale thrust = Scale.bothWays("m/s²", 40);
        Scale hertz = Scale.square("Hz", 8);
        Scale offset = Scale.bothWays("m", 6);
        return new Section(
                        "Direction",
                        owner::subject,
                        () -> owner.hasSelection() && bodies.any(),
                        List.of(
                                bodies.knob(
                                        "Stretch",
                                        "How many times as tall it wants to be, and as much narrower. Give it keys to make it crouch and jump.",
                                        Scale.logarithmic("×", 0.4, 2.5),
                                        Property.STRETCH),
                                bodies.knob(
                                        "Thrust x",
                                        "An acceleration to the right, as of a rocket.",
                                        thrust,
                                        Property.THRUST_X),
                                bodies.knob(
                                        "Thrust y",
                                        "The same upward. 9.81 cancels the Earth's gravity.",
                                        thrust,
                                        Property.THRUST_Y),
                                bodies.toggle(
                                        "Springs home",
                                        "Draws it back to where and how it starts, without deforming it.",
                                        body -> body.home() != null,
                                        (body, on) -> body.withHome(
                                                on ? Objects.requireNonNullElse(body.home(), Titles.HOME) : null)),
                                homed.knob(
                                        "Place",
                                        "How fast it swings back to its place. At 0 it goes where it likes.",
                                        hertz,
                                        Property.HOME_PLACE),
                                homed.knob(
                                        "Turn",
                                        "How fast it swings back to its angle. Alone, this keeps it upright.",
                                        hertz,
                                        Property.HOME_TURN),
                                homed.knob(
                                        "Settling",
                                        "The damping ratio. At 1 it does not overshoot.",
                                        Scale.linear("×", 0, 1.5).accepting(0, Double.MAX_VALUE),
                                        Property.HOME_DAMPING),
                                homed.knob("Home x", "Moves its home to the right.", offset, Property.HOME_OFFSET_X),
                                homed.knob("Home y", "Moves its home up.", offset, Property.HOME_OFFSET_Y),
                                homed.knob(
                                        "Home angle",
                                        "Turns its home counter-clockwise.",
                                        Scale.bothWays("°", 180),
                                        Property.HOME_ANGLE,
                                        Targets.DEGREES),
                                bodies.toggle(
                                        "Spawns",
                                        "It enters the world at a set time, and copies of it can follow.",
                                        body -> body.spawn() != null,
                                        (body, on) -> body.withSpawn(
                                                on
                                                        ? Objects.requireNonNullElse(
                                                                body.spawn(), new Spawn(0, 1.0, 10, LASTS))
                                                        : null)),
                                spawning.knob(
                                        "First at",
                                        "When it enters the world.",
                                        Scale.square("s", 20),
                                        Property.SPAWN_AT),
                                spawns.knob(
                                        "Copies",
                                        "How many there are in all.",
                                        Scale.whole(1, 100, Integer.MAX_VALUE),
                                        Spawn::count,
                                        (spawn, count) -> spawn.withEvery(
                                                        Objects.requireNonNullElse(spawn.every(), 1.0))
                                                .withCount(count.intValue())),
                                spawning.knob(
                                        "Every",
                                        "The time from each to the next.",
                                        Scale.logarithmic("s", 0.05, 10),
                                        Property.SPAWN_EVERY),
                                spawns.knob(
                                        "Lasts",
                                        "How long each stays.",
                                        Scale.logarithmic("s", 0.2, 60).orUnset("always"),
                                        spawn -> Targets.orNaN(spawn.lasts()),
                                        (spawn, lasts) -> spawn.withLasts(Targets.orAbsent(lasts)))))
                .showing(homed::any, "Place", "Turn", "Settling", "Home x", "Home y", "Home angle")
                .showing(spawning::any, "First at", "Copies", "Lasts")
                .showing(spawns.where(spawn -> spawn.count() > 1)::any, "Every");
    }
}
