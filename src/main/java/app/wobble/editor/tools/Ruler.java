package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.gestures.Anchor;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Measures length and angle. It stays while other tools are used, and is no part of the scene. */
public final class Ruler implements Tool {
    /** Points within which a press takes hold of an end. */
    private static final double REACH = 10;

    /** The least points between two ticks. */
    private static final double TICK_SPACING = 6;

    private static final int MOST_TICKS = 1000;

    /** Where the two ends are, in metres. */
    public record Reading(Vec2 from, Vec2 to) {
        public double length() {
            return from.distanceTo(to);
        }

        /** Counter-clockwise from the x axis, from -180 to 180. */
        public double degrees() {
            return Math.toDegrees(StrictMath.atan2(to.y() - from.y(), to.x() - from.x()));
        }

        public String text() {
            // Rounded first, so that a level ruler never reads -0.0°.
            return String.format(Locale.ROOT, "%.3f m   %.1f°", length(), (double) Math.round(10 * degrees()) / 10);
        }
    }

    /** An end follows its particle. Without one, or once that is erased, it lies where it was put. */
    private record End(Vec2 place, Optional<Anchor> anchor) {
        Optional<Vec2> held(Frame frame) {
            return anchor.flatMap(particle -> particle.find(frame.scene())).map(hit -> hit.position(frame));
        }

        Vec2 position(Frame frame) {
            return held(frame).orElse(place);
        }
    }

    private final Editor editor;

    /** None, or two. */
    private List<End> ends = List.of();

    /** During a gesture: the ends as they were before it, and which of them it took hold of, or -1. */
    private @Nullable List<End> before;

    private int taken = -1;
    private End pressed = new End(Vec2.ZERO, Optional.empty());

    Ruler(Editor editor) {
        this.editor = editor;
        editor.addOverprint(this::print);
        editor.beforeOpen(this::remove);
    }

    public Optional<Reading> reading(Frame frame) {
        return ends.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        new Reading(ends.get(0).position(frame), ends.get(1).position(frame)));
    }

    public void remove() {
        ends = List.of();
        editor.changed();
    }

    @Override
    public void press(Gesture gesture) {
        before = ends;
        taken = endNear(gesture.from());
        pressed = endAt(gesture.start());
    }

    @Override
    public void drag(Gesture gesture) {
        if (gesture.dragged()) {
            End moved = endAt(gesture.now());
            ends = taken == 0 ? List.of(moved, ends.get(1)) : List.of(taken == 1 ? ends.get(0) : pressed, moved);
        }
    }

    @Override
    public void release(Gesture gesture) {
        before = null;
        if (!gesture.dragged() && taken < 0) {
            remove();
        }
    }

    @Override
    public boolean cancel() {
        if (before == null) {
            return false;
        }
        ends = before;
        before = null;
        return true;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        int near = gesture == null ? endNear(pointer.at()) : -1;
        if (near >= 0) {
            overlay.dot(ends.get(near).position(editor.playback().shown()), 6, Palette.ACCENT);
        } else if (!pointer.shift()) {
            editor.picker().particle(pointer.at()).ifPresent(hit -> overlay.highlight(hit, Palette.ACCENT));
        }
    }

    private End endAt(Pointer pointer) {
        return new End(pointer.at(), pointer.shift() ? Optional.empty() : Anchor.at(editor, pointer.at()));
    }

    private int endNear(Vec2 point) {
        for (int i = ends.size() - 1; i >= 0; i--) {
            if (editor.camera().pointsBetween(ends.get(i).position(editor.frame()), point) < REACH) {
                return i;
            }
        }
        return -1;
    }

    private void print(Surface surface, Viewport viewport, Look look, Frame frame) {
        reading(frame).ifPresent(reading -> {
            Overlay overlay = new Overlay(surface, viewport, look, frame);
            double point = look.density() / viewport.scale();
            overlay.line(reading.from, reading.to, 1.5, Palette.WHITE);
            printTicks(overlay, reading, point);
            for (End end : ends) {
                overlay.dot(end.position(frame), 3, Palette.WHITE);
                end.held(frame).ifPresent(place -> overlay.circle(place, 7 * point, Palette.WHITE));
            }
        });
    }

    /** Ticks are a power of ten apart. {@code point} is the metres in one point of the screen. */
    private static void printTicks(Overlay overlay, Reading reading, double point) {
        double step =
                Math.pow(10, Math.ceil(Math.log10(Math.max(TICK_SPACING * point, reading.length() / MOST_TICKS))));
        Vec2 along = reading.to.minus(reading.from).unit();
        Vec2 across = along.rotated(-Numbers.TAU / 4).times(point);
        for (int tick = 0; tick * step <= reading.length(); tick++) {
            Vec2 foot = reading.from.plus(along.times(tick * step));
            overlay.line(foot, foot.plus(across.times(tick % 10 == 0 ? 11 : tick % 5 == 0 ? 7 : 4)), 1, Palette.WHITE);
        }
    }
}
