package app.wobble.editor.direction;

import app.wobble.geometry.Vec2;
import app.wobble.scene.Drive;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Owner;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Target;
import app.wobble.scene.frame.Frame;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Edits of keyframes. Times are in seconds. */
public final class Keyframes {
    /** The numbers of an obstacle that the canvas sets. */
    static final List<Property> POSE = List.of(Property.OFFSET_X, Property.OFFSET_Y, Property.ANGLE);

    /** Keyframes closer than this stand at the same frame. */
    static final double SAME_TIME = 0.5 / Frame.PER_SECOND;

    private Keyframes() {}

    private static boolean exist(Scene scene, Target target) {
        return scene.driveOf(target)
                .filter(drive -> !drive.keyframes().isEmpty())
                .isPresent();
    }

    /** Whether the offset or the angle of the obstacle at this index has any. */
    public static boolean isAnimated(Scene scene, int obstacle) {
        return poseOf(obstacle).stream().anyMatch(target -> exist(scene, target));
    }

    static List<Target> poseOf(int obstacle) {
        return POSE.stream()
                .map(property -> Target.of(Owner.OBSTACLE, obstacle, property))
                .toList();
    }

    /** Changes the drives of some targets. One is made where there is none, and goes if nothing is left of it. */
    public static Scene withDrives(Scene scene, List<Target> targets, UnaryOperator<Drive> change) {
        Map<Target, Drive> drives = new LinkedHashMap<>();
        scene.drives().forEach(drive -> drives.put(drive.target(), drive));
        for (Target target : targets) {
            Drive changed = change.apply(drives.getOrDefault(target, Drive.of(target)));
            drives.compute(target, (key, old) -> changed.isEmpty() ? null : changed);
        }
        return scene.withDrives(List.copyOf(drives.values()));
    }

    /** Sets a keyframe where a time of the run falls. One that is there keeps its ease. */
    public static Drive withValue(Drive drive, double runTime, double value) {
        double time = timeAmong(drive, runTime);
        return with(drive, at(drive, time).orElse(Keyframe.of(time, value)).withValue(value));
    }

    /** Sets a keyframe that moves an obstacle by so many metres, and turns it by so many radians, from how it is then. */
    public static Scene withPose(Scene scene, int obstacle, double runTime, Vec2 move, double turn) {
        double[] changes = {move.x(), move.y(), turn};
        return withDrives(scene, poseOf(obstacle), drive -> {
            Drive begun = drive.keyframes().isEmpty()
                    ? with(drive, Keyframe.of(0, drive.target().valueIn(scene)))
                    : drive;
            double value = begun.withLoop(false).keyframedAt(timeAmong(begun, runTime), 0)
                    + changes[POSE.indexOf(drive.target().property())];
            // To a tenth of a millimetre, so that the file stays readable.
            return withValue(begun, runTime, 0 + Math.rint(1e4 * value) / 1e4);
        });
    }

    /** Where a time of the run falls among a drive's keyframes. The end of a loop's first round is its last keyframe. */
    private static double timeAmong(Drive drive, double runTime) {
        return at(drive, runTime).isPresent() ? runTime : drive.timeInLoop(runTime);
    }

    static Optional<Keyframe> at(Drive drive, double time) {
        return drive.keyframes().stream()
                .filter(keyframe -> Math.abs(keyframe.time() - time) < SAME_TIME)
                .findFirst();
    }

    /** With a keyframe, in place of any at its frame. */
    public static Drive with(Drive drive, Keyframe added) {
        return drive.withKeyframes(Stream.concat(without(drive, added.time()).keyframes().stream(), Stream.of(added))
                .sorted(Comparator.comparingDouble(Keyframe::time))
                .toList());
    }

    static Drive without(Drive drive, double time) {
        return drive.withKeyframes(drive.keyframes().stream()
                .filter(keyframe -> Math.abs(keyframe.time() - time) >= SAME_TIME)
                .toList());
    }
}
