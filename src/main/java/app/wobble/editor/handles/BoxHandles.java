package app.wobble.editor.handles;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.arrange.Arranging;
import app.wobble.editor.arrange.Extent;
import app.wobble.editor.arrange.Snapping;
import app.wobble.editor.arrange.Transform;
import app.wobble.editor.arrange.Transformed;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The handles around a selection: corners scale it, sides stretch it, and a knob turns it. */
public final class BoxHandles {
    /** Points between the selection and its handles, which leaves its own particles and corners within reach. */
    private static final double MARGIN = 15;

    /** Points from the box to the knob. */
    private static final double STALK = 22;

    /** Points: the least that a drag can shrink the selection to. */
    private static final double SMALLEST = 3;

    private final Editor editor;
    private final Snapping snapping;
    private final Frame frame;
    private final Selection selection;
    private final Box box;

    /** m in a point. */
    private final double point;

    private BoxHandles(Editor editor, Box box) {
        this.editor = editor;
        snapping = editor.snapping();
        this.box = box;
        frame = editor.frame();
        selection = editor.selection().withoutCorner();
        point = 1 / editor.camera().viewport().scale();
    }

    /** There are none for what is on the move, or for one circle, one spring or one particle of a larger body. */
    public static Optional<BoxHandles> of(Editor editor) {
        Selection selection = editor.selection();
        Frame frame = editor.frame();
        if (selection.isEmpty() || (editor.playback().playing() && isMoving(frame, selection))) {
            return Optional.empty();
        }
        Box box = Extent.of(frame, selection);
        boolean onlySprings =
                selection.particles().isEmpty() && selection.scenery().isEmpty();
        boolean ball = frame.scene().bodies().stream()
                .anyMatch(body -> body.particles().size() == 1 && selection.touches(body));
        return box.longerSide() > 0
                        && !onlySprings
                        && (ball
                                || frame.scene().labels().stream().anyMatch(selection::has)
                                || Extent.points(frame, selection).size() > 1)
                ? Optional.of(new BoxHandles(editor, box))
                : Optional.empty();
    }

    /** The box that the handles sit on. */
    public Box outline() {
        return box.grown(MARGIN * point);
    }

    public List<Handle> handles() {
        boolean round = Extent.points(frame, selection).size() == 1;
        List<Handle> handles = new ArrayList<>();
        for (int across = -1; across <= 1; across++) {
            for (int up = -1; up <= 1; up++) {
                boolean corner = across != 0 && up != 0;
                boolean side =
                        (across != 0 && box.width() > SMALLEST * point) || (up != 0 && box.height() > SMALLEST * point);
                if (corner || (side && !round)) {
                    Vec2 bearing = new Vec2(across, up);
                    handles.add(new Handle(
                            Handle.Kind.SCALE,
                            on(outline(), bearing),
                            selection,
                            (offset, shift) -> scale(bearing, offset, shift)));
                }
            }
        }
        if (!round) {
            Vec2 knob = knob();
            handles.add(new Handle(Handle.Kind.TURN, knob, selection, (offset, shift) -> turn(knob, offset, shift)));
        }
        return handles;
    }

    /** Above the box, unless that is out of view. */
    private Vec2 knob() {
        Box reach = outline().grown(STALK * point);
        Box view = editor.camera().viewport().visible().grown(-MARGIN / 2 * point);
        return Stream.of(new Vec2(0, 1), new Vec2(0, -1), new Vec2(1, 0), new Vec2(-1, 0))
                .map(bearing -> on(reach, bearing))
                .filter(view::contains)
                .findFirst()
                .orElse(on(reach, new Vec2(0, 1)));
    }

    /** The far side stays where it is, or with Shift the middle. */
    private void scale(Vec2 bearing, Vec2 offset, boolean aboutMiddle) {
        Vec2 pivot = aboutMiddle ? box.center() : on(box, bearing.times(-1));
        Vec2 was = on(box, bearing).minus(pivot);
        Vec2 is = snapping.snapped(on(box, bearing).plus(offset), selection.particlesAndEnds())
                .minus(pivot);
        boolean corner = bearing.x() != 0 && bearing.y() != 0;
        // A corner keeps the proportions, so only its longer side can end on the grid.
        Vec2 measure = corner && snapping.toGrid()
                ? (box.width() >= box.height() ? new Vec2(was.x(), 0) : new Vec2(0, was.y()))
                : was;
        double factor = Math.max(Math.min(1, SMALLEST * point / was.length()), is.dot(measure) / measure.dot(measure));
        Transform stretch = Transform.stretch(pivot, bearing.x() == 0 ? 1 : factor, bearing.y() == 0 ? 1 : factor);
        new Transformed(frame, selection, stretch).preview(editor, "Scale");
    }

    private void turn(Vec2 knob, Vec2 offset, boolean inSteps) {
        Vec2 was = knob.minus(box.center());
        Vec2 is = was.plus(offset);
        double free = StrictMath.atan2(was.cross(is), was.dot(is));
        double angle =
                inSteps || snapping.toGrid() ? Math.rint(free / Arranging.TURN_STEP) * Arranging.TURN_STEP : free;
        new Transformed(frame, selection, Transform.turn(box.center(), angle)).preview(editor, "Rotate");
    }

    private static boolean isMoving(Frame frame, Selection selection) {
        return !selection.particlesAndEnds().isEmpty()
                || IntStream.range(0, frame.obstacles().size())
                        .anyMatch(
                                index -> selection.has(frame.scene().obstacles().get(index))
                                        && frame.scene().moves(index));
    }

    /** The corner or the middle of a side that lies at -1, 0 or 1 along each axis. */
    private static Vec2 on(Box box, Vec2 bearing) {
        return box.center().plus(new Vec2(bearing.x() * box.width() / 2, bearing.y() * box.height() / 2));
    }
}
