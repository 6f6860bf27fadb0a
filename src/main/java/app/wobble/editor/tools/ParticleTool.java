package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.edits.Additions;
import app.wobble.editor.edits.Poses;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Adds particles to the body being built. It pauses the run, so that they stay where they are put. */
final class ParticleTool implements Tool {
    private static final long NONE = -1;

    private final Editor editor;
    private long building = NONE;

    ParticleTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void activate() {
        editor.setPlaying(false);
    }

    @Override
    public void press(Gesture gesture) {
        editor.setPlaying(false);
    }

    @Override
    public void release(Gesture gesture) {
        Particle particle = Particle.at(gesture.to());
        int index = buildingIndex();
        if (index >= 0 && isTaken(editor.frame().bodies().get(index), gesture.to())) {
            editor.notice("This body already has a particle there.");
        } else if (editor.edit(
                "Add particle",
                scene -> index < 0
                        ? Additions.withBody(scene, "body", Body.of(List.of(particle)))
                        : Poses.withParticle(editor.frame(), index, particle))) {
            Body body = editor.scene()
                    .bodies()
                    .get(index < 0 ? editor.scene().bodies().size() - 1 : index);
            building = body.id();
            editor.select(Selection.of(body));
        }
    }

    @Override
    public boolean cancel() {
        boolean wasBuilding = buildingIndex() >= 0;
        building = NONE;
        return wasBuilding;
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        editor.picker().particle(pointer.at()).ifPresent(hit -> overlay.highlight(hit, Palette.WHITE));
        overlay.dot(pointer.at(), 4, Overlay.FAINT);
    }

    private static boolean isTaken(BodyFrame body, Vec2 point) {
        return IntStream.range(0, body.particleCount())
                .anyMatch(i -> body.position(i).equals(point));
    }

    private int buildingIndex() {
        List<Body> bodies = editor.scene().bodies();
        return IntStream.range(0, bodies.size())
                .filter(i -> bodies.get(i).id() == building)
                .findFirst()
                .orElse(-1);
    }
}
