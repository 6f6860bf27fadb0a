package app.wobble.editor.arrange;

import app.wobble.editor.Selection;
import app.wobble.editor.edits.Poses;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A corner of a polygon or a line obstacle. It is edited where it is seen, even if the obstacle has spun or swayed. */
public record Corner(Frame frame, int obstacle, int index) {
    public static Optional<Corner> selectedIn(Frame frame, Selection selection) {
        Integer index = selection.corner();
        return index == null
                ? Optional.empty()
                : Extent.obstacles(frame, selection)
                        .mapToObj(obstacle -> new Corner(frame, obstacle, index))
                        .filter(corner -> index < corner.points().size())
                        .findFirst();
    }

    public Vec2 place() {
        return points().get(index);
    }

    public Selection selection() {
        return Selection.ofCorner(design(), index);
    }

    public Scene movedTo(Vec2 point) {
        return edited(points -> points.set(index, point));
    }

    /** With a new corner at this index, which puts it before the one that is there now. */
    public Scene addedAt(Vec2 point) {
        return edited(points -> points.add(index, point));
    }

    public Scene removed() {
        boolean solid = design().shape() instanceof Shape.Polygon;
        if (points().size() <= (solid ? 3 : 2)) {
            throw new IllegalArgumentException(solid ? "a polygon needs three corners" : "a line needs two corners");
        }
        return edited(points -> points.remove(index));
    }

    private Scene edited(Consumer<List<Vec2>> change) {
        List<Vec2> points = new ArrayList<>(points());
        change.accept(points);
        boolean solid = design().shape() instanceof Shape.Polygon;
        if (solid && Polygons.crossesItself(points)) {
            throw new IllegalArgumentException("the polygon would cross itself");
        }
        return Poses.withShapeSeen(frame, obstacle, solid ? new Shape.Polygon(points) : new Shape.Line(points));
    }

    private List<Vec2> points() {
        return frame.obstaclePoints(obstacle);
    }

    private Obstacle design() {
        return frame.scene().obstacles().get(obstacle);
    }
}
