package app.wobble.export;

import app.wobble.geometry.Box;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.SceneDraft;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Outlines;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Which bodies an export is about, by their ids. A body's spawned copies go with it.
 *
 * @param fitted those that the region is fitted around, over the whole clip; with none it stays as it was given
 * @param followed the one that the region travels with
 * @param only those that are shown, with nothing else of the scene; with none, all is shown
 */
public record Shot(Set<Long> fitted, @Nullable Long followed, Set<Long> only) {
    public static final Shot WHOLE = new Shot(Set.of(), null, Set.of());

    public Shot {
        fitted = Set.copyOf(fitted);
        only = Set.copyOf(only);
    }

    /** A scene with what is left out hidden, and with its view on the body that is followed. It runs as before. */
    Scene stage(Scene scene) {
        SceneDraft draft = new SceneDraft(scene);
        if (!only.isEmpty()) {
            draft.bodies = scene.bodies().stream()
                    .map(body -> only.contains(body.id()) ? body : hidden(body))
                    .toList();
            draft.obstacles = scene.obstacles().stream()
                    .map(each -> each.withTraits(each.traits().withHidden(true)))
                    .toList();
            draft.zones = scene.zones().stream()
                    .map(each -> each.withTraits(each.traits().withHidden(true)))
                    .toList();
            draft.labels = scene.labels().stream()
                    .filter(label -> label.body() != null
                            && only.contains(scene.bodies().get(label.body()).id()))
                    .toList();
        }
        if (followed != null) {
            int index = scene.bodies().stream().map(Body::id).toList().indexOf(followed);
            draft.view = scene.view().withFollow(index < 0 ? null : index);
        }
        return draft.build();
    }

    /** A frame in the scene that {@link #stage} made of its own. */
    static Frame staged(Frame frame, Scene staged) {
        DirectionFrame was = frame.direction();
        List<DirectionFrame.Copy> copies = was.copies().stream()
                .map(copy -> new DirectionFrame.Copy(
                        copy.of(),
                        copy.number(),
                        like(copy.body(), staged.bodies().get(copy.of()))))
                .toList();
        return new Frame(
                frame.number(),
                staged,
                IntStream.range(0, frame.bodies().size())
                        .mapToObj(
                                i -> like(frame.bodies().get(i), staged.bodies().get(i)))
                        .toList(),
                frame.obstacles(),
                frame.intactLinks(),
                frame.contacts(),
                new DirectionFrame(copies, was.zoneShifts(), was.values(), was.heldKeys(), was.airDrift()),
                frame.energy());
    }

    /** m: the box around the fitted bodies as they are drawn in a frame. */
    Box boundsIn(Frame frame) {
        Box bounds = Box.EMPTY;
        Outlines outlines = new Outlines(frame, 100);
        for (DirectionFrame.Copy copy : frame.bodiesAndCopies()) {
            BodyFrame body = copy.body();
            if (body.present()
                    && fitted.contains(frame.scene().bodies().get(copy.of()).id())) {
                for (int i = 0; i < body.particleCount(); i++) {
                    bounds = bounds.union(Box.between(body.position(i), body.position(i))
                            .grown(body.design(i).radius()));
                }
                bounds = body.topology().shells().stream()
                        .flatMap(shell -> outlines.of(body, shell, 0).stream())
                        .map(Box::around)
                        .reduce(bounds, Box::union);
            }
        }
        return bounds;
    }

    private static BodyFrame like(BodyFrame body, Body staged) {
        return staged.traits().hidden()
                ? body.showing(hidden(body.body()), body.sharedPositions(), body.sharedVelocities())
                : body;
    }

    private static Body hidden(Body body) {
        return body.withTraits(body.traits().withHidden(true));
    }
}
