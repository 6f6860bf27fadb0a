package app.wobble.editor.direction;

import app.wobble.editor.Selection;
import app.wobble.editor.gestures.Overlay;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.Framing;
import app.wobble.render.Palette;
import app.wobble.scene.Drive;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Target;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Draws what only the author of a scene sees: the paths of keyframed obstacles and the view. */
public final class DirectionMarks {
    /** Of a path: its straight pieces, and the most keyframes that get a dot. */
    private static final int SAMPLES = 200;

    /** With more paths than this, only those of selected obstacles are drawn. */
    private static final int MOST_PATHS = 12;

    private static final int VIEW = 0xffffc145;

    private DirectionMarks() {}

    public static void paint(Overlay overlay, Selection selection) {
        Frame frame = overlay.frame();
        Scene scene = frame.scene();
        List<Lane> paths = Lane.allOf(scene).stream()
                .filter(lane -> Keyframes.POSE.contains(lane.targets().get(0).property()))
                .toList();
        for (Lane lane : paths) {
            Obstacle obstacle = scene.obstacles().get(lane.targets().get(0).index());
            if (selection.has(obstacle)
                    || (paths.size() <= MOST_PATHS && !obstacle.traits().hidden())) {
                paintPath(overlay, lane, selection.has(obstacle) ? Palette.ACCENT : Overlay.FAINT);
            }
        }
        if (scene.view().region() != null) {
            paintView(overlay, Framing.following(scene.view().region(), frame));
        }
    }

    /** Its four corners, as a viewfinder has them. */
    private static void paintView(Overlay overlay, Box region) {
        List<Vec2> corners = region.corners();
        double arm = Math.min(region.width(), region.height()) / 8;
        for (int k = 0; k < 4; k++) {
            Vec2 corner = corners.get(k);
            overlay.path(
                    List.of(
                            corner.plus(corners.get((k + 3) % 4)
                                    .minus(corner)
                                    .unit()
                                    .times(arm)),
                            corner,
                            corner.plus(corners.get((k + 1) % 4)
                                    .minus(corner)
                                    .unit()
                                    .times(arm))),
                    Palette.faded(VIEW, 0.8));
        }
    }

    private static void paintPath(Overlay overlay, Lane lane, int color) {
        Scene scene = overlay.frame().scene();
        int index = lane.targets().get(0).index();
        Vec2 pivot = scene.obstacles().get(index).shape().pivot();
        List<Target> pose = Keyframes.poseOf(index);
        DoubleUnaryOperator x = course(scene, pose.get(0));
        DoubleUnaryOperator y = course(scene, pose.get(1));
        double[] marks = lane.marks(scene).stream().mapToDouble(Keyframe::time).toArray();
        double first = marks[0];
        double last = marks[marks.length - 1];
        DoubleFunction<Vec2> place = time -> pivot.plus(new Vec2(x.applyAsDouble(time), y.applyAsDouble(time)));
        overlay.path(
                DoubleStream.concat(
                                IntStream.rangeClosed(0, SAMPLES)
                                        .mapToDouble(k -> first + (last - first) * k / SAMPLES),
                                Arrays.stream(marks).limit(SAMPLES))
                        .sorted()
                        .mapToObj(place)
                        .toList(),
                color);
        Arrays.stream(marks).limit(SAMPLES).mapToObj(place).forEach(point -> overlay.dot(point, 3.5, color));
    }

    /** A number by time, through one round of its keyframes. */
    private static DoubleUnaryOperator course(Scene scene, Target target) {
        Drive once = scene.driveOf(target).orElse(Drive.of(target)).withLoop(false);
        double own = target.valueIn(scene);
        return time -> once.keyframedAt(time, own);
    }
}
