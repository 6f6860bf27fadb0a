package app.wobble.physics.state;

import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.Frame;
import org.jspecify.annotations.Nullable;

/** How far an obstacle or a zone has gone after the pointer, in metres. */
public final class Chase {
    /** The share of the way that is gone in a frame. It smooths the pointer's jumps into a velocity. */
    private static final double SHARE = 0.35;

    /** In its own sizes: the longest move in a frame, which spares what it hits, and the distance that counts as there. */
    private static final double LONGEST_MOVE = 0.4;

    private static final double THERE = 1e-4;

    private Vec2 shift = Vec2.ZERO;
    private Vec2 move = Vec2.ZERO;

    /** Carries on from another. */
    public void succeed(Chase before) {
        shift = before.shift;
    }

    /**
     * Plans the coming frame. Without a pointer it stays where it is.
     *
     * @param home where its middle would be, had it not chased
     */
    public void aim(Vec2 home, double size, @Nullable Vec2 pointer) {
        Vec2 way = pointer == null ? Vec2.ZERO : pointer.minus(home).minus(shift);
        double length = way.length();
        move = length > THERE * size && Double.isFinite(length)
                ? way.times(Math.min(SHARE, LONGEST_MOVE * size / length))
                : Vec2.ZERO;
    }

    public double x(double seconds) {
        return shift.x() + move.x() * seconds * Frame.PER_SECOND;
    }

    public double y(double seconds) {
        return shift.y() + move.y() * seconds * Frame.PER_SECOND;
    }

    /** At the start of the frame. */
    public Vec2 shift() {
        return shift;
    }

    /** m/s. */
    public double speed() {
        return move.length() * Frame.PER_SECOND;
    }

    /** Ends a frame. */
    public void advance() {
        shift = speed() > 0 ? shift.plus(move) : shift;
    }

    public void transfer(Snapshot snapshot) {
        shift = snapshot.reference(shift);
        move = snapshot.reference(move);
    }
}
