package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Directing;
import app.wobble.editor.controls.Entry;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.direction.Keyframes;
import app.wobble.editor.direction.TargetSelection;
import app.wobble.geometry.Numbers;
import app.wobble.scene.Drive;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Property;
import app.wobble.scene.Range;
import app.wobble.scene.Scene;
import app.wobble.scene.Slider;
import app.wobble.scene.Target;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** A number of the selected things that can be driven, or offered as a slider. It makes the control show the present value. */
final class DirectedNumber implements Directing {
    private final Editor editor;
    private final Control control;
    private final Targets<Target> targets;
    private final Targets<Drive> drives;

    /** What the control shows for each unit of the scene's. */
    private final double factor;

    private DirectedNumber(Editor editor, Control control, Supplier<List<Target>> chosen, double factor) {
        this.editor = editor;
        this.control = control;
        this.factor = factor;
        targets = new Targets<>(editor, chosen, (scene, edit) -> scene);
        drives = new Targets<>(
                editor,
                () -> {
                    Set<Target> own = editor.scene().drives().isEmpty() ? Set.of() : Set.copyOf(targets.list());
                    return editor.scene().drives().stream()
                            .filter(drive -> own.contains(drive.target()))
                            .toList();
                },
                this::change);
    }

    /** Gives some controls of a section their buttons. The numbers are by the controls' labels. */
    static Section in(Editor editor, Section section, Map<String, Property> numbers) {
        Section directed = section;
        for (Map.Entry<String, Property> number : numbers.entrySet()) {
            directed = directed.replacing(number.getKey(), control -> of(editor, control, number.getValue(), 1));
        }
        return directed;
    }

    /** @param factor what the control shows for each unit of the scene's */
    static Control of(Editor editor, Control control, Property property, double factor) {
        return of(editor, control, () -> TargetSelection.of(editor.scene(), editor.selection(), property), factor);
    }

    /** @param control a knob, or a single field */
    static Control of(Editor editor, Control control, Supplier<List<Target>> targets, double factor) {
        DirectedNumber number = new DirectedNumber(editor, control, targets, factor);
        return new Control.Directed(
                control instanceof Control.Knob knob ? number.showing(knob) : number.showing((Control.Fields) control),
                number);
    }

    @Override
    public boolean isAvailable() {
        return targets.any();
    }

    @Override
    public boolean isDriven() {
        return drives.any();
    }

    @Override
    public boolean hasSlider() {
        return editor.scene().sliders().stream()
                .anyMatch(slider -> targets.list().contains(slider.target()));
    }

    @Override
    public List<Offer> offers() {
        List<Offer> offers = new ArrayList<>();
        if (targets.any() && targets.list().get(0).property().isDrivable()) {
            DriveControls parts = parts();
            offers.add(offer(
                    "Keyframes",
                    drive -> !drive.keyframes().isEmpty(),
                    this::startKeyframes,
                    drive -> drive.withKeyframes(List.of()).withLoop(false)));
            offers.add(offer("Sine", drive -> drive.sine() != null, parts::addSine, drive -> drive.withSine(null)));
            offers.add(offer(
                    "Keyboard",
                    drive -> !drive.keys().isEmpty(),
                    parts::addKeys,
                    drive -> drive.withKeys(Map.of()).withRamp(0)));
        }
        if (targets.any()) {
            offers.add(new Offer("Slider for the viewer", hasSlider(), this::toggleSlider));
        }
        return offers;
    }

    @Override
    public List<Control> details() {
        return areAll(drive -> true) ? parts().controls() : List.of();
    }

    private DriveControls parts() {
        return new DriveControls(editor, control.label(), scale(), factor, targets, drives);
    }

    private Offer offer(String label, Predicate<Drive> has, Runnable add, UnaryOperator<Drive> remove) {
        boolean taken = areAll(has);
        return new Offer(
                label, taken, taken ? () -> drives.edit("Remove " + label.toLowerCase(Locale.ROOT), remove) : add);
    }

    private boolean areAll(Predicate<Drive> test) {
        return drives.any()
                && drives.list().size() == targets.list().size()
                && drives.list().stream().allMatch(test);
    }

    @Override
    public boolean isKeyframed() {
        return areAll(drive -> !drive.keyframes().isEmpty());
    }

