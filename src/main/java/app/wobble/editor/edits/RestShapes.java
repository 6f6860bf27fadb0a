package app.wobble.editor.edits;

import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.function.Predicate;

/** Makes bodies rest as they are now. */
public final class RestShapes {
    private RestShapes() {}

    /** Their springs, and the links among them, relax at their present lengths. Links that lead away keep theirs. */
    public static Scene taken(Frame frame, Predicate<BodyFrame> chosen) {
        Scene scene = frame.scene();
        Scene relaxed = scene.withBodies(frame.bodies().stream()
                .map(body -> chosen.test(body) ? relaxed(body) : body.body())
                .toList());
        return relaxed.withLinks(scene.links().stream()
                .map(link -> {
                    BodyFrame from = frame.bodies().get(link.bodyA());
                    BodyFrame to = frame.bodies().get(link.bodyB());
                    Spring spring = link.spring();
                    if (chosen.test(from) && chosen.test(to)) {
                        return link.withSpring(spring.withLength(null));
                    }
                    return spring.length() == null && (chosen.test(from) || chosen.test(to))
                            ? link.withSpring(spring.withLength(from.design(spring.a())
                                    .position()
                                    .distanceTo(to.design(spring.b()).position())))
                            : link;
                })
                .toList());
    }

    private static Body relaxed(BodyFrame running) {
        Body body = Poses.kept(running);
        return body.mapParticles(particle ->
                        particle.withPosition(particle.startOrPosition()).withStart(null))
                .withSprings(body.springs().stream()
                        .map(spring -> spring.withLength(null))
                        .toList());
    }
}
