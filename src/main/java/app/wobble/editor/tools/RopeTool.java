package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.Hit;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Setting;
import app.wobble.editor.edits.Additions;
import app.wobble.editor.edits.Poses;
import app.wobble.editor.edits.Riding;
import app.wobble.editor.gestures.Anchor;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.editor.gestures.Pointer;
import app.wobble.generate.Rope;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Strings a rope. An end on a particle is tied to it; the first end is otherwise pinned. */
final class RopeTool implements Tool {
    private record Options(int links, boolean pinLast) {}

    private final Editor editor;
    private final Setting<Options> options = new Setting<>(new Options(Rope.DEFAULT.links(), false));
    private Optional<Anchor> pressed = Optional.empty();

    RopeTool(Editor editor) {
        this.editor = editor;
    }

    @Override
    public void press(Gesture gesture) {
        pressed = Anchor.at(editor, unsnapped(gesture.start()));
    }

    @Override
    public void release(Gesture gesture) {
        Optional<Hit.OnParticle> first = pressed.flatMap(anchor -> anchor.find(editor.scene()));
        Optional<Hit.OnParticle> last = Anchor.at(
                        editor, gesture.now().isFarFrom(gesture.start()) ? unsnapped(gesture.now()) : end(gesture))
                .flatMap(anchor -> anchor.find(editor.scene()))
                .filter(hit -> !first.equals(Optional.of(hit)));
        editor.edit("Add rope", scene -> {
            Frame frame = editor.frame();
            Body rope = rope(
                    first.map(hit -> hit.position(frame)).orElse(gesture.from()),
                    last.map(hit -> hit.position(frame)).orElse(end(gesture)),
                    first.isPresent(),
                    last.isPresent());
            Scene strung = Riding.dropped(
                    editor,
                    Additions.withBody(scene, "rope", rope),
                    rope.particles().stream().collect(Collectors.toMap(Particle::id, Particle::position)));
            return tied(tied(strung, first, 0), last, rope.particles().size() - 1);
        });
        editor.select(Selection.NONE);
    }

    @Override
    public void paint(Overlay overlay, Pointer pointer, @Nullable Gesture gesture) {
        if (gesture != null) {
            overlay.preview(rope(gesture.from(), end(gesture), pressed.isPresent(), false));
        }
        editor.picker().particle(unsnapped(pointer)).ifPresent(hit -> overlay.highlight(hit, Palette.WHITE));
    }

    @Override
    public List<Control> options() {
        return List.of(
                options.counter(
                        "Links",
                        "How many sticks it is made of.",
                        Scale.whole(2, 60, 1000),
                        Options::links,
                        (old, links) -> new Options(links, old.pinLast())),
                options.toggle(
                        "Pin both ends",
                        "Makes a bridge instead of a hanging rope.",
                        Options::pinLast,
                        (old, pinned) -> new Options(old.links(), pinned)));
    }

    /** The grid must not pull an end off the particle that it was aimed at. */
    private Vec2 unsnapped(Pointer pointer) {
        return editor.camera().viewport().toWorld(pointer.pixel());
    }

    /** A click hangs a rope straight down. */
    private static Vec2 end(Gesture gesture) {
        return gesture.now().isFarFrom(gesture.start()) && !gesture.to().equals(gesture.from())
                ? gesture.to()
                : gesture.from().plus(new Vec2(0, -Rope.DEFAULT.length() / 2));
    }

    /** A tied end stops one link short, and the tie spans the gap. */
    private Body rope(Vec2 from, Vec2 to, boolean firstTied, boolean lastTied) {
        int links = options.get().links();
        Vec2 link = to.minus(from).times(1.0 / (links + (firstTied ? 1 : 0) + (lastTied ? 1 : 0)));
        Vec2 start = firstTied ? from.plus(link) : from;
        Body rope = Rope.DEFAULT
                .withLinks(links)
                .withLength(links * link.length())
                .withAngle(StrictMath.atan2(link.y(), link.x()))
                .withPins(firstTied ? 0 : 1)
                .at(start.plus(link.times(links / 2.0)));
        long lastId = rope.particles().get(links).id();
        return rope.mapParticles(particle ->
                particle.id() == lastId ? particle.withPinned(options.get().pinLast() && !lastTied) : particle);
    }

    /** Ties a particle of the scene's last body, which is the rope. */
    private Scene tied(Scene scene, Optional<Hit.OnParticle> target, int ropeParticle) {
        return target.map(hit -> {
                    int rope = scene.bodies().size() - 1;
                    double length = scene.bodies()
                            .get(rope)
                            .particles()
                            .get(ropeParticle)
                            .position()
                            .distanceTo(hit.position(editor.frame()));
                    Link link = Link.between(rope, ropeParticle, hit.body(), hit.particle());
                    return scene.withBody(
                                    hit.body(),
                                    Poses.kept(editor.frame().bodies().get(hit.body())))
                            .plus(link.withSpring(link.spring().withRigid(true).withLength(length)));
                })
                .orElse(scene);
    }
}
