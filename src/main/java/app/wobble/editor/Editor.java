package app.wobble.editor;

import app.wobble.editor.arrange.Snapping;
import app.wobble.editor.direction.Lane;
import app.wobble.editor.direction.PlayMode;
import app.wobble.editor.edits.Hinges;
import app.wobble.editor.edits.Riding;
import app.wobble.geometry.Vec2;
import app.wobble.playback.Loop;
import app.wobble.playback.Playback;
import app.wobble.playback.Recording;
import app.wobble.render.Framing;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Executor;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One open scene and its run. Edits flow from the document into the run; nothing flows back unless asked for. */
public final class Editor {
    /** Frames in a loop over a run that has hardly begun. */
    private static final int FIRST_LOOP = 3 * Frame.PER_SECOND;

    private final Ghost ghost;
    private final Camera camera = new Camera();
    private final Snapping snapping = new Snapping(this);
    private final PlayMode playMode = new PlayMode(this);
    private final List<Runnable> listeners = new ArrayList<>();
    private final List<Runnable> closers = new ArrayList<>();
    private final List<Overprint> overprints = new ArrayList<>();
    private final Playback playback;
    private final Notifier notifier;
    private Document document = new Document(Scene.EMPTY, "Untitled", null);
    private Selection selection = Selection.NONE;
    private Look look = Look.DEFAULT;

    /** The name of the gesture in progress, and how far it has moved running particles. */
    private String gesture = "";

    private Shift shifted = Shift.NONE;

    /**
     * Tells the notifier what the user should know, such as why an edit was refused.
     *
     * @param worker runs heavy scenes; with none, all is done on the caller's thread
     */
    public Editor(LongSupplier nanoTime, @Nullable Executor worker, Notifier notifier) {
        this.notifier = notifier;
        playback = new Playback(Scene.EMPTY, nanoTime, worker, notifier::warn);
        ghost = new Ghost(playback);
    }

    public Document document() {
        return document;
    }

    public Scene scene() {
        return document.scene();
    }

    public Playback playback() {
        return playback;
    }

    /**
     * The latest whole frame, which is what edits work on. It has the scene's bodies, particles and scenery at the
     * same indices, but other edits may show in it only after {@link Playback#catchUp}.
     */
    public Frame frame() {
        return playback.latest();
    }

    public Camera camera() {
        return camera;
    }

    public Snapping snapping() {
        return snapping;
    }

    public PlayMode playMode() {
        return playMode;
    }

    public Picker picker() {
        return new Picker(frame(), camera.viewport().scale());
    }

    public Selection selection() {
        return selection;
    }

    public void select(Selection chosen) {
        selection = chosen;
        changed();
    }

    public Look look() {
        return look;
    }

    public void show(Layer layer, boolean shown) {
        look = look.with(layer, shown);
        changed();
    }

    public void setLook(Look look) {
        this.look = look;
        changed();
    }

    /** Has something drawn over the bodies, and under the tool's marks. */
    public void addOverprint(Overprint print) {
        overprints.add(print);
    }

    /** Draws a frame with all that has been added to it. */
    public void paint(Surface surface, Viewport viewport, Look style, Frame frame) {
        ScenePainter painter = new ScenePainter(surface, viewport, style);
        painter.paintRoom(frame);
        ghost.paint(surface, viewport, style, frame);
        if (!playMode.isOn()) {
            Ghost.paintAbsent(surface, viewport, style, frame);
        }
        painter.paintContents(frame);
        overprints.forEach(print -> print.paint(surface, viewport, style, frame));
    }

    public void onChange(Runnable listener) {
        listeners.add(listener);
    }

    /** Runs before the document is replaced, which may be in the middle of a gesture if a file was slow to load. */
    public void beforeOpen(Runnable closer) {
        closers.add(closer);
    }

    /** Tells the listeners that something on screen is out of date. */
    public void changed() {
        listeners.forEach(Runnable::run);
    }

    public void notice(String message) {
        notifier.warn(message);
    }

    /** Tells the user of something that went well. */
    public void confirm(String message) {
        notifier.confirm(message);
    }

    /** Replaces the document, paused at frame 0 and fitted to the view. */
    public void open(Scene scene, String name, @Nullable Path file) {
        playMode.end();
        closers.forEach(Runnable::run);
        playback.open(scene);
        document = new Document(scene, name, file);
        selection = Selection.NONE;
        shifted = Shift.NONE;
        fitView();
    }

    public void fitView() {
        camera.fit(Framing.contentOf(frame()));
        changed();
    }

