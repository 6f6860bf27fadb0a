package app.wobble.physics.zones;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Segments;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.physics.collision.Collider;
import app.wobble.physics.forces.Force;
import app.wobble.physics.state.Chase;
import app.wobble.physics.state.ParticleRange;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Shape;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A zone in a running world. Its methods take metres in the world, wherever the pointer has led it. */
public final class LiveZone {

    public final Zone design;

    /** Its design as drives have set it. */
    Zone numbers;

    final Chase chase = new Chase();

    /** Counter-clockwise x, y pairs, where it was designed. */
    final double[] corners;

    private final List<Signal> signals;
    private final Box box;
    private final Vec2 pivot;
    private final double radius;

    LiveZone(Zone design, List<Signal> signals, @Nullable LiveZone before) {
        this.design = design;
        this.signals = signals;
        numbers = design;
        box = design.shape().bounds();
        pivot = design.shape().pivot();
        radius = design.shape() instanceof Shape.Circle circle ? circle.radius() : 0;
        corners = counterClockwise(design.shape().corners());
        if (before != null && design.followsPointer()) {
            chase.succeed(before.chase);
        }
    }

    /** Whether it presses a key or removes bodies. */
    public boolean watches() {
        return design.removes() || design.presses() != null;
    }

    /** Adds the forces that it exerts on a body in the coming frame. */
    public void addForces(Collider body, List<Force> forces) {
        if (numbers.withLiquid(null).acts()) {
            forces.add(new ForceField(this, body.range));
        }
        if (numbers.liquid() != null) {
            forces.add(new Buoyancy(this, numbers.liquid(), body));
        }
    }

    /** Whether some particle of a body is inside. */
    public boolean holdsPartOf(ParticleRange range) {
        for (int i = range.first; i < range.end(); i++) {
            if (contains(range.particles.x[i], range.particles.y[i])) {
                return true;
            }
        }
        return false;
    }

    public boolean holdsCenterOf(ParticleRange range) {
        return contains(range.mean(range.particles.x), range.mean(range.particles.y));
    }

    boolean contains(double x, double y) {
        double px = x - chase.shift().x();
        double py = y - chase.shift().y();
        return px >= box.left()
                && px <= box.right()
                && py >= box.bottom()
                && py <= box.top()
                && (radius > 0 ? depthAt(x, y) >= 0 : Polygons.contains(corners, px, py));
    }

    /** The distance to its border, which is negative outside. */
    double depthAt(double x, double y) {
        if (radius > 0) {
            return radius - Numbers.length(x - centerX(), y - centerY());
        }
        double px = x - chase.shift().x();
        double py = y - chase.shift().y();
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0, j = corners.length - 2; i < corners.length; j = i, i += 2) {
            least = Math.min(
                    least, Segments.distanceSquared(px, py, corners[j], corners[j + 1], corners[i], corners[i + 1]));
        }
        return contains(x, y) ? Math.sqrt(least) : -Math.sqrt(least);
    }

    double centerX() {
        return pivot.x() + chase.shift().x();
    }

    double centerY() {
        return pivot.y() + chase.shift().y();
    }

    /** Whether it runs as this design would. */
    boolean runsAs(Zone other, List<Signal> otherSignals) {
        return design.equals(other.withTraits(design.traits())) && signals.equals(otherSignals);
    }

    /** Plans the coming frame, and says whether its forces change in it. */
    boolean plan(@Nullable Vec2 pointer) {
        Zone before = numbers;
        for (int k = 0; k < signals.size(); k++) {
            numbers = signals.get(k).property.set(numbers, signals.get(k).middle());
        }
        if (design.followsPointer()) {
            chase.aim(pivot, box.longerSide(), pointer);
        }
        return !numbers.equals(before) || (chase.speed() > 0 && numbers.acts());
    }

    /** Sets a box around all that it covers in the coming frame. */
    void enclose(Bounds into) {
        Vec2 shift = chase.shift();
        double travel = chase.speed() / Frame.PER_SECOND;
        into.around(box.left() + shift.x(), box.bottom() + shift.y(), travel);
        into.include(box.right() + shift.x(), box.top() + shift.y(), travel);
    }

    void transfer(Snapshot snapshot) {
        numbers = snapshot.reference(numbers);
        chase.transfer(snapshot);
    }

    private static double[] counterClockwise(List<Vec2> points) {
        List<Vec2> ordered = new ArrayList<>(points);
        if (Polygons.signedArea(Polygons.flatten(points)) < 0) {
            Collections.reverse(ordered);
        }
        return Polygons.flatten(ordered);
    }
}
