package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.gestures.DragSize;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Box;
import app.wobble.render.Framing;
import app.wobble.render.Palette;
import app.wobble.scene.View;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Sets the scene's view: a drag gives its region, and a click the body that it follows. */
final class ViewTool implements Tool {
    private final Editor editor;

    ViewTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void release(Gesture gesture) {
        Frame frame = editor.frame();
        View view = editor.scene().view();
        if (gesture.dragged()) {
            Box region = DragSize.box(editor, gesture, 0, 0)
                    .moved(frame.travelOf(view.follow()).times(-1));
            editor.edit("Set the view", scene -> scene.withView(view.withRegion(region)));
            return;
        }
        Integer body = Arrays.stream(editor.picker().bodiesAt(gesture.to()))
                .boxed()
                .findFirst()
                .orElse(null);
        if (body == null) {
            editor.edit(
                    view.follow() == null ? "Remove the view" : "Stop following",
                    scene -> scene.withView(view.follow() == null ? View.NONE : view.withFollow(null)));
            return;
        }
        // The region stays where it is seen.
        Box seen =
                view.region() == null ? editor.camera().viewport().visible() : Framing.following(view.region(), frame);
        editor.edit(
                "Follow a body",
                scene -> scene.withView(new View(seen.moved(frame.travelOf(body).times(-1)), body)));
    }

    @Override
    public void paintAlways(Overlay overlay) {
        Integer followed = overlay.frame().scene().view().follow();
        if (followed != null) {
            overlay.selection(new Hit.OnBody(followed).selection(overlay.frame()));
        }
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture != null && gesture.dragged()) {
            overlay.box(gesture.box(), Palette.ACCENT);
        } else {
            Arrays.stream(editor.picker().bodiesAt(pointer.at()))
                    .limit(1)
                    .forEach(body -> overlay.highlight(new Hit.OnBody(body), Overlay.FAINT));
        }
    }
}
