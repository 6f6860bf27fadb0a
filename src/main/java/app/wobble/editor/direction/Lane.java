package app.wobble.editor.direction;

import app.wobble.scene.Drive;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Property;
import app.wobble.scene.Scene;
import app.wobble.scene.Target;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A row of the timeline: the keyframes of one number, or of an obstacle's offset and angle together. Times are in seconds. */
public record Lane(List<Target> targets) {
    public static List<Lane> allOf(Scene scene) {
        Map<Target, List<Target>> lanes = new LinkedHashMap<>();
        for (Drive drive : scene.drives()) {
            Target target = drive.target();
            if (!drive.keyframes().isEmpty()) {
                lanes.computeIfAbsent(
                                Keyframes.POSE.contains(target.property())
                                        ? target.withProperty(Property.ANGLE)
                                        : target,
                                first -> new ArrayList<>())
                        .add(target);
            }
        }
        return lanes.values().stream()
                .map(targets -> new Lane(List.copyOf(targets)))
                .toList();
    }

    public String name(Scene scene) {
        return targets.size() == 1 ? TargetNames.of(scene, targets.get(0)) : TargetNames.ownerOf(scene, targets.get(0));
    }

    /** One for each frame at which any of its numbers has one, in order. Their values mean nothing. */
    public List<Keyframe> marks(Scene scene) {
        Map<Long, Keyframe> byFrame = new TreeMap<>();
        drives(scene)
                .forEach(drive -> drive.keyframes()
                        .forEach(keyframe ->
                                byFrame.putIfAbsent(Math.round(keyframe.time() * Frame.PER_SECOND), keyframe)));
        return List.copyOf(byFrame.values());
    }

    public boolean loops(Scene scene) {
        return drives(scene).allMatch(Drive::loop);
    }

    public Scene withLoop(Scene scene, boolean loop) {
        return changed(scene, drive -> drive.withLoop(loop));
    }

    /** With a keyframe that holds what its numbers are at that time. */
    public Scene withAdded(Scene scene, double time) {
        return changed(
                scene,
                drive -> Keyframes.with(
                        drive, Keyframes.at(drive, time).orElse(Keyframe.of(time, drive.keyframedAt(time, 0)))));
    }

    public Scene without(Scene scene, double time) {
        return changed(scene, drive -> Keyframes.without(drive, time));
    }

    /** One that is dropped on another takes its place. */
    public Scene withMoved(Scene scene, double from, double to) {
        return changed(
                scene,
                drive -> Keyframes.at(drive, from)
                        .map(keyframe -> Keyframes.with(Keyframes.without(drive, from), keyframe.withTime(to)))
                        .orElse(drive));
    }

    public Scene withEase(Scene scene, double time, Keyframe.Ease ease) {
        return changed(
                scene,
                drive -> Keyframes.at(drive, time)
                        .map(keyframe -> Keyframes.with(drive, keyframe.withEase(ease)))
                        .orElse(drive));
    }

    /** Its keyframes at a time, by the property that each sets. */
    public Map<Property, Keyframe> copy(Scene scene, double time) {
        Map<Property, Keyframe> copied = new HashMap<>();
        drives(scene)
                .forEach(drive -> Keyframes.at(drive, time)
                        .ifPresent(keyframe -> copied.put(drive.target().property(), keyframe)));
        return copied;
    }

    public boolean accepts(Map<Property, Keyframe> copied) {
        return targets.stream().anyMatch(target -> copied.containsKey(target.property()));
    }

    public Scene withPasted(Scene scene, Map<Property, Keyframe> copied, double time) {
        return changed(scene, drive -> {
            Keyframe keyframe = copied.get(drive.target().property());
            return keyframe == null ? drive : Keyframes.with(drive, keyframe.withTime(time));
        });
    }

    private Stream<Drive> drives(Scene scene) {
        return targets.stream().flatMap(target -> scene.driveOf(target).stream());
    }

    private Scene changed(Scene scene, UnaryOperator<Drive> change) {
        return Keyframes.withDrives(scene, targets, change);
    }
}
