package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.geometry.spatial.EdgeChain;
import app.wobble.geometry.spatial.Seams;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import app.wobble.scene.Sway;
import app.wobble.scene.frame.Frame;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An obstacle in a running world: its edges as they were designed, and how far its spin and sway have carried them. */
public final class LiveObstacle {
    public final Obstacle design;

    /** m, as it was designed. */
    public final EdgeChain shape;

    final Vec2 pivot;

    /** m/s that no point of it exceeds. */
    final double topSpeed;

    /** m from the pivot to its furthest point. */
    private final double extent;

    Seams seams = Seams.UNKNOWN;

    /** Radians turned and cycles swayed. They advance frame by frame, so that a change of speed makes nothing jump. */
    private double angle;

    private double cycles;

    LiveObstacle(Obstacle design, @Nullable LiveObstacle before) {
        this.design = design;
        angle = before == null ? 0 : before.angle;
        cycles = before == null || design.sway() == null ? 0 : before.cycles;
        pivot = design.shape().pivot();
        shape = new EdgeChain(
                design.shape().points(),
                design.shape() instanceof Shape.Polygon,
                design.shape() instanceof Shape.Circle circle ? circle.radius() : 0);
        extent = design.shape().points().stream()
                .mapToDouble(pivot::distanceTo)
                .max()
                .orElse(0);
        Sway sway = design.sway();
        double swaying = sway == null ? 0 : Numbers.TAU * sway.offset().length() / sway.period();
        topSpeed = Particles.limited(Math.abs(spin()) * extent + swaying);
    }

    /** Whether it runs as this design would. */
    boolean runsAs(Obstacle other) {
        return design.shape().equals(other.shape())
                && Objects.equals(design.friction(), other.friction())
                && Objects.equals(design.staticFriction(), other.staticFriction())
                && Objects.equals(design.bounce(), other.bounce())
                && design.spin() == other.spin()
                && Objects.equals(design.sway(), other.sway());
    }

    public boolean isMoving() {
        return design.spin() != 0 || design.sway() != null;
    }

    /** Whether it stands still, just where it was designed. */
    boolean isInPlace() {
        return !isMoving() && angle == 0;
    }

    public Placement placement() {
        Sway sway = design.sway();
        return new Placement(
                pivot, sway == null ? pivot : pivot.plus(sway.offset().times(swingAfter(0))), angle);
    }

    /** rad/s. */
    double spin() {
        return Particles.limited(design.spin());
    }

    /** Radians turned, some seconds into the frame. */
    double angleAfter(double seconds) {
        return angle + spin() * seconds;
    }

    /** Its share of the sway's offset, from -1 to 1, some seconds into the frame. */
    double swingAfter(double seconds) {
        Sway sway = design.sway();
        return sway == null ? 0 : StrictMath.sin(Numbers.TAU * (sway.phase() % 1 + cyclesAfter(seconds)));
    }

    /** Sets a box around all that it covers in the coming frame. */
    void sweep(Bounds box, Pose scratch) {
        scratch.place(this, 0, 0);
        box.clear();
        for (int i = 0; i < shape.x.length; i++) {
            box.include(scratch.x(shape.x[i], shape.y[i]), scratch.y(shape.x[i], shape.y[i]), shape.radius + travel());
        }
    }

    /** m that a point of it can move in a frame. */
    double travel() {
        Sway sway = design.sway();
        return Math.min(
                topSpeed / Frame.PER_SECOND,
                2 * (extent + (sway == null ? 0 : sway.offset().length())));
    }

    void advance(double seconds) {
        angle = angleAfter(seconds);
        cycles = cyclesAfter(seconds);
    }

    void transfer(Snapshot snapshot) {
        seams = snapshot.reference(seams);
        angle = snapshot.value(angle);
        cycles = snapshot.value(cycles);
    }

    private double cyclesAfter(double seconds) {
        Sway sway = design.sway();
        return sway == null ? 0 : (cycles + Particles.limited(seconds / sway.period())) % 1;
    }
}
