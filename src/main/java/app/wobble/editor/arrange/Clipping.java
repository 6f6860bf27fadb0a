package app.wobble.editor.arrange;

import app.wobble.editor.Commands;
import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.edits.Removal;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.scene.Scene;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Cut, copy, paste and duplicate. A clip is the text of a scene file, so it can go to another window or an editor. */
public final class Clipping {
    /** The system's clipboard. */
    public interface Board {
        Optional<String> text();

        void put(String text);
    }

    private static final String NOTHING_TO_PASTE = "There is nothing to paste. Select something and copy it first.";

    private final Editor editor;
    private final Snapping snapping;
    private final Board board;
    private @Nullable Vec2 lastTarget;

    public Clipping(Editor editor, Board board) {
        this.editor = editor;
        snapping = editor.snapping();
        this.board = board;
    }

    public void copy() {
        selectedText().ifPresent(this::put);
    }

    public void cut() {
        selectedText().ifPresent(text -> {
            put(text);
            Selection doomed = editor.selection();
            editor.edit("Cut", scene -> Removal.of(scene, doomed));
        });
    }

    /** Pastes around a point. Without one, or at the same one again, it looks for a free place. */
    public void paste(Optional<Vec2> target) {
        boolean aimed = target.isPresent() && !target.get().equals(lastTarget);
        lastTarget = target.orElse(null);
        board.text()
                .ifPresentOrElse(
                        text -> read(text).ifPresent(clip -> paste(clip, target, aimed)),
                        () -> editor.notice(NOTHING_TO_PASTE));
    }

    private void paste(Scene clip, Optional<Vec2> target, boolean exactlyThere) {
        Box box = Extent.atStart(clip);
        if (box.isEmpty()) {
            editor.notice(NOTHING_TO_PASTE);
            return;
        }
        Vec2 wanted = target.orElseGet(() -> view().contains(box.center()) ? box.center() : view().center());
        add("Paste", clip, exactlyThere ? wanted : freePlace(box, wanted));
    }

    /** Puts a copy beside the selection, and leaves the clipboard alone. */
    public void duplicate() {
        selectedText().flatMap(this::read).ifPresent(clip -> {
            Box box = Extent.atStart(clip);
            add("Duplicate", clip, freePlace(box, box.center()));
        });
    }

    private void put(String text) {
        board.put(text);
        lastTarget = null;
    }

    private Optional<String> selectedText() {
        if (editor.selection().isEmpty()) {
            editor.notice(Commands.NOTHING_SELECTED);
            return Optional.empty();
        }
        editor.playback().catchUp();
        return Optional.of(SceneFiles.text(Clips.of(editor.frame(), editor.selection())));
    }

    /** Reading gives everything in it a new identity. */
    private Optional<Scene> read(String text) {
        try {
            return Optional.of(SceneFiles.load("the clipboard", text.getBytes(StandardCharsets.UTF_8))
                    .scene());
        } catch (SceneFileException refusal) {
            editor.notice(
                    text.contains("\"wobble\"")
                            ? String.valueOf(refusal.getMessage())
                            : "Cannot paste: the clipboard holds text that is not a Wobble scene.");
            return Optional.empty();
        }
    }

    private void add(String name, Scene clip, Vec2 center) {
        Vec2 offset = center.minus(Extent.atStart(clip).center());
        Vec2 stepped = snapping.toGrid() ? snapping.onGrid(offset) : offset;
        if (editor.edit(name, scene -> Clips.added(scene, clip, stepped))) {
            editor.select(Selection.of(clip));
        }
    }

    private Vec2 freePlace(Box clip, Vec2 wanted) {
        editor.playback().catchUp();
        return FreePlace.near(wanted, clip, editor.frame(), view(), snapping.step());
    }

    private Box view() {
        return editor.camera().viewport().visible();
    }
}
