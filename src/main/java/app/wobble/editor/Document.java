package app.wobble.editor;

import app.wobble.scene.Scene;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The scene being edited, its history and its file. A gesture previews scenes, and then commits one or cancels. */
public final class Document {
    private static final int MOST_UNDO_STEPS = 500;

    /** A step of history: its name, the scene on the other side of it, and how it moved running particles. */
    private record Step(String name, Scene scene, RunningMove move) {}

    private final Deque<Step> undos = new ArrayDeque<>();
    private final Deque<Step> redos = new ArrayDeque<>();
    private Scene scene;
    private Scene committed;
    private @Nullable Scene saved;
    private @Nullable Path file;
    private String name;

    Document(Scene scene, String name, @Nullable Path file) {
        this.scene = scene;
        this.name = name;
        this.file = file;
        committed = scene;
        saved = scene;
    }

    /** With the gesture in progress, if there is one. */
    public Scene scene() {
        return scene;
    }

    /** As it was when the gesture in progress began. */
    public Scene committed() {
        return committed;
    }

    public String name() {
        return name;
    }

    public Optional<Path> file() {
        return Optional.ofNullable(file);
    }

    public boolean dirty() {
        return !scene.equals(saved);
    }

    public Optional<String> undoName() {
        return Optional.ofNullable(undos.peek()).map(Step::name);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(redos.peek()).map(Step::name);
    }

    /** Notes that this scene, which may be older than the present one, is now what the file holds. */
    public void markSaved(Scene written, Path path) {
        saved = written;
        file = path;
        name = path.getFileName().toString();
    }

    /** Notes that no file holds this scene, as after a recovery. */
    public void markUnsaved() {
        saved = null;
    }

    void preview(Scene edited) {
        scene = edited;
    }

    void commit(String stepName, RunningMove move) {
        if (!scene.equals(committed)) {
            undos.push(new Step(stepName, committed, move));
            redos.clear();
        }
        if (undos.size() > MOST_UNDO_STEPS) {
            undos.removeLast();
        }
        committed = scene;
    }

    /** Returns how running particles must move to follow. */
    Shift undo() {
        return travel(undos, redos);
    }

    Shift redo() {
        return travel(redos, undos);
    }

    private Shift travel(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step == null) {
            return Shift.NONE;
        }
        to.push(new Step(step.name, committed, step.move));
        scene = step.scene;
        committed = scene;
        return step.move.toggle();
    }
}
