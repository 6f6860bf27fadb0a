package app.wobble.geometry;

import app.wobble.Internal;
import java.util.List;

/** A line segment widened by a radius. Both ends at one point make a disc. */
@Internal
public record Capsule(Vec2 from, Vec2 to, double radius) {
    /** The point of its segment that is nearest to another. */
    public Vec2 nearest(Vec2 point) {
        return from.toward(to, Segments.closestShare(point.x(), point.y(), from.x(), from.y(), to.x(), to.y()));
    }

    public boolean overlaps(Box box) {
        if (!Box.between(from, to).grown(radius).overlaps(box)) {
            return false;
        }
        List<Vec2> corners = box.corners();
        boolean meets = box.contains(from);
        for (int k = 0; k < 4 && !meets; k++) {
            Vec2 corner = corners.get(k);
            Vec2 next = corners.get((k + 1) % 4);
            meets = Segments.cross(from, to, corner, next)
                    || Segments.distance(corner, from, to) <= radius
                    || Math.min(Segments.distance(from, corner, next), Segments.distance(to, corner, next)) <= radius;
        }
        return meets;
    }

    /** How far a ray from outside goes until it meets it; infinite if it never does. The direction has length 1. */
    public double distanceAlong(Vec2 start, Vec2 direction) {
        Vec2 axis = to.minus(from).unit();
        double height = axis.cross(start.minus(from));
        double distance = (Math.abs(height) - radius) / (axis.cross(direction) * (height < 0 ? 1 : -1));
        double along = axis.dot(start.plus(direction.times(distance)).minus(from));
        return distance >= 0 && along >= 0 && along <= from.distanceTo(to)
                ? distance
                : Math.min(distanceToEnd(from, start, direction), distanceToEnd(to, start, direction));
    }

    /** Of length 1, out of it at a point of its surface that a ray in this direction has met. */
    public Vec2 normalAt(Vec2 point, Vec2 direction) {
        if (radius > 0) {
            return point.minus(nearest(point)).unit();
        }
        Vec2 across = new Vec2(to.y() - from.y(), from.x() - to.x()).unit();
        return across.equals(Vec2.ZERO) ? direction.times(-1) : across.times(across.dot(direction) > 0 ? -1 : 1);
    }

    private double distanceToEnd(Vec2 end, Vec2 start, Vec2 direction) {
        double miss = direction.cross(end.minus(start));
        double distance = direction.dot(end.minus(start)) - Math.sqrt(radius * radius - miss * miss);
        return distance >= 0 ? distance : Double.POSITIVE_INFINITY;
    }
}
