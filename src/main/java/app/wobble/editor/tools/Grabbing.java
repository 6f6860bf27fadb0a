package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.frame.Frame;
import java.util.OptionalInt;

/** The hand on a running body. */
final class Grabbing {
    private Grabbing() {}

    /** Takes hold of what was hit, and gives the index of its body. A pin, or a body that is not in the world, has no hold. */
    static OptionalInt take(Editor editor, Hit hit, Vec2 point) {
        Frame frame = editor.frame();
        int body = hit instanceof Hit.OnParticle particle
                        && !particle.design(frame).pinned()
                ? particle.body()
                : hit instanceof Hit.OnBody filled
                        ? filled.body()
                        : hit instanceof Hit.OnSpring spring ? spring.a().body() : -1;
        if (body < 0 || !frame.bodies().get(body).present()) {
            return OptionalInt.empty();
        }
        if (hit instanceof Hit.OnParticle particle) {
            editor.playback().grab(body, particle.particle());
        } else {
            editor.playback().grab(body, point);
        }
        return OptionalInt.of(body);
    }

    static void paint(Editor editor, Overlay overlay, Pointer pointer) {
        editor.playback().heldPoint().ifPresent(held -> {
            overlay.spring(held, pointer.at(), Palette.WHITE);
            overlay.dot(held, 4, Palette.WHITE);
            overlay.dot(pointer.at(), 3, Palette.WHITE);
        });
    }
}
