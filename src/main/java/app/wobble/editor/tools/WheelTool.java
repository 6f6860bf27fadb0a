package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.Picker;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Setting;
import app.wobble.editor.edits.Hinges;
import app.wobble.editor.edits.Motors;
import app.wobble.editor.gestures.DragSize;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.generate.Ball;
import app.wobble.generate.BodyKind;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Drops a wheel with a motor, hinged to the body that it overlaps, or else to the room. */
final class WheelTool implements Tool {
    /** A tyre is flattened by about a tenth of its radius when its modulus is this many m/s² times its load over that. */
    private static final double FIRMNESS = 150;

    private record Options(double radius, double speed, boolean soft) {}

    private final Editor editor;
    private final Setting<Options> options = new Setting<>(new Options(0.45, Motors.USUAL_SPEED, false));

    WheelTool(Editor editor) {
        this.editor = editor;
    }

    /** It pauses, or a car would drive off on its first wheel. */
    @Override
    public void press(Gesture gesture) {
        editor.setPlaying(false);
    }

    @Override
    public void release(Gesture gesture) {
        if (editor.edit("Add wheel", scene -> withWheel(editor.frame(), gesture))) {
            editor.select(Selection.NONE);
        }
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        Vec2 at = gesture == null ? pointer.at() : gesture.from();
        double radius = gesture == null ? options.get().radius() : radius(gesture);
        int base = baseAt(at, radius);
        if (base >= 0) {
            overlay.highlight(new Hit.OnBody(base), Palette.ACCENT);
        }
        overlay.circle(hub(base, at), radius, Palette.ACCENT);
    }

    @Override
    public List<Control> options() {
        return List.of(
                options.knob(
                        "Radius",
                        "The size that a click gives.",
                        Scale.logarithmic("m", 0.1, 4).accepting(1e-6, 1e6),
                        Options::radius,
                        (old, radius) -> new Options(radius, old.speed(), old.soft())),
                options.knob(
                        "Turns at",
                        "The speed of its motor. Below 0 it turns clockwise, and drives to the right.",
                        Scale.linear("rad/s", -20, 20).accepting(-Double.MAX_VALUE, Double.MAX_VALUE),
                        Options::speed,
                        (old, speed) -> new Options(old.radius(), speed, old.soft())),
                options.toggle(
                        "Soft tyre",
                        "An elastic solid in place of a rigid disc.",
                        Options::soft,
                        (old, soft) -> new Options(old.radius(), old.speed(), soft)));
    }

    private Scene withWheel(Frame frame, Gesture gesture) {
        double radius = radius(gesture);
        int base = baseAt(gesture.from(), radius);
        Vec2 hub = hub(base, gesture.from());
        Body disc = Ball.DEFAULT.withRadius(radius).at(hub).withRecipe(null);
        double load =
                disc.mass() + (base < 0 ? 0 : frame.scene().bodies().get(base).mass());
        Body wheel = disc.withMaterial(Material.DEFAULT
                .withFriction(1)
                .withDamping(6)
                .withStiffness(Numbers.rounded(FIRMNESS * load / radius, 3)));
        Scene scene = Hinges.withAdded(
                frame, base, "wheel", (options.get().soft() ? BodyKind.SOLID : BodyKind.RIGID).applyTo(wheel), hub);
        int last = scene.bodies().size() - 1;
        return scene.withBody(
                last,
                scene.bodies()
                        .get(last)
                        .withMotor(Motors.suiting(scene, last)
                                .withSpeed(options.get().speed())));
    }

    /** The topmost body under its hub that is no wheel itself, or else under the rest of it, or -1. */
    private int baseAt(Vec2 hub, double radius) {
        Picker picker = editor.picker();
        return IntStream.concat(Arrays.stream(picker.bodiesAt(hub)), Arrays.stream(picker.bodiesWithin(radius, hub)))
                .filter(body -> editor.scene().bodies().get(body).motor() == null)
                .findFirst()
                .orElse(-1);
    }

    private Vec2 hub(int base, Vec2 point) {
        return Hinges.snapped(editor.frame(), base, point, editor.picker().reach());
    }

    private double radius(Gesture gesture) {
        return DragSize.radius(editor, gesture, options.get().radius());
    }
}
