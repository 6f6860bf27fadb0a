package app.wobble.physics.collision;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Placement;
import app.wobble.geometry.PortableMath;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.spatial.Bounds;
import app.wobble.geometry.spatial.EdgeChain;
import app.wobble.geometry.spatial.Seams;
import app.wobble.physics.state.Chase;
import app.wobble.physics.state.Particles;
import app.wobble.physics.state.Signal;
import app.wobble.physics.state.Snapshot;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Property;
import app.wobble.scene.Range;
import app.wobble.scene.Shape;
import app.wobble.scene.Sway;
import app.wobble.scene.frame.Frame;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An obstacle in a running world: its edges as they were designed, and how far it has been turned and moved. */
public final class LiveObstacle {
    public final Obstacle design;

    /** m, as it was designed. */
    public final EdgeChain shape;

    final Vec2 pivot;

    /** m/s that no point of it exceeds in the coming frame. */
    double topSpeed;

    /** m from the pivot to its furthest point. */
    private final double extent;

    Seams seams = Seams.UNKNOWN;

    /** Radians turned and cycles swayed. They advance frame by frame, so that a change of speed makes nothing jump. */
    private double angle;

    private double cycles;

    private final List<Signal> signals;
    private final @Nullable Signal offsetX;
    private final @Nullable Signal offsetY;
    private final @Nullable Signal turn;
    private final @Nullable Signal spin;
    private final Chase chase = new Chase();

    /** m: the longer side of the box around it. */
    private final double size;

    /** m/s at which drives and the pointer move it, at the most. */
    private double directedSpeed;

    private boolean underWay;

    LiveObstacle(Obstacle design, List<Signal> signals, @Nullable LiveObstacle before) {
        this.signals = signals;
        offsetX = signalOf(Property.OFFSET_X);
        offsetY = signalOf(Property.OFFSET_Y);
        turn = signalOf(Property.ANGLE);
        spin = signalOf(Property.SPIN);
        size = design.shape().bounds().longerSide();
        if (before != null && design.followsPointer()) {
            chase.succeed(before.chase);
        }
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
        plan(null);
    }

    /** Plans the coming frame, for which its signals must be planned. */
    void plan(@Nullable Vec2 pointer) {
        if (design.followsPointer()) {
            chase.aim(placement().to().minus(chase.shift()), size, pointer);
        }
        Sway sway = design.sway();
        double swaying = sway == null ? 0 : Numbers.TAU * sway.offset().length() / sway.period();
        directedSpeed = Numbers.length(rateOf(offsetX), rateOf(offsetY)) + chase.speed();
        topSpeed = Particles.limited(topSpin() * extent + swaying + directedSpeed);
        underWay = sway != null || topSpin() > 0 || directedSpeed > 0;
    }

    /** Whether it runs as this design would. */
    boolean runsAs(Obstacle other, List<Signal> otherSignals) {
        return design.equals(other.withTraits(design.traits())) && signals.equals(otherSignals);
    }

    /** Whether it can move at some time. */
    public boolean isMoving() {
        return design.spin() != 0 || design.sway() != null || design.followsPointer() || !signals.isEmpty();
    }

    /** Whether it moves in the coming frame. */
    boolean isUnderWay() {
        return underWay;
    }

    /** m/s that nothing exceeds which rides on it at a distance in m from its pivot. */
    double topSpeedAt(double distance) {
        return Particles.limited(topSpeed + topSpin() * Math.max(0, distance - extent));
    }

    /** Whether it stands still, just where it was designed. */
    boolean isInPlace() {
        return !isMoving()
                && angle == 0
                && design.angle() == 0
                && design.offset().equals(Vec2.ZERO);
    }

    public Placement placement() {
        Sway sway = design.sway();
        Vec2 swayed = sway == null ? pivot : pivot.plus(sway.offset().times(swingAfter(0)));
        return new Placement(pivot, swayed.plus(new Vec2(shiftXAfter(0), shiftYAfter(0))), angleAfter(0));
    }

    /** How it has moved since frame 0. */
    Placement sinceStart() {
        Placement start =
                new LiveObstacle(design, signals.stream().map(Signal::atStart).toList(), null).placement();
        return start.inverse().then(placement());
    }

    /** rad/s over some seconds, from some seconds into the frame. */
    double spinOver(double from, double seconds) {
        return turn == null || seconds == 0
                ? spin()
                : Particles.limited(spin() + (turn.at(from + seconds) - turn.at(from)) / seconds);
    }

    /** m by which its offset and the pointer have moved it, some seconds into the frame. */
    double shiftXAfter(double seconds) {
        return (offsetX == null ? Range.ANY.clamp(design.offset().x()) : offsetX.at(seconds)) + chase.x(seconds);
    }

    double shiftYAfter(double seconds) {
        return (offsetY == null ? Range.ANY.clamp(design.offset().y()) : offsetY.at(seconds)) + chase.y(seconds);
    }

    /** Radians turned, some seconds into the frame. */
    double angleAfter(double seconds) {
        return angle + spin() * seconds + (turn == null ? design.angle() : turn.at(seconds));
    }

    /** Its share of the sway's offset, from -1 to 1, some seconds into the frame. */
    double swingAfter(double seconds) {
        Sway sway = design.sway();
        return sway == null ? 0 : PortableMath.sin(Numbers.TAU * (sway.phase() % 1 + cyclesAfter(seconds)));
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
                2 * (extent + (sway == null ? 0 : sway.offset().length())) + directedSpeed / Frame.PER_SECOND);
    }

    void advance(double seconds) {
        angle += spin() * seconds;
        chase.advance();
        cycles = cyclesAfter(seconds);
    }

    void transfer(Snapshot snapshot) {
        seams = snapshot.reference(seams);
        angle = snapshot.value(angle);
        cycles = snapshot.value(cycles);
        chase.transfer(snapshot);
        topSpeed = snapshot.value(topSpeed);
        directedSpeed = snapshot.value(directedSpeed);
        underWay = snapshot.value(underWay);
    }

    /** rad/s, apart from a driven angle. */
    private double spin() {
        return Particles.limited(spin == null ? design.spin() : spin.middle());
    }

    private double topSpin() {
        return Math.abs(spin()) + rateOf(turn);
    }

    private static double rateOf(@Nullable Signal signal) {
        return signal == null ? 0 : signal.topRate();
    }

    private @Nullable Signal signalOf(Property property) {
        return signals.stream()
                .filter(signal -> signal.property == property)
                .findFirst()
                .orElse(null);
    }

    private double cyclesAfter(double seconds) {
        Sway sway = design.sway();
        return sway == null ? 0 : (cycles + Particles.limited(seconds / sway.period())) % 1;
    }
}
