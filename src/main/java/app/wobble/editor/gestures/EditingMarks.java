package app.wobble.editor.gestures;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.handles.Handle;
import app.wobble.editor.handles.Handles;
import app.wobble.editor.handles.HingeHandles;
import app.wobble.editor.handles.Wall;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Draws handles, picked springs, a wall under the pointer and the points of the snapping grid. */
public final class EditingMarks {
    private final Editor editor;
    private final Overlay overlay;

    /** m in a point. */
    private final double point;

    public EditingMarks(Editor editor, Overlay overlay) {
        this.editor = editor;
        this.overlay = overlay;
        point = 1 / editor.camera().viewport().scale();
    }

    public void handles(Handles handles) {
        Box outline = handles.outline();
        if (!outline.isEmpty()) {
            List<Vec2> corners = outline.corners();
            overlay.path(
                    Stream.concat(corners.stream(), Stream.of(corners.get(0))).toList(),
                    Palette.faded(Palette.ACCENT, 0.55));
        }
        handles.arcs().forEach(this::arc);
        for (Handle handle : handles.all()) {
            if (handle.kind() == Handle.Kind.TURN) {
                Vec2 foot = new Vec2(
                        Numbers.clamp(handle.at().x(), outline.left(), outline.right()),
                        Numbers.clamp(handle.at().y(), outline.bottom(), outline.top()));
                overlay.line(
                        foot, handle.at().minus(handle.at().minus(foot).unit().times(6 * point)), 1.5, Palette.ACCENT);
            }
            handle(handle, false);
        }
    }

    public void handle(Handle handle, boolean hovered) {
        Vec2 at = handle.at();
        int color = hovered ? Palette.WHITE : Palette.ACCENT;
        switch (handle.kind()) {
            case SCALE -> square(at, hovered ? 10 : 8, color);
            case TURN -> turningArrow(at, color);
            case NEW_CORNER -> {
                overlay.dot(at, hovered ? 7 : 5.5, Palette.ACCENT);
                bar(at, new Vec2(3.5, 0));
                bar(at, new Vec2(0, 3.5));
            }
            case CORNER, RADIUS, STOP -> {
                boolean picked =
                        handle.kind() == Handle.Kind.CORNER && handle.selects().equals(editor.selection());
                overlay.dot(at, hovered || picked ? 6.5 : 4.5, Palette.WHITE);
                overlay.dot(at, picked ? 4.5 : 2.5, Palette.ACCENT);
            }
        }
    }

    /** With an arrow each way, at the pointer. */
    public void wall(Wall wall, Vec2 pointer) {
        wall.seenIn(editor).ifPresent(line -> {
            overlay.line(new Vec2(line.left(), line.bottom()), new Vec2(line.right(), line.top()), 3, Palette.ACCENT);
            Vec2 at = wall.isUpright() ? new Vec2(line.left(), pointer.y()) : new Vec2(pointer.x(), line.top());
            Vec2 across = (wall.isUpright() ? new Vec2(1, 0) : new Vec2(0, 1)).times(24 * point);
            overlay.arrow(at, at.plus(across), Palette.ACCENT);
            overlay.arrow(at, at.minus(across), Palette.ACCENT);
        });
    }

    /** Marks each picked spring or link that is still whole. */
    public void springs(Selection selection) {
        if (!selection.springs().isEmpty()) {
            editor.picker().springs(selection.springs()).forEach(spring -> overlay.highlight(spring, Palette.ACCENT));
        }
    }

    /** The step is in metres. */
    public void grid(double step) {
        Box view = editor.camera().viewport().visible();
        Vec2 first = new Vec2(Math.ceil(view.left() / step), Math.ceil(view.bottom() / step));
        for (int column = 0; column <= view.width() / step; column++) {
            for (int row = 0; row <= view.height() / step; row++) {
                overlay.dot(first.plus(new Vec2(column, row)).times(step), 1, Overlay.FAINT);
            }
        }
    }

    /** Shows where a press would land. */
    public void snapped(Vec2 at) {
        overlay.circle(at, 4 * point, Palette.ACCENT);
    }

    private void arc(HingeHandles.Arc arc) {
        double least = arc.limits().least();
        double span = Math.min(arc.limits().most() - least, Numbers.TAU);
        List<Vec2> sector = new ArrayList<>(List.of(arc.center()));
        IntStream.rangeClosed(0, 48).forEach(i -> sector.add(arc.at(least + span * i / 48)));
        overlay.area(sector, Palette.WHITE);
        overlay.line(arc.center(), arc.at(arc.now()), 2.5, Palette.ACCENT);
    }

    private void square(Vec2 at, double side, int color) {
        overlay.solidBox(Box.between(at, at).grown(side / 2 * point), color);
    }

    private void bar(Vec2 at, Vec2 half) {
        overlay.line(at.minus(half.times(point)), at.plus(half.times(point)), 1.5, Palette.BACKGROUND);
    }

    private void turningArrow(Vec2 at, int color) {
        List<Vec2> arc = IntStream.rangeClosed(0, 16)
                .mapToObj(i -> at.plus(Vec2.polar(6 * point, Numbers.TAU * (0.42 + 0.8 * i / 16))))
                .toList();
        Vec2 tip = arc.get(arc.size() - 1);
        overlay.path(arc, color);
        overlay.path(
                List.of(tip.plus(new Vec2(3, 3.5).times(point)), tip, tip.plus(new Vec2(1.5, -4.5).times(point))),
                color);
    }
}
