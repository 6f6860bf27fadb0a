package app.wobble.editor.gestures;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import java.util.List;
import java.util.Optional;

/** A particle that a tool remembers by its id, so that it is still known after other edits. */
public record Anchor(long particleId) {
    public static Optional<Anchor> at(Editor editor, Vec2 point) {
        return editor.picker()
                .particle(point)
                .map(hit -> new Anchor(hit.design(editor.frame()).id()));
    }

    /** Where it is in the scene now, if it is still there. */
    public Optional<Hit.OnParticle> find(Scene scene) {
        for (int body = 0; body < scene.bodies().size(); body++) {
            List<Particle> particles = scene.bodies().get(body).particles();
            for (int i = 0; i < particles.size(); i++) {
                if (particles.get(i).id() == particleId) {
                    return Optional.of(new Hit.OnParticle(body, i));
                }
            }
        }
        return Optional.empty();
    }
}
