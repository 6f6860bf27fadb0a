package app.wobble.editor.direction;

import app.wobble.editor.Editor;
import app.wobble.scene.Keyframe;
import app.wobble.scene.Property;
import app.wobble.scene.frame.Frame;
import java.util.Map;

/** What the timeline does to keyframes. Each is one step of history. Times are in seconds. */
public final class LaneCommands {
    private final Editor editor;

    /** The keyframes that were last copied. */
    private Map<Property, Keyframe> copied = Map.of();

    public LaneCommands(Editor editor) {
        this.editor = editor;
    }

    public void add(Lane lane, double time) {
        editor.edit("Add keyframe", scene -> lane.withAdded(scene, time));
        goTo(lane, time);
    }

    /** Puts the cursor at a time, and selects what the lane moves, so that its value can be changed. */
    public void goTo(Lane lane, double time) {
        editor.select(TargetSelection.ownerOf(editor.scene(), lane.targets().get(0)));
        editor.scrub((int) Math.round(time * Frame.PER_SECOND));
    }

    /** Previews a drag, from the time at which it began. A commit or a cancel must follow. */
    public void drag(Lane lane, double from, double to) {
        editor.preview("Move keyframe", scene -> lane.withMoved(scene, from, Math.max(0, to)));
    }

    public void ease(Lane lane, double time, Keyframe.Ease ease) {
        editor.edit("Change ease", scene -> lane.withEase(scene, time, ease));
    }

    public void delete(Lane lane, double time) {
        editor.edit("Delete keyframe", scene -> lane.without(scene, time));
    }

    public void copy(Lane lane, double time) {
        copied = lane.copy(editor.scene(), time);
    }

    public boolean canPaste(Lane lane) {
        return lane.accepts(copied);
    }

    public void paste(Lane lane, double time) {
        editor.edit("Paste keyframe", scene -> lane.withPasted(scene, copied, time));
    }

    public void toggleLoop(Lane lane) {
        editor.edit("Change repeat", scene -> lane.withLoop(scene, !lane.loops(scene)));
    }
}
