package app.wobble.editor.direction;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.Framing;
import app.wobble.scene.Drive;
import app.wobble.scene.Scene;
import app.wobble.scene.View;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** While it is on, the keyboard and the pointer belong to the scene, and nothing on the canvas is edited. */
public final class PlayMode {
    private final Editor editor;
    private final Set<String> held = new HashSet<>();
    private @Nullable Vec2 pointer;
    private boolean on;

    /** m: what the scene's view shows at frame 0, if the canvas is showing that. */
    private @Nullable Box region;

    public PlayMode(Editor editor) {
        this.editor = editor;
    }

    /** For each key of the keyboard that does something in a scene, the names of what it changes. */
    public static Map<String, List<String>> keysOf(Scene scene) {
        Map<String, List<String>> keys = new TreeMap<>(Comparator.comparingInt(Drive.KEYBOARD::indexOf));
        for (Drive drive : scene.drives()) {
            drive.keys().keySet().stream()
                    .filter(Drive.KEYBOARD::contains)
                    .forEach(key -> keys.computeIfAbsent(key, first -> new ArrayList<>())
                            .add(TargetNames.of(drive.target().property())));
        }
        keys.replaceAll((key, names) -> names.stream().distinct().toList());
        return keys;
    }

    /** Whether a scene answers to any key, or to the pointer. */
    public static boolean suits(Scene scene) {
        return scene.followsPointer() || !keysOf(scene).isEmpty();
    }

    public boolean isOn() {
        return on;
    }

    /** Plays on from the cursor, and shows what the scene's view does. */
    public void begin() {
        on = true;
        editor.commit();
        editor.select(Selection.NONE);
        View view = editor.scene().view();
        region = view.equals(View.NONE)
                ? null
                : view.region() != null
                        ? view.region()
                        : editor.camera()
                                .viewport()
                                .visible()
                                .moved(editor.frame().travelOf(view.follow()).times(-1));
        editor.setPlaying(true);
    }

    /** Lets go of all, and pauses. */
    public void end() {
        if (on) {
            letGo();
            editor.playback().release();
            on = false;
            editor.setPlaying(false);
            if (region != null) {
                region = null;
                editor.fitView();
            }
        }
    }

    /** A key goes down or comes up. */
    public void hold(String key, boolean down) {
        if (on && keysOf(editor.scene()).containsKey(key) && (down ? held.add(key) : held.remove(key))) {
            send();
        }
    }

    /** The pointer is at a place in metres, or off the canvas. */
    public void point(@Nullable Vec2 place) {
        if (on && editor.scene().followsPointer() && !Objects.equals(place, pointer)) {
            pointer = place;
            // While paused it would only cut the recording short.
            if (editor.playback().playing()) {
                send();
            }
        }
    }

    /** As when the window loses the keyboard. */
    public void letGo() {
        if (on) {
            held.clear();
            pointer = null;
            send();
        }
    }

    /** Moves the camera with the scene's view, before a frame is drawn. */
    public void frame(Frame shown) {
        if (region != null) {
            editor.camera().fit(Framing.following(region, shown));
        }
    }

    private void send() {
        editor.playback().control(held, pointer);
        editor.changed();
    }
}