    /** Each target gets a drive, if it has none. */
    private Scene change(Scene scene, UnaryOperator<Drive> edit) {
        return Keyframes.withDrives(scene, targets.list(), edit);
    }

    private void startKeyframes() {
        editor.setPlaying(false);
        drives.edit(
                "Add keyframes",
                drive -> drive.keyframes().isEmpty()
                        ? Keyframes.with(drive, Keyframe.of(0, drive.target().valueIn(editor.scene())))
                        : drive);
    }

    private void toggleSlider() {
        List<Target> own = targets.list();
        if (hasSlider()) {
            editor.edit(
                    "Remove slider",
                    scene -> scene.withSliders(scene.sliders().stream()
                            .filter(slider -> !own.contains(slider.target()))
                            .toList()));
        } else if (own.size() > 1) {
            editor.notice("A slider sets one number. Select just the thing that it is for.");
        } else {
            editor.edit("Add slider", scene -> scene.plus(sliderFor(own.get(0))));
        }
    }

    /** It spans what the control does, or a few times the value either way where that spans many powers of ten. */
    private Slider sliderFor(Target target) {
        double own = target.valueIn(editor.scene());
        Scale scale = scale();
        Range range = target.property().range();
        boolean around = scale.curve() == Scale.Curve.LOGARITHMIC && own > 0 && own < scale.high();
        double one = around ? own / 4 : scale.low() / factor;
        double other = around ? own * 4 : scale.high() / factor;
        return new Slider(
                target,
                // A slider shows the scene's own number, which is not in the control's unit if that is scaled.
                factor == 1 && isUnit(scale.unit()) ? control.label() + ", " + scale.unit() : control.label(),
                0 + range.clamp(Numbers.rounded(Math.min(one, other), 3)),
                0 + range.clamp(Numbers.rounded(Math.max(one, other), 3)));
    }

    /** The signs of a factor and of a coefficient are none. */
    private static boolean isUnit(String sign) {
        return !List.of("", "×", "µ").contains(sign);
    }

    /** That of a knob. A field has none, and gets one about its value. */
    private Scale scale() {
        if (control instanceof Control.Knob knob) {
            return knob.scale();
        }
        double own = targets.any() ? Math.abs(targets.list().get(0).valueIn(editor.scene())) : 0;
        String unit = ((Control.Fields) control).unit();
        return own > 0 ? Scale.logarithmic(unit, own / 8, own * 8) : Scale.linear(unit, 0, 1);
    }

    private Control showing(Control.Knob knob) {
        return new Control.Knob(
                knob.label(),
                knob.help(),
                knob.scale(),
                () -> areAll(drive -> true) ? present() : knob.value().getAsDouble(),
                value -> {
                    if (isKeyframed()) {
                        setKeyframe(value);
                    } else {
                        knob.set().accept(value);
                    }
                },
                () -> areAll(drive -> true) ? "" : knob.mixed().get());
    }

    private Control showing(Control.Fields fields) {
        Entry entry = fields.entries().get(0);
        Scale any = Scale.any("");
        return new Control.Fields(
                fields.label(),
                fields.help(),
                fields.unit(),
                List.of(new Entry(
                        entry.name(),
                        () -> areAll(drive -> true)
                                ? new Entry.Reading(any.format(present()), "", false)
                                : entry.reading().get(),
                        entry.objection(),
                        typed -> {
                            if (isKeyframed() && any.parse(typed).isPresent()) {
                                setKeyframe(any.require(typed));
                                editor.commit();
                            } else {
                                entry.enter().accept(typed);
                            }
                        })));
    }

    /** The run may be a moment behind the scene, and lack a drive that is new. */
    private double present() {
        Frame frame = editor.frame();
        return 0
                + factor
                        * drives.list().stream()
                                .mapToDouble(drive ->
                                        frame.scene().driveOf(drive.target()).isPresent()
                                                ? frame.valueOf(drive.target())
                                                : drive.target().valueIn(editor.scene()))
                                .average()
                                .orElse(0);
    }

    private void setKeyframe(double shown) {
        editor.playback().pause();
        double time = editor.frame().time();
        double value = Double.isNaN(shown) ? scale().high() : 0 + shown / factor;
        editor.preview("Set keyframe", scene -> change(scene, drive -> Keyframes.withValue(drive, time, value)));
    }
}
