package app.wobble.geometry;

/** A point or a direction in the plane, with y up. */
public record Vec2(double x, double y) {
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** The point at {@code index} in an array of x, y pairs. */
    public static Vec2 at(double[] xy, int index) {
        return new Vec2(xy[2 * index], xy[2 * index + 1]);
    }

    /** The vector of this length at this angle, in radians counter-clockwise from the x axis. */
    public static Vec2 polar(double length, double angle) {
        return new Vec2(length * StrictMath.cos(angle), length * StrictMath.sin(angle));
    }

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    public double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Positive when {@code other} points to the left of this vector. */
    public double cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    public double length() {
        return Math.sqrt(x * x + y * y);
    }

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
