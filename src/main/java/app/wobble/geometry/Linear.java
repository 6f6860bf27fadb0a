package app.wobble.geometry;

import app.wobble.Internal;

/** A turn, stretch or mirroring about the origin, given by where it takes the two unit vectors. */
@Internal
public record Linear(Vec2 xAxis, Vec2 yAxis) {
    public static final Linear IDENTITY = stretch(1, 1);

    /** A negative factor mirrors. */
    public static Linear stretch(double across, double up) {
        return new Linear(new Vec2(across, 0), new Vec2(0, up));
    }

    /** Counter-clockwise, in radians. */
    public static Linear turn(double angle) {
        Vec2 along = Vec2.polar(1, angle);
        return new Linear(along, new Vec2(-along.y(), along.x()));
    }

    public Vec2 apply(Vec2 vector) {
        return xAxis.times(vector.x()).plus(yAxis.times(vector.y()));
    }

    /** The vector in its new direction, with its old length. */
    public Vec2 steer(Vec2 vector) {
        return isIdentity() || vector.length() == 0
                ? vector
                : apply(vector).unit().times(vector.length());
    }

    public Linear then(Linear next) {
        return new Linear(next.apply(xAxis), next.apply(yAxis));
    }

    public Linear inverse() {
        double share = 1 / determinant();
        return new Linear(new Vec2(yAxis.y(), -xAxis.y()).times(share), new Vec2(-yAxis.x(), xAxis.x()).times(share));
    }

    /** The factor by which areas grow. It is negative for a mirror image. */
    public double determinant() {
        return xAxis.cross(yAxis);
    }

    public boolean isIdentity() {
        return xAxis.x() == 1 && xAxis.y() == 0 && yAxis.x() == 0 && yAxis.y() == 1;
    }
}
