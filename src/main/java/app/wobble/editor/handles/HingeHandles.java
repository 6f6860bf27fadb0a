package app.wobble.editor.handles;

import app.wobble.editor.Editor;
import app.wobble.editor.Join;
import app.wobble.editor.edits.Hinges;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.AngleRange;
import app.wobble.scene.Link;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** The limits of the selected hinges: an arc between the stops, with a handle at each end. */
public final class HingeHandles {
    /** Points. */
    private static final double RADIUS = 48;

    /** With more hinges than this selected, their arcs would hide the scene. */
    private static final int MOST = 12;

    /** Radians to which a stop snaps, and with Shift. */
    private static final double STEP = Math.toRadians(1);

    private static final double COARSE_STEP = Math.toRadians(15);

    /**
     * The range through which an arm of the hinged body can swing.
     *
     * @param center m
     * @param radius m
     * @param zero radians from the x axis at which the arm lies when the hinge's angle is 0
     * @param now radians: the hinge's angle
     */
    public record Arc(Vec2 center, double radius, double zero, double now, AngleRange limits) {
        /** m: where the arm ends at an angle of the hinge. */
        public Vec2 at(double angle) {
            return center.plus(Vec2.polar(radius, zero + angle));
        }
    }

    private HingeHandles() {}

    public static Handles of(Editor editor) {
        Frame frame = editor.frame();
        List<Link> links = editor.selection().isEmpty()
                ? List.of()
                : frame.intactLinks().stream()
                        .filter(link -> link.limits() != null)
                        .filter(Hinges.chosen(frame.scene(), editor.selection()))
                        .toList();
        List<Arc> arcs = new ArrayList<>();
        List<Handle> handles = new ArrayList<>();
        for (Link link : links.size() > MOST ? List.<Link>of() : links) {
            Arc arc = arcOf(frame, link, RADIUS / editor.camera().viewport().scale());
            arcs.add(arc);
            handles.add(stop(editor, Join.of(frame.scene(), link), arc, true));
            handles.add(stop(editor, Join.of(frame.scene(), link), arc, false));
        }
        return new Handles(handles, Box.EMPTY, arcs, editor.picker().reach());
    }

    /** The arm points to the middle of body b. A wheel's, which has none, turns with it. */
    private static Arc arcOf(Frame frame, Link link, double radius) {
        BodyFrame body = frame.bodies().get(link.bodyB());
        Vec2 center = body.position(link.spring().b());
        Box box = Box.around(body.sharedPositions());
        Vec2 arm = Polygons.mean(IntStream.range(0, body.particleCount())
                        .mapToObj(body::position)
                        .toList())
                .minus(center);
        double direction = arm.length() > box.longerSide() / 10 ? StrictMath.atan2(arm.y(), arm.x()) : body.angle();
        double now = Hinges.angle(frame, link);
        return new Arc(center, radius, direction - now, now, Objects.requireNonNull(link.limits()));
    }

    private static Handle stop(Editor editor, Join join, Arc arc, boolean least) {
        AngleRange limits = arc.limits();
        Vec2 at = arc.at(least ? limits.least() : limits.most());
        // The latest angle, so that a drag can go more than half a turn.
        double[] latest = {least ? limits.least() : limits.most()};
        return new Handle(Handle.Kind.STOP, at, editor.selection(), (offset, shift) -> {
            Vec2 arm = at.plus(offset).minus(arc.center());
            double step = shift ? COARSE_STEP : STEP;
            latest[0] = Numbers.unwrapped(StrictMath.atan2(arm.y(), arm.x()) - arc.zero(), latest[0]);
            double angle = Numbers.rounded(step * Math.rint(latest[0] / step), 5);
            AngleRange moved = least
                    ? AngleRange.of(Math.min(angle, limits.most()), limits.most())
                    : AngleRange.of(limits.least(), Math.max(angle, limits.least()));
            editor.preview(
                    "Change limits",
                    scene -> scene.withLinks(scene.links().stream()
                            .map(link -> Join.of(scene, link).equals(join) ? link.withLimits(moved) : link)
                            .toList()));
        });
    }
}
