package app.wobble.game;

import app.wobble.geometry.DoubleList;
import app.wobble.geometry.IntList;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.physics.body.LiveBody;
import app.wobble.physics.state.ParticleRange;
import app.wobble.scene.frame.Filling;
import app.wobble.scene.frame.Topology;
import org.jspecify.annotations.Nullable;

/**
 * What to draw for a body, in metres. After {@link Game#advance} it lies between the last two steps, so that motion is
 * smooth at any frame rate.
 *
 * <p>Each method that takes an array fills it from the start, and returns how many numbers there are. If that is more than
 * the array holds, it gets as many as fit; so an empty array asks for the size. They allocate nothing in a steady run.
 */
public final class Mesh {
    private final BodyHandle body;
    private final Filling filling = new Filling();

    /** The x, y pairs and the angle from before the latest step. None are kept of a body that has been put elsewhere. */
    private final DoubleList before = new DoubleList();

    private double angleBefore;
    private double[] shown = {};
    private double[] uvs = {};
    private @Nullable Topology uvsOf;

    Mesh(BodyHandle body) {
        this.body = body;
    }

    /** Its centre of mass as it is drawn, for a camera to follow. */
    public Vec2 center() {
        ParticleRange range = body.live().range;
        double[] xy = shown();
        return Polygons.mean(range.count, i -> Vec2.at(xy, i), i -> range.particles.mass[range.first + i]);
    }

    /** Its angle as it is drawn, in radians, for a sprite to follow. */
    public double angle() {
        double angle = body.angle();
        return before.size() == 0 ? angle : angle + (1 - body.game.drawing.progress()) * (angleBefore - angle);
    }

    /** x and y of each particle. */
    public int positions(float[] into) {
        return Drawing.copy(shown(), into);
    }

    /**
     * u and v of each particle, from (0, 0) at the top left of the body's picture to (1, 1). Without a picture they span the
     * box around its rest shape.
     */
    public int textureCoordinates(float[] into) {
        LiveBody live = body.live();
        if (!live.topology().equals(uvsOf)) {
            uvsOf = live.topology();
            uvs = uvsOf.textureCoordinates(live.design());
        }
        return Drawing.copy(uvs, into);
    }

    /**
     * Three particle indices for each triangle that fills it, counter-clockwise. They change when a mesh tears, and as the
     * hull of a cluster changes. A ball or a rope has none.
     */
    public int triangles(int[] into) {
        IntList corners = filling.of(body.live().topology(), shown());
        for (int i = 0; i < Math.min(corners.size(), into.length); i++) {
            into[i] = corners.get(i);
        }
        return corners.size();
    }

    /** How many closed loops its outline has: one for each piece and each hole. A ball or a rope has none. */
    public int loopCount() {
        Topology topology = body.live().topology();
        int count = 0;
        for (int k = 0; k < topology.shells().size(); k++) {
            count += topology.shells().get(k).loopCount();
        }
        return count;
    }

    /**
     * The x, y pairs of one loop of the smooth outline that the editor draws. An outer loop runs counter-clockwise, and a
     * hole clockwise.
     *
     * @param pixelsPerMetre the scale that it is drawn at, above 0. A larger one gives more points
     */
    public int outline(int loop, double pixelsPerMetre, float[] into) {
        if (!(pixelsPerMetre > 0)) {
            throw new IllegalArgumentException("pixelsPerMetre must be above 0, but is " + pixelsPerMetre + ".");
        }
        LiveBody live = body.live();
        int rest = loop;
        for (int k = 0; k < live.topology().shells().size() && rest >= 0; k++) {
            Topology.Shell shell = live.topology().shells().get(k);
            if (rest < shell.loopCount()) {
                DoubleList points = body.game
                        .drawing
                        .tracer(pixelsPerMetre)
                        .trace(live.design(), live.topology(), shown(), shell, rest);
                for (int i = 0; i < Math.min(points.size(), into.length); i++) {
                    into[i] = (float) points.get(i);
                }
                return points.size();
            }
            rest -= shell.loopCount();
        }
        throw new IndexOutOfBoundsException(
                '"' + body.name() + "\" has no loop " + loop + ", as its loopCount() is " + loopCount() + ".");
    }

    void remember() {
        ParticleRange range = body.live().range;
        before.clear();
        for (int i = range.first; i < range.end(); i++) {
            before.add(range.particles.x[i], range.particles.y[i]);
        }
        angleBefore = body.angle();
    }

    /** Has it drawn where it is, and not on the way there. */
    void forget() {
        before.clear();
        body.game.drawing.outdate();
    }

    /** The x, y pairs to draw. A particle that was torn off in the latest step comes from where its origin was. */
    double[] shown() {
        ParticleRange range = body.live().range;
        int[] origins = body.live().topology().origins();
        shown = shown.length == 2 * range.count ? shown : new double[2 * range.count];
        double back = before.size() == 0 ? 0 : 1 - body.game.drawing.progress();
        for (int i = 0; i < range.count; i++) {
            double x = range.particles.x[range.first + i];
            double y = range.particles.y[range.first + i];
            int was = 2 * i < before.size() ? 2 * i : 2 * origins[i];
            shown[2 * i] = back == 0 ? x : x + back * (before.get(was) - x);
            shown[2 * i + 1] = back == 0 ? y : y + back * (before.get(was + 1) - y);
        }
        return shown;
    }
}