    public void setPlaying(boolean playing) {
        if (playing) {
            playback.play();
        } else {
            playback.pause();
        }
        changed();
    }

    public void stepOnce() {
        playback.stepOnce();
        changed();
    }

    /** Pauses on the nearest recorded frame. */
    public void seek(int frame) {
        playback.seek(frame);
        changed();
    }

    /** The same. Where there are keyframes to place, it runs on to a frame that lies past the recording. */
    public void scrub(int frame) {
        if (Lane.allOf(scene()).isEmpty()) {
            playback.seek(frame);
        } else {
            playback.runTo(frame);
        }
        changed();
    }

    public void setSpeed(double speed) {
        playback.setSpeed(speed);
        changed();
    }

    public void stepBack() {
        playback.pause();
        playback.catchUp();
        seek(frame().number() - 1);
    }

    /** Loops from the cursor to the end of the recording, or all of it if the cursor is at the end; or stops looping. */
    public void toggleLoop() {
        Recording recording = playback.recording();
        int from = frame().number() < recording.last() ? frame().number() : recording.first();
        int to = recording.last() - from >= Frame.PER_SECOND / 4 ? recording.last() : from + FIRST_LOOP;
        setLoop(playback.loop().isPresent() ? null : new Loop(from, to));
    }

    public void setLoop(@Nullable Loop loop) {
        playback.setLoop(loop);
        changed();
    }

    public boolean showsGhost() {
        return ghost.shown;
    }

    public void showGhost(boolean shown) {
        ghost.shown = shown;
        changed();
    }

    /** Returns to frame 0 and pauses. */
    public void reset() {
        playback.restart(scene());
        changed();
    }

    /** Makes one edit as one step of history, and says whether it was allowed. */
    public boolean edit(String name, UnaryOperator<Scene> edit) {
        commit();
        playback.catchUp();
        boolean allowed = preview(name, edit);
        commit();
        return allowed;
    }

    /** Shows what a gesture so far makes of the scene that it began with, and says whether that is allowed. */
    public boolean preview(String name, UnaryOperator<Scene> edit) {
        return preview(name, edit, Shift.NONE);
    }

    /** The same, for a gesture that also moves running particles from where they were when it began. */
    public boolean preview(String name, UnaryOperator<Scene> edit, Shift shift) {
        try {
            Scene before = document.committed();
            Scene edited = Hinges.withStopsKept(before, Riding.withRidersKept(before, edit.apply(before)));
            follow(edited, shift.since(shifted));
            document.preview(edited);
        } catch (IllegalArgumentException refusal) {
            notice("Cannot " + name.toLowerCase(Locale.ROOT) + ": " + refusal.getMessage() + ".");
            return false;
        }
        gesture = name;
        shifted = shift;
        changed();
        return true;
    }

    /** Ends the gesture in progress as one step of history. */
    public void commit() {
        document.commit(gesture, new RunningMove(playback, shifted));
        shifted = Shift.NONE;
        select(selection.prunedTo(scene()));
    }

    /** Ends the gesture in progress as if it had never begun. */
    public void cancel() {
        if (!scene().equals(document.committed())) {
            preview(gesture, scene -> scene, new Shift(shifted.particleIds(), Vec2.ZERO));
        }
        commit();
    }

    public void undo() {
        travel(Document::undo);
    }

    public void redo() {
        travel(Document::redo);
    }

    private void travel(Function<Document, Shift> direction) {
        commit();
        Shift shift = direction.apply(document);
        follow(scene(), shift);
        select(selection.prunedTo(scene()));
    }

    /** Waits for the run only if indices have changed, so a slider or a move never does. */
    private void follow(Scene edited, Shift shift) {
        playback.shift(edited, shift.particleIds(), shift.offset(), shift.warp());
        if (!hasSameParts(edited, frame().scene())) {
            playback.catchUp();
        }
    }

    private static boolean hasSameParts(Scene one, Scene other) {
        return Selection.sceneryOf(one)
                        .toList()
                        .equals(Selection.sceneryOf(other).toList())
                && sameIds(one.bodies(), other.bodies(), Body::id)
                && IntStream.range(0, one.bodies().size())
                        .allMatch(i -> sameIds(
                                one.bodies().get(i).particles(),
                                other.bodies().get(i).particles(),
                                Particle::id));
    }

    private static <T> boolean sameIds(List<T> one, List<T> other, ToLongFunction<T> id) {
        return one.size() == other.size()
                && IntStream.range(0, one.size())
                        .allMatch(i -> id.applyAsLong(one.get(i)) == id.applyAsLong(other.get(i)));
    }
}
