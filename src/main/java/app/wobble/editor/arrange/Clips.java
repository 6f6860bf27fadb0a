package app.wobble.editor.arrange;

import app.wobble.editor.Selection;
import app.wobble.editor.edits.Additions;
import app.wobble.editor.edits.Hinges;
import app.wobble.editor.edits.Motors;
import app.wobble.editor.edits.Poses;
import app.wobble.editor.edits.Removal;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Owner;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.SceneDraft;
import app.wobble.scene.Settings;
import app.wobble.scene.View;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes a scene out of part of another, and puts one into another. */
final class Clips {
    private Clips() {}

    /** The selected things as they are seen, with the links among them, their labels, and what directs them. */
    static Scene of(Frame frame, Selection selection) {
        Scene posed = frame.scene()
                .withBodies(IntStream.range(0, frame.bodies().size())
                        .mapToObj(i -> copied(frame.bodies().get(i), i, selection))
                        .toList());
        Set<Long> scenery = new HashSet<>(selection.scenery());
        posed.labels().stream()
                .filter(label ->
                        label.body() != null && selection.touches(posed.bodies().get(label.body())))
                .forEach(label -> scenery.add(label.id()));
        Scene part = Removal.allBut(
                Hinges.withStopsKept(frame.scene(), posed)
                        .withLabels(posed.labels().stream()
                                .map(label -> label.withPosition(frame.placeOf(label)))
                                .toList()),
                selection.particlesAndEnds(),
                scenery);
        SceneDraft clip = new SceneDraft(withWorldUndirected(part));
        clip.title = null;
        clip.description = null;
        clip.meta = null;
        clip.schema = null;
        clip.settings = Settings.DEFAULT;
        clip.view = View.NONE;
        return clip.build();
    }

    /** The scene with the clip's contents on top, moved by an offset in metres and renamed where a name is taken. */
    static Scene added(Scene scene, Scene clip, Vec2 offset) {
        List<Body> bodies = new ArrayList<>(scene.bodies());
        Map<String, String> groups = new HashMap<>();
        for (Body body :
                Motors.renumbered(clip.bodies(), index -> scene.bodies().size() + index)) {
            // A copy of a car must collide with the original.
            String group = body.group() != null && body.group().startsWith(Hinges.GROUP)
                    ? groups.computeIfAbsent(body.group(), old -> Hinges.freshGroup(bodies))
                    : body.group();
            bodies.add(body.withGroup(group)
                    .withTraits(
                            Additions.distinct(body.traits(), bodies.stream().map(Body::traits)))
                    .mapParticles(particle -> Poses.startingAt(
                            particle.withPosition(particle.position().plus(offset))
                                    .withPinnedTo(after(scene.obstacles(), particle.pinnedTo())),
                            particle.startOrPosition().plus(offset))));
        }
        List<Obstacle> obstacles = new ArrayList<>(scene.obstacles());
        for (Obstacle obstacle : clip.obstacles()) {
            obstacles.add(obstacle.withTraits(Additions.distinct(
                            obstacle.traits(), obstacles.stream().map(Obstacle::traits)))
                    .withShape(obstacle.shape().mapPoints(offset::plus)));
        }
        int first = scene.bodies().size();
        Stream<Link> links =
                clip.links().stream().map(link -> link.withBodies(first + link.bodyA(), first + link.bodyB()));
        SceneDraft both = new SceneDraft(scene);
        both.bodies = bodies;
        both.obstacles = obstacles;
        both.links = joined(scene.links(), links);
        both.zones = joined(
                scene.zones(),
                clip.zones().stream()
                        .map(zone -> zone.withShape(zone.shape().mapPoints(offset::plus))
                                .withTraits(Additions.distinct(
                                        zone.traits(), scene.zones().stream().map(Zone::traits)))));
        both.labels = joined(
                scene.labels(),
                clip.labels().stream()
                        .map(label -> label.withPosition(label.position().plus(offset))
                                .withBody(after(scene.bodies(), label.body()))));
        Scene own = withWorldUndirected(clip);
        both.drives = joined(
                scene.drives(),
                own.drives().stream()
                        .map(drive -> drive.withTarget(drive.target().after(scene))));
        both.sliders = joined(
                scene.sliders(),
                own.sliders().stream()
                        .map(slider -> slider.withTarget(slider.target().after(scene))));
        return both.build();
    }

    /** A clip brings no world along, and so no drives or sliders of one. */
    private static Scene withWorldUndirected(Scene scene) {
        Scene undriven = scene.withDrives(scene.drives().stream()
                .filter(drive -> drive.target().owner() != Owner.WORLD)
                .toList());
        return undriven.withSliders(undriven.sliders().stream()
                .filter(slider -> slider.target().owner() != Owner.WORLD)
                .toList());
    }

    private static <T> List<T> joined(List<T> first, Stream<T> more) {
        return Stream.concat(first.stream(), more).toList();
    }

    /** An index of the clip, once its list follows one of the scene's. */
    private static @Nullable Integer after(List<?> first, @Nullable Integer index) {
        return index == null ? null : Integer.valueOf(first.size() + index);
    }

    /** An automatic colour goes by a body's index, which the copy will not share. A torn body is copied whole. */
    private static Body copied(BodyFrame running, int index, Selection selection) {
        Body body = running.body();
        return selection.touches(body)
                ? (Poses.isTorn(running) ? body : Poses.kept(running)).withColor(new Rgba(Palette.colorOf(body, index)))
                : body;
    }
}
