package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.arrange.Extent;
import app.wobble.editor.arrange.Transform;
import app.wobble.editor.arrange.Transformed;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.direction.TargetSelection;
import app.wobble.editor.edits.WholeBody;
import app.wobble.geometry.Box;
import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.Motion;
import app.wobble.scene.Body;
import app.wobble.scene.Property;
import app.wobble.scene.Target;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The numbers of one selected body as a whole: those of its design, to be typed, and those of the run, to be read. */
final class WholeBodyControls {
    private static final Scale PLACE = Scale.linear("m", -1e6, 1e6);

    private final Editor editor;
    private final BodyControls owner;

    WholeBodyControls(Editor editor, BodyControls owner) {
        this.editor = editor;
        this.owner = owner;
    }

    Section design() {
        Targets<WholeBody> whole = owner.bodies().part(WholeBody::new, (body, changed) -> changed.body());
        Control mass = whole.number(
                "Total mass",
                "Shared among its particles as it is now. Pins do not count.",
                Scale.positive("kg"),
                WholeBody::mass,
                (body, value) -> new WholeBody(body.withMass(value)));
        return new Section(
                        "Body",
                        () -> owner.subject() + ", at the start",
                        this::isOneBody,
                        List.of(
                                pair(
                                        "Centre",
                                        "Its centre of mass when the run begins.",
                                        PLACE,
                                        " x",
                                        " y",
                                        WholeBody::center,
                                        place -> transform("Move", Transform.move(place.minus(chosen().center())))),
                                pair(
                                        "Size",
                                        "The width and height of its rest shape.",
                                        Scale.positive("m"),
                                        " across",
                                        " up",
                                        WholeBody::size,
                                        this::resize),
                                single(
                                        "Angle",
                                        "How far it starts turned from its rest shape, counter-clockwise.",
                                        Scale.any("°"),
                                        body -> Math.toDegrees(body.angle()),
                                        (body, value) -> body.withAngle(Math.toRadians(value))),
                                DirectedNumber.of(editor, mass, this::loneMass, 1),
                                pair(
                                        "Velocity",
                                        "Along x and y when the run begins.",
                                        Scale.any("m/s"),
                                        " x",
                                        " y",
                                        WholeBody::velocity,
                                        value -> change("Change velocity", chosen().withVelocity(value))),
                                single(
                                        "Spin",
                                        "Counter-clockwise, when the run begins.",
                                        Scale.any("rad/s"),
                                        WholeBody::spin,
                                        WholeBody::withSpin)))
                .showing(() -> chosen().turns(), "Angle", "Spin");
    }

    Section running() {
        return new Section(
                        "Now",
                        () -> String.format(
                                Locale.ROOT,
                                "%s, at %.2f s",
                                owner.subject(),
                                editor.frame().time()),
                        this::isOneBody,
                        List.of(
                                reading(
                                        "Centre now",
                                        "m",
                                        body -> both(motionOf(body).position())),
                                reading("Size now", "m", body -> {
                                    Box box = Extent.of(editor.frame(), Selection.of(body.body()));
                                    return both(new Vec2(box.width(), box.height()));
                                }),
                                reading(
                                        "Angle now",
                                        "°",
                                        body -> List.of(Math.toDegrees(chosen().angle() + body.angle()))),
                                reading(
                                        "Velocity now",
                                        "m/s",
                                        body -> both(motionOf(body).velocity())),
                                reading("Spin now", "rad/s", body -> List.of(body.spin()))))
                .showing(() -> chosen().turns(), "Angle now", "Spin now");
    }

    private boolean isOneBody() {
        return !editor.selection().particles().isEmpty()
                && owner.bodies().list().size() == 1;
    }

    private WholeBody chosen() {
        return new WholeBody(owner.bodies().list().get(0));
    }

    /** A scene file has no mass for a body, so a viewer's slider can set only that of a single particle. */
    private List<Target> loneMass() {
        return isOneBody() && chosen().counted().size() == 1
                ? TargetSelection.of(editor.scene(), Selection.of(chosen().counted().stream()), Property.MASS)
                : List.of();
    }

    private Control single(
            String label,
            String help,
            Scale scale,
            ToDoubleFunction<WholeBody> read,
            BiFunction<WholeBody, Double, Body> write) {
        return new Control.Fields(
                label,
                help,
                scale.unit(),
                List.of(entry(
                        label,
                        scale,
                        read,
                        value -> change("Change " + label.toLowerCase(Locale.ROOT), write.apply(chosen(), value)))));
    }

    private Control pair(
            String label,
            String help,
            Scale scale,
            String first,
            String second,
            Function<WholeBody, Vec2> read,
            Consumer<Vec2> write) {
        return new Control.Fields(
                label,
                help,
                scale.unit(),
                List.of(
                        entry(
                                label + first,
                                scale,
                                body -> read.apply(body).x(),
                                x -> write.accept(
                                        new Vec2(x, read.apply(chosen()).y()))),
                        entry(
                                label + second,
                                scale,
                                body -> read.apply(body).y(),
                                y -> write.accept(new Vec2(read.apply(chosen()).x(), y)))));
    }

    /** Entering a number of the start takes the run back there, so that it is seen. */
    private Entry entry(String name, Scale scale, ToDoubleFunction<WholeBody> read, DoubleConsumer write) {
        return new Entry(
                "Body " + name.toLowerCase(Locale.ROOT),
                () -> new Entry.Reading(
                        isOneBody() ? scale.format(0 + Math.rint(read.applyAsDouble(chosen()) * 1e9) / 1e9, 6) : "",
                        "",
                        false),
                typed -> scale.parse(typed).isPresent()
                        ? Optional.empty()
                        : Optional.of(name + " must be " + scale.expectation() + "."),
                typed -> {
                    boolean playing = editor.playback().playing();
                    editor.commit();
                    editor.reset();
                    write.accept(scale.require(typed));
                    editor.reset();
                    editor.setPlaying(playing);
                });
    }

    private void resize(Vec2 size) {
        Vec2 factors = chosen().stretchTo(size);
        double angle = chosen().angle();
        Linear warp = Linear.turn(-angle)
                .then(Linear.stretch(factors.x(), factors.y()))
                .then(Linear.turn(angle));
        transform("Scale", new Transform(chosen().center(), warp, Vec2.ZERO, true));
    }

    private void transform(String name, Transform transform) {
        editor.playback().catchUp();
        new Transformed(editor.frame(), Selection.of(chosen().body()), transform).preview(editor, name);
        editor.commit();
    }

    private void change(String name, Body changed) {
        owner.bodies().edit(name, body -> changed);
    }

    private Control reading(String label, String unit, Function<BodyFrame, List<Double>> read) {
        return new Control.Readout(
                label,
                "In the frame that is shown. It is not saved.",
                unit,
                () -> editor.frame().bodies().stream()
                        .filter(body -> isOneBody()
                                && body.body().id() == chosen().body().id()
                                && body.present())
                        .findFirst()
                        .map(read)
                        .orElse(List.of()));
    }

    private static Motion motionOf(BodyFrame body) {
        return Motion.ofCentre(List.of(body), particle -> true).orElseThrow();
    }

    private static List<Double> both(Vec2 vector) {
        return List.of(vector.x(), vector.y());
    }
}
