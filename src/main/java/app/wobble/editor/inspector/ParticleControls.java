package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Section;
import app.wobble.editor.edits.Poses;
import app.wobble.editor.edits.Riding;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The controls of the selected particles. */
final class ParticleControls {
    private final Editor editor;
    private final Targets<Particle> particles;

    ParticleControls(Editor editor) {
        this.editor = editor;
        particles = new Targets<>(
                editor,
                () -> editor.scene().bodies().stream()
                        .flatMap(body -> body.particles().stream())
                        .filter(editor.selection()::has)
                        .toList(),
                this::change);
    }

    /** Whether particles were picked out of a body, and did not just come along with the whole of it. */
    boolean arePicked() {
        Selection selection = editor.selection();
        return !selection.particles().isEmpty()
                && editor.scene().bodies().stream()
                        .anyMatch(body -> body.particles().stream().anyMatch(selection::has)
                                && !body.particles().stream().allMatch(selection::has));
    }

    Section section() {
        Targets<Particle> pins = particles.where(Particle::pinned);
        return new Section(
                        "Particles",
                        this::subject,
                        () -> !editor.selection().particles().isEmpty(),
                        List.of(
                                particles.number(
                                        "Mass",
                                        "Of each particle.",
                                        Scale.positive("kg"),
                                        Particle::mass,
                                        Particle::withMass),
                                particles.number(
                                        "Radius",
                                        "Of each particle. A skin is as thick as its particles.",
                                        Scale.notNegative("m"),
                                        Particle::radius,
                                        Particle::withRadius),
                                particles.toggle("Pinned", "Holds them still.", Particle::pinned, Particle::withPinned),
                                pins.index(
                                        "Rides on",
                                        "The number of the obstacle that carries these pins. It counts from 0, as in the file.",
                                        "nothing",
                                        Particle::pinnedTo,
                                        Particle::withPinnedTo),
                                particles.vector(
                                        "Position",
                                        "Its x and y in the body's rest shape.",
                                        "m",
                                        Particle::position,
                                        Particle::withPosition),
                                particles.vector(
                                        "Start",
                                        "Its x and y when the run begins. If empty, its position.",
                                        Scale.any("m").orUnset("same"),
                                        Particle::start,
                                        Particle::withStart,
                                        Particle::startOrPosition),
                                particles.vector(
                                        "Velocity",
                                        "Along x and y when the run begins.",
                                        "m/s",
                                        Particle::velocity,
                                        Particle::withVelocity),
                                particles.number(
                                        "Own bounce",
                                        "If empty, that of the body's material.",
                                        Scale.linear("", 0, 1).orUnset("body's"),
                                        particle -> Targets.orNaN(particle.bounce()),
                                        (particle, bounce) -> particle.withBounce(Targets.orAbsent(bounce))),
                                particles.vector(
                                        "Image point",
                                        "Its uv in the body's image, from 0, 0 at the top left to 1, 1.",
                                        Scale.any("").orUnset("none"),
                                        Particle::uv,
                                        Particle::withUv,
                                        particle -> Objects.requireNonNullElse(particle.uv(), Vec2.ZERO))))
                .showing(() -> pins.any() && !editor.scene().obstacles().isEmpty(), "Rides on");
    }

    /** A body in which a particle is pinned or freed keeps its present pose, as with the pin tool. */
    private Scene change(Scene scene, UnaryOperator<Particle> edit) {
        Selection selection = editor.selection();
        List<Body> bodies = new ArrayList<>();
        Map<Long, Vec2> newlyPinned = new HashMap<>();
        for (Body body : scene.bodies()) {
            boolean pins = body.particles().stream()
                    .anyMatch(particle ->
                            selection.has(particle) && edit.apply(particle).pinned() != particle.pinned());
            for (int i = 0; i < body.particles().size() && pins; i++) {
                Particle particle = body.particles().get(i);
                if (selection.has(particle) && !particle.pinned()) {
                    newlyPinned.put(
                            particle.id(),
                            editor.frame().bodies().get(bodies.size()).position(i));
                }
            }
            Body posed = pins ? Poses.kept(editor.frame().bodies().get(bodies.size())) : body;
            bodies.add(
                    selection.touches(body)
                            ? posed.mapParticles(particle -> selection.has(particle) ? edit.apply(particle) : particle)
                            : body);
        }
        return Riding.dropped(editor, scene.withBodies(bodies), newlyPinned);
    }

    private String subject() {
        Set<Long> ids = editor.selection().particles();
        List<Body> bodies = editor.scene().bodies();
        for (int body = 0; ids.size() == 1 && body < bodies.size(); body++) {
            int number = bodies.get(body).particles().stream()
                    .map(Particle::id)
                    .toList()
                    .indexOf(ids.iterator().next());
            if (number >= 0) {
                return "number " + number + " of " + editor.scene().nameOf(body);
            }
        }
        return ids.size() + " selected";
    }
}
