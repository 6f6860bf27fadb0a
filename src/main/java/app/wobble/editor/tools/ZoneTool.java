package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Setting;
import app.wobble.editor.edits.Additions;
import app.wobble.editor.gestures.DragSize;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Shape;
import app.wobble.scene.Zone;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Adds a zone that does one thing. The inspector can then give it others. */
final class ZoneTool implements Tool {

    /** m/s²: enough to lift things. */
    private static final double STRENGTH = 20;

    private enum Kind {
        WATER,
        FAN,
        MAGNET,
        WHIRL,
        TRIGGER,
        DRAIN;

        String word() {
            return name().toLowerCase(Locale.ROOT);
        }

        boolean isRound() {
            return this == MAGNET || this == WHIRL;
        }
    }

    private final Editor editor;
    private Kind kind = Kind.WATER;
    private final Setting<Boolean> round = new Setting<>(false);

    ZoneTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void release(Gesture gesture) {
        Zone zone = zone(shape(gesture));
        if (editor.edit("Add zone", scene -> Additions.withZone(scene, kind.word(), zone))) {
            editor.select(Selection.ofScenery(zone.id()));
        }
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture != null) {
            overlay.shape(shape(gesture), Palette.ACCENT);
        }
    }

    @Override
    public List<Control> options() {
        return List.of(
                new Control.Choice(
                        "Kind",
                        "Water floats things, a fan blows them up, a magnet draws them and a whirl spins them. A trigger holds a key, and a drain removes bodies.",
                        Arrays.stream(Kind.values()).map(Kind::word).toList(),
                        () -> kind.word(),
                        word -> {
                            kind = Kind.valueOf(word.toUpperCase(Locale.ROOT));
                            round.set(kind.isRound());
                            editor.changed();
                        }),
                round.toggle(
                        "Round",
                        "Drag from the centre to the rim, and not from corner to corner.",
                        on -> on,
                        (old, on) -> on));
    }

    private Shape shape(Gesture gesture) {
        return round.get()
                ? Shape.circle(gesture.from(), DragSize.radius(editor, gesture, 2))
                : Shape.polygon(DragSize.box(editor, gesture, 4, 2).corners());
    }

    private Zone zone(Shape shape) {
        Zone zone = Zone.of(shape);
        return switch (kind) {
            case WATER -> zone.withLiquid(Additions.WATER);
            case FAN -> zone.withPush(new Vec2(0, STRENGTH));
            case MAGNET -> zone.withPull(STRENGTH);
            case WHIRL -> zone.withPull(2 * STRENGTH).withSwirl(STRENGTH / 4);
            case TRIGGER ->
                zone.withPresses(
                        Additions.firstFree("trigger ", 1, editor.scene().knownKeys()));
            case DRAIN -> zone.withRemoves(true);
        };
    }
}
