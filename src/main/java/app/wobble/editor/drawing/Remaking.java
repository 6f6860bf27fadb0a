package app.wobble.editor.drawing;

import app.wobble.editor.edits.Poses;
import app.wobble.generate.BodyKind;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Makes running bodies springs, solid or rigid. */
public final class Remaking {
    private Remaking() {}

    /** A body that gains particles keeps its pose, so that they can start among the others. */
    public static Scene as(BodyKind kind, Frame frame, Predicate<Body> chosen) {
        return frame.scene()
                .withBodies(frame.bodies().stream()
                        .map(running -> chosen.test(running.body()) ? as(kind, running) : running.body())
                        .toList());
    }

    private static Body as(BodyKind kind, BodyFrame running) {
        int count = running.body().particles().size();
        Body remade = kind.applyTo(running.body());
        if (remade.particles().size() == count) {
            return remade;
        }
        Warp toStart = Warp.toStart(Poses.kept(running));
        return remade.withParticles(IntStream.range(0, remade.particles().size())
                .mapToObj(i -> i < count
                        ? Poses.startingAt(remade.particles().get(i), running.position(i))
                        : toStart.posed(remade.particles().get(i)))
                .toList());
    }
}
