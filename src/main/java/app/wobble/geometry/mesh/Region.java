package app.wobble.geometry.mesh;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * One connected piece of the plane. {@link Regions} makes them from paths that may cross.
 *
 * @param loops the outer loop and then the holes, of either winding. None crosses or touches itself or another
 */
public record Region(List<List<Vec2>> loops) {
    public Region {
        loops = loops.stream().map(List::copyOf).toList();
        if (loops.isEmpty() || loops.stream().anyMatch(loop -> loop.size() < 3)) {
            throw new IllegalArgumentException("an outline needs at least three corners");
        }
    }

    public static Region of(List<Vec2> outline) {
        return new Region(List.of(outline));
    }

    public double area() {
        return Jts.polygon(loops).getArea();
    }

    /** The length of all its loops. */
    public double perimeter() {
        return Jts.polygon(loops).getLength();
    }

    public Box bounds() {
        return Box.around(Polygons.flatten(loops.get(0)));
    }

    /** This region with each of its points moved. */
    public Region mapPoints(UnaryOperator<Vec2> move) {
        return new Region(
                loops.stream().map(loop -> loop.stream().map(move).toList()).toList());
    }

    /** Its area as a share of that of its convex hull. */
    public double convexity() {
        return area() / Jts.polygon(loops).convexHull().getArea();
    }
}
