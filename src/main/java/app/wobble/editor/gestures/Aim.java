package app.wobble.editor.gestures;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.Selection;
import app.wobble.geometry.Vec2;
import app.wobble.render.Layer;
import app.wobble.scene.frame.Frame;
import java.util.Optional;

/** What a click or a drag means to take, which may be more or less than what lies under the pointer. */
public final class Aim {
    private final Editor editor;

    public Aim(Editor editor) {
        this.editor = editor;
    }

    /**
     * A first click on a dense body takes all of it. A second reaches a particle or a spring inside a selected body, or
     * the whole body of a selected particle or spring.
     */
    public Hit clicked(Hit hit, Pointer pointer) {
        Selection selection = editor.selection();
        Frame frame = editor.frame();
        if (editor.playback().playing()) {
            return hit;
        }
        Optional<Hit.OnBody> whole = denseBodyOf(hit, pointer.at(), frame)
                // A link belongs to neither of its bodies.
                .filter(body -> bodyOf(hit).isPresent())
                .filter(body -> !selection.touches(frame.scene().bodies().get(body.body()))
                        || (pointer.shift() && selection.covers(body.selection(frame))));
        if (whole.isPresent()) {
            return whole.get();
        }
        if (hit instanceof Hit.OnBody) {
            boolean deeper = pointer.shift() ? !selection.springs().isEmpty() : selection.equals(hit.selection(frame));
            return deeper && editor.look().shows(Layer.SPRINGS)
                    ? editor.picker().spring(pointer.at()).map(Hit.class::cast).orElse(hit)
                    : hit;
        }
        return !pointer.shift() && selection.equals(hit.selection(frame))
                ? bodyOf(hit).orElse(hit)
                : hit;
    }

    private static Optional<Hit> bodyOf(Hit hit) {
        if (hit instanceof Hit.OnSpring spring
                && spring.a().body() == spring.b().body()) {
            return bodyOf(spring.a());
        }
        return hit instanceof Hit.OnParticle particle ? Optional.of(new Hit.OnBody(particle.body())) : Optional.empty();
    }

    public Selection dragged(Hit hit, Vec2 point, Frame start) {
        return denseBodyOf(hit, point, start).map(Hit.class::cast).orElse(hit).selection(start);
    }

    /** In a dense body a press meets some particle or spring by chance, so it stands for the body. Pins are aimed at. */
    private Optional<Hit.OnBody> denseBodyOf(Hit hit, Vec2 point, Frame frame) {
        int body = hit instanceof Hit.OnParticle particle
                        && !particle.design(frame).pinned()
                ? particle.body()
                : hit instanceof Hit.OnSpring spring ? spring.a().body() : -1;
        return body >= 0 && editor.picker().isDense(body, point) ? Optional.of(new Hit.OnBody(body)) : Optional.empty();
    }
}
