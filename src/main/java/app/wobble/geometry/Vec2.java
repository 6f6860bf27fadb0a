package app.wobble.geometry;

import app.wobble.Internal;

/**
 * A point or a direction in the plane, in the unit of whatever takes or gives it. It will never gain a field, so its
 * constructor is offered.
 *
 * @param x to the right
 * @param y upward
 */
public record Vec2(double x, double y) {
    /** The origin. */
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** The point at {@code index} in an array of x, y pairs. */
    @Internal
    public static Vec2 at(double[] xy, int index) {
        return new Vec2(xy[2 * index], xy[2 * index + 1]);
    }

    /** The vector of this length at this angle, in radians counter-clockwise from the x axis. */
    public static Vec2 polar(double length, double angle) {
        return new Vec2(length * PortableMath.cos(angle), length * PortableMath.sin(angle));
    }

    /** The sum. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** The vector from {@code other} to this one. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Scaled by a factor. */
    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** The dot product. */
    public double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Positive when {@code other} points to the left of this vector. */
    public double cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    /** The distance from the origin. */
    public double length() {
        return Math.sqrt(x * x + y * y);
    }

    /** The straight distance to another point. */
    public double distanceTo(Vec2 other) {
        return minus(other).length();
    }

    /** This direction with length 1, or zero for the zero vector. */
    public Vec2 unit() {
        double length = length();
        return length > 0 ? new Vec2(x / length, y / length) : ZERO;
    }

    /** Turned counter-clockwise by an angle in radians. */
    public Vec2 rotated(double angle) {
        Vec2 turn = polar(1, angle);
        return new Vec2(turn.x * x - turn.y * y, turn.y * x + turn.x * y);
    }

    /** The point {@code share} of the way from here to {@code other}. */
    public Vec2 toward(Vec2 other, double share) {
        return new Vec2(x + share * (other.x - x), y + share * (other.y - y));
    }
}
