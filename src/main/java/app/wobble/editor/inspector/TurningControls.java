package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.edits.Hinges;
import app.wobble.editor.edits.Motors;
import app.wobble.geometry.Numbers;
import app.wobble.scene.AngleRange;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Motor;
import app.wobble.scene.Rigid;
import app.wobble.scene.Scene;
import java.util.List;
import java.util.Objects;

/** The controls of motors, hinges and rigid bodies. */
final class TurningControls {
    private static final Scale DEGREES = Scale.linear("°", -180, 180).accepting(-1e6, 1e6);

    /** Radians that new limits leave to each side. */
    private static final double PLAY = Math.toRadians(45);

    private final Editor editor;
    private final BodyControls owner;
    private final Targets<Body> bodies;

    TurningControls(Editor editor, BodyControls owner) {
        this.editor = editor;
        this.owner = owner;
        bodies = owner.bodies();
    }

    /** With nothing selected it tunes all the motors that there are. */
    Section motor() {
        Targets<Body> turning =
                bodies.where(body -> owner.hasSelection() && (body.particles().size() > 1 || body.rigid() != null));
        Targets<Motor> motors = bodies.where(body -> body.motor() != null)
                .part(body -> Objects.requireNonNull(body.motor()), Body::withMotor);
        return new Section(
                        "Motor",
                        owner::subject,
                        () -> turning.any() || motors.any(),
                        List.of(
                                turning.toggle(
                                        "Has a motor",
                                        "It turns the body as a whole, against what the body is hinged to.",
                                        body -> body.motor() != null,
                                        this::withMotor),
                                motors.knob(
                                        "Speed",
                                        "Counter-clockwise. At 0 it is a brake.",
                                        Scale.bothWays("rad/s", 20),
                                        Motor::speed,
                                        Motor::withSpeed),
                                motors.knob(
                                        "Torque",
                                        "The most that it can give. At 0 the body turns freely.",
                                        Scale.square("N·m", 200),
                                        Motor::torque,
                                        Motor::withTorque),
                                motors.index(
                                        "Mounted on",
                                        "The number of the body that takes the reaction. It counts from 0, as in the file.",
                                        "the room",
                                        Motor::against,
                                        Motor::withAgainst)))
                .showing(owner::hasSelection, "Has a motor")
                .showing(motors::any, "Speed", "Torque")
                .showing(() -> owner.hasSelection() && motors.any(), "Mounted on");
    }

    Section hinge() {
        Targets<Link> hinges = new Targets<>(
                editor,
                () -> editor.selection().isEmpty()
                        ? List.of()
                        : editor.scene().links().stream()
                                .filter(Hinges.chosen(editor.scene(), editor.selection()))
                                .toList(),
                (scene, edit) -> scene.withLinks(scene.links().stream()
                        .map(link -> Hinges.chosen(scene, editor.selection()).test(link) ? edit.apply(link) : link)
                        .toList()));
        Targets<AngleRange> limits = hinges.where(link -> link.limits() != null)
                .part(link -> Objects.requireNonNull(link.limits()), Link::withLimits);
        return new Section(
                        "Hinge",
                        () -> Targets.counted(hinges.list().size(), "hinge", "hinges"),
                        hinges::any,
                        List.of(
                                hinges.toggle(
                                        "Has limits",
                                        "Stops that bound how far it turns. Drag the ends of their arc on the canvas.",
                                        link -> link.limits() != null,
                                        this::withLimits),
                                limits.knob(
                                        "From",
                                        "The clockwise stop, counted from how the bodies start.",
                                        DEGREES,
                                        range -> Math.toDegrees(range.least()),
                                        (range, degrees) -> AngleRange.of(
                                                radians(degrees), Math.max(range.most(), radians(degrees)))),
                                limits.knob(
                                        "To",
                                        "The counter-clockwise stop.",
                                        DEGREES,
                                        range -> Math.toDegrees(range.most()),
                                        (range, degrees) -> AngleRange.of(
                                                Math.min(range.least(), radians(degrees)), radians(degrees)))))
                .showing(limits::any, "From", "To");
    }

    Section rigid() {
        Targets<Rigid> rigids = bodies.where(body -> body.rigid() != null)
                .part(body -> Objects.requireNonNull(body.rigid()), Body::withRigid);
        return new Section(
                "Rigid body",
                owner::subject,
                () -> owner.hasSelection() && rigids.any(),
                List.of(
                        rigids.number(
                                "Inertia",
                                "About its centre of mass. If empty, each particle counts as a uniform disc.",
                                Scale.positive("kg·m²").orUnset("as built"),
                                rigid -> Targets.orNaN(rigid.inertia()),
                                (rigid, inertia) -> rigid.withInertia(Targets.orAbsent(inertia))),
                        rigids.number(
                                "Starting spin",
                                "Counter-clockwise, at frame 0. If empty, what its particles' velocities give.",
                                Scale.any("rad/s").orUnset("as thrown"),
                                rigid -> Targets.orNaN(rigid.spin()),
                                (rigid, spin) -> rigid.withSpin(Targets.orAbsent(spin)))));
    }

    private Body withMotor(Body body, boolean on) {
        Scene scene = editor.scene();
        int index = scene.bodies().stream().map(Body::id).toList().indexOf(body.id());
        return body.withMotor(!on ? null : body.motor() != null ? body.motor() : Motors.suiting(scene, index));
    }

    /** New limits lie about the angle that the hinge has now, and take in that of its start. */
    private Link withLimits(Link link, boolean on) {
        if (!on || link.limits() != null) {
            return on ? link : link.withLimits(null);
        }
        double now = Hinges.angle(editor.frame(), link);
        return link.withLimits(AngleRange.of(
                Numbers.rounded(Math.min(0, now - PLAY), 5), Numbers.rounded(Math.max(0, now + PLAY), 5)));
    }

    private static double radians(double degrees) {
        return Numbers.rounded(Math.toRadians(degrees), 5);
    }
}
