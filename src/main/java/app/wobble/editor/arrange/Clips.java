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
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Takes a scene out of part of another, and puts one into another. */
final class Clips {
    private Clips() {}

    /** The selected things as they are seen, with the springs and links among them. */
    static Scene of(Frame frame, Selection selection) {
        Scene posed = frame.scene()
                .withBodies(IntStream.range(0, frame.bodies().size())
                        .mapToObj(i -> copied(frame.bodies().get(i), i, selection))
                        .toList());
        Scene part = Removal.allBut(
                Hinges.withStopsKept(frame.scene(), posed), selection.particlesAndEnds(), selection.obstacles());
        return Scene.EMPTY.withBodies(part.bodies()).withLinks(part.links()).withObstacles(part.obstacles());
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
                            particle.withPosition(particle.position().plus(offset)),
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
        return scene.withBodies(bodies)
                .withObstacles(obstacles)
                .withLinks(Stream.concat(scene.links().stream(), links).toList());
    }

    /** An automatic colour goes by a body's index, which the copy will not share. A torn body is copied whole. */
    private static Body copied(BodyFrame running, int index, Selection selection) {
        Body body = running.body();
        return selection.touches(body)
                ? (Poses.isTorn(running) ? body : Poses.kept(running)).withColor(new Rgba(Palette.colorOf(body, index)))
                : body;
    }
}
