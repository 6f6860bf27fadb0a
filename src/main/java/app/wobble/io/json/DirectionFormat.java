package app.wobble.io.json;

import static app.wobble.io.json.Codec.FLAG;
import static app.wobble.io.json.Codec.NUMBER;
import static app.wobble.io.json.Codec.TEXT;
import static app.wobble.io.json.Codec.WHOLE;
import static app.wobble.io.json.JsonOutput.Layout.LINE_EACH;
import static app.wobble.io.json.JsonOutput.Layout.ONE_LINE;
import static app.wobble.io.json.SharedFormat.VECTOR;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.scene.Drive;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Label;
import app.wobble.scene.Limits;
import app.wobble.scene.Liquid;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Sine;
import app.wobble.scene.Slider;
import app.wobble.scene.Target;
import app.wobble.scene.View;
import app.wobble.scene.Zone;
import java.io.IOException;
import java.util.List;

/** How drives, zones, labels, sliders and the view stand in a file. */
final class DirectionFormat {
    private static final Target ANY_TARGET = Target.of(Owner.WORLD, 0, Property.DRAG);
    private static final String KEYFRAME_FORM = "[time, value] or [time, value, ease]";

    private static final Codec<Target> TARGET =
            new Codec<>(DirectionFormat::readTarget, (target, out) -> out.text(target.toString()));
    private static final Codec<Keyframe.Ease> EASE = Codec.word(Keyframe.Ease.class);
    private static final Codec<Keyframe> KEYFRAME = new Codec<>(
                    DirectionFormat::readKeyframe, DirectionFormat::writeKeyframe)
            .counted(in -> in.count(Limits.Direction.KEYFRAMES));

    private static final Codec<Sine> SINE = new Fields<>(() -> Sine.DEFAULT)
            .alwaysWritten("amplitude", NUMBER, Sine::amplitude, Sine::withAmplitude)
            .alwaysWritten("frequency", NUMBER, Sine::frequency, Sine::withFrequency)
            .optional("phase", NUMBER, Sine::phase, Sine::withPhase)
            .codec(ONE_LINE);

    static final Codec<Drive> DRIVE = new Fields<>(() -> Drive.of(ANY_TARGET))
            .required("target", TARGET, Drive::target, Drive::withTarget)
            .optional("keyframes", KEYFRAME.list(LINE_EACH), Drive::keyframes, Drive::withKeyframes)
            .optional("loop", FLAG, Drive::loop, Drive::withLoop)
            .optional("sine", SINE, Drive::sine, Drive::withSine)
            .optional("keys", NUMBER.byName(), Drive::keys, Drive::withKeys)
            .optional("ramp", NUMBER, Drive::ramp, Drive::withRamp)
            .codec(ONE_LINE)
            .counted(in -> in.count(Limits.Direction.DRIVES));

    private static final Codec<Liquid> LIQUID = new Fields<>(() -> Liquid.DEFAULT)
            .required("density", NUMBER, Liquid::density, Liquid::withDensity)
            .optional("drag", NUMBER, Liquid::drag, Liquid::withDrag)
            .codec(ONE_LINE);

    private static final Fields<Zone> ZONE_BUT_SHAPE = new Fields<>(() -> Zone.of(ShapeFormat.BLANK))
            .including(SharedFormat.TRAITS, Zone::traits, Zone::withTraits)
            .optional("push", VECTOR, Zone::push, Zone::withPush)
            .optional("pull", NUMBER, Zone::pull, Zone::withPull)
            .optional("swirl", NUMBER, Zone::swirl, Zone::withSwirl)
            .optional("falloff", NUMBER, Zone::falloff, Zone::withFalloff)
            .optional("liquid", LIQUID, Zone::liquid, Zone::withLiquid)
            .optional("presses", TEXT, Zone::presses, Zone::withPresses)
            .optional("removes", FLAG, Zone::removes, Zone::withRemoves)
            .optional("followsPointer", FLAG, Zone::followsPointer, Zone::withFollowsPointer);

    static final Codec<Zone> ZONE = ShapeFormat.codec(
                    () -> Zone.of(ShapeFormat.BLANK), ZONE_BUT_SHAPE, Zone::shape, Zone::withShape)
            .counted(in -> in.count(Limits.Direction.ZONES));

    static final Codec<Label> LABEL = new Fields<>(() -> Label.of("", Vec2.ZERO))
            .required("text", TEXT, Label::text, Label::withText)
            .alwaysWritten("position", VECTOR, Label::position, Label::withPosition)
            .optional("size", NUMBER, Label::size, Label::withSize)
            .optional("color", SharedFormat.COLOR, Label::color, Label::withColor)
            .optional("body", WHOLE, Label::body, Label::withBody)
            .codec(ONE_LINE)
            .counted(in -> in.count(Limits.Direction.LABELS));

    static final Codec<Slider> SLIDER = new Fields<>(() -> new Slider(ANY_TARGET, null, 0, 1))
            .required("target", TARGET, Slider::target, Slider::withTarget)
            .optional("label", TEXT, Slider::label, Slider::withLabel)
            .alwaysWritten("min", NUMBER, Slider::min, Slider::withMin)
            .alwaysWritten("max", NUMBER, Slider::max, Slider::withMax)
            .codec(ONE_LINE)
            .counted(in -> in.count(Limits.Direction.SLIDERS));

    private static final Codec<Box> REGION = NUMBER.tuple(4, "[left, bottom, right, top]")
            .as(
                    sides -> new Box(sides.get(0), sides.get(1), sides.get(2), sides.get(3)),
                    box -> List.of(box.left(), box.bottom(), box.right(), box.top()));

    static final Codec<View> VIEW = new Fields<>(() -> View.NONE)
            .optional("region", REGION, View::region, View::withRegion)
            .optional("follow", WHOLE, View::follow, View::withFollow)
            .codec(ONE_LINE);

    private DirectionFormat() {}

    private static Target readTarget(JsonInput in) throws IOException {
        String path = in.text();
        try {
            return Target.parse(path, Spelling::nearest);
        } catch (InvalidSceneException unknown) {
            throw in.refusal("is " + Refusal.quoted(path) + ", which " + unknown.reason());
        }
    }

    private static Keyframe readKeyframe(JsonInput in) throws IOException {
        in.beginList(KEYFRAME_FORM);
        double[] numbers = new double[2];
        Keyframe.Ease ease = Keyframe.Ease.SMOOTH;
        int size = 0;
        for (; in.nextItem(); size++) {
            if (size < 2) {
                numbers[size] = in.number();
            } else if (size == 2) {
                ease = EASE.read(in);
            } else {
                in.skip();
            }
        }
        if (size < 2 || size > 3) {
            throw in.refusal("must be " + KEYFRAME_FORM + ", but is a list of " + size);
        }
        return new Keyframe(numbers[0], numbers[1], ease);
    }

    private static void writeKeyframe(Keyframe keyframe, JsonOutput out) throws IOException {
        out.open('[', ONE_LINE);
        NUMBER.write(keyframe.time(), out);
        out.beginEntry(false, ONE_LINE);
        NUMBER.write(keyframe.value(), out);
        if (keyframe.ease() != Keyframe.Ease.SMOOTH) {
            out.beginEntry(false, ONE_LINE);
            EASE.write(keyframe.ease(), out);
        }
        out.close(']', false, ONE_LINE);
    }
}
