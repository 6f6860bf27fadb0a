package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.edits.Joins;
import app.wobble.editor.gestures.Anchor;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Link;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Joins particles with springs, or with sticks while Shift is held, by dragging or by clicking along a chain. */
final class SpringTool implements Tool {
    private final Editor editor;

    /** The end of the chain so far, and the particle that the present press came on. */
    private Optional<Anchor> chain = Optional.empty();

    private Optional<Anchor> pressed = Optional.empty();

    SpringTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public boolean snaps() {
        return false;
    }

    @Override
    public void press(Gesture gesture) {
        pressed = Anchor.at(editor, gesture.from());
    }

    @Override
    public void release(Gesture gesture) {
        Optional<Anchor> released = Anchor.at(editor, gesture.to());
        boolean drawn = gesture.dragged() && !released.equals(pressed);
        Optional<Hit.OnParticle> from = find(drawn ? pressed : chain);
        Optional<Hit.OnParticle> to = find(drawn ? released : pressed);
        if (from.isPresent() && to.isPresent() && !from.equals(to)) {
            boolean rigid = gesture.now().shift();
            Link link = Link.between(
                    from.get().body(),
                    from.get().particle(),
                    to.get().body(),
                    to.get().particle());
            editor.edit(
                    rigid ? "Add stick" : "Add spring",
                    scene -> Joins.joined(
                            editor.frame(), link.withSpring(link.spring().withRigid(rigid))));
        } else if (gesture.dragged() && (pressed.isEmpty() || released.isEmpty())) {
            editor.notice("A spring needs a particle at each end. Press P and click to place them.");
        }
        chain = drawn || pressed.equals(chain) ? Optional.empty() : pressed;
        pressed = Optional.empty();
    }

    @Override
    public boolean cancel() {
        boolean underWay = chain.isPresent() || pressed.isPresent();
        chain = Optional.empty();
        pressed = Optional.empty();
        return underWay;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        Optional<Hit.OnParticle> hovered = editor.picker().particle(pointer.at());
        hovered.ifPresent(hit -> overlay.highlight(hit, Palette.WHITE));
        find(gesture != null && gesture.dragged() ? pressed : chain).ifPresent(start -> {
            Vec2 end = hovered.map(overlay::position).orElse(pointer.at());
            overlay.highlight(start, Palette.ACCENT);
            if (pointer.shift()) {
                overlay.line(overlay.position(start), end, 3, Palette.ACCENT);
            } else {
                overlay.spring(overlay.position(start), end, Palette.ACCENT);
            }
        });
    }

    private Optional<Hit.OnParticle> find(Optional<Anchor> anchor) {
        return anchor.flatMap(known -> known.find(editor.scene()));
    }
}
