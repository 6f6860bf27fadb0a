package app.wobble.scene.frame;

import app.wobble.Internal;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The drawn outlines of a frame's bodies. Each is a Catmull-Rom curve through a skin, flattened where it would bulge
 * into something, and widened by the particles' radius. One thread at a time may use an instance.
 */
public final class Outlines {

    private final Frame frame;
    private @Nullable OutlineTracer tracer;
    private final double pixelsPerMetre;

    /** For drawing this frame at a scale above 0, in pixels per metre. A larger scale gives more points. */
    public Outlines(Frame frame, double pixelsPerMetre) {
        if (!(pixelsPerMetre > 0)) {
            throw new IllegalArgumentException("pixelsPerMetre must be above 0, but is " + pixelsPerMetre);
        }
        this.frame = frame;

        this.pixelsPerMetre = pixelsPerMetre;
    }

    /**
     * The closed loops around the frame's body at this index, in metres: one for each of its {@link
     * BodyFrame#loops}. The last point joins the first.
     */
    public List<List<Vec2>> of(int index) {
        BodyFrame body = frame.bodies().get(index);
        return body.topology().shells().stream()
                .flatMap(shell -> of(body, shell, 0).stream())
                .map(xy -> IntStream.range(0, xy.length / 2)
                        .mapToObj(i -> Vec2.at(xy, i))
                        .toList())
                .toList();
    }

    /**
     * Closed loops of x, y pairs in metres.
     *
     * @param outset m by which to widen them further; negative to leave room for a stroke
     */
    @Internal
    public List<double[]> of(BodyFrame body, Topology.Shell shell, double outset) {
        if (tracer == null) {
            tracer = new OutlineTracer(surroundings());
        }
        tracer.setDetail(pixelsPerMetre, outset);
        List<double[]> loops = new ArrayList<>();
        for (int k = 0; k < shell.loopCount(); k++) {
            loops.add(tracer.trace(body.body(), body.topology(), body.sharedPositions(), shell, k)
                    .toArray());
        }
        return loops;
    }

    private Surroundings surroundings() {
        Surroundings around = new Surroundings();
        around.clear(frame.scene().settings().walls());
        frame.presentBodies().forEach(body -> around.add(body.body(), body.topology(), body.sharedPositions()));
        for (int i = 0; i < frame.obstacles().size(); i++) {
            Obstacle obstacle = frame.scene().obstacles().get(i);
            if (obstacle.collide()) {
                around.add(obstacle.shape(), Polygons.flatten(frame.obstaclePoints(i)));
            }
        }
        return around;
    }
}
