package app.wobble.editor.arrange;

import app.wobble.editor.Figure;
import app.wobble.editor.Selection;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.Frame;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** A corner of an obstacle or a zone. It is edited where it is seen, even if that has spun or swayed. */
public record Corner(Figure figure, int index) {
    public static Optional<Corner> selectedIn(Frame frame, Selection selection) {
        Integer index = selection.corner();
        return index == null
                ? Optional.empty()
                : Figure.selectedIn(frame, selection)
                        .map(figure -> new Corner(figure, index))
                        .filter(corner -> index < corner.points().size())
                        .findFirst();
    }

    public Vec2 place() {
        return points().get(index);
    }

    public Selection selection() {
        return Selection.ofCorner(figure.id(), index);
    }

    public Scene movedTo(Vec2 point) {
        return edited(points -> points.set(index, point));
    }

    /** With a new corner at this index, which puts it before the one that is there now. */
    public Scene addedAt(Vec2 point) {
        return edited(points -> points.add(index, point));
    }

    public Scene removed() {
        boolean solid = figure.design() instanceof Shape.Polygon;
        if (points().size() <= (solid ? 3 : 2)) {
            throw new IllegalArgumentException(solid ? "a polygon needs three corners" : "a line needs two corners");
        }
        return edited(points -> points.remove(index));
    }

    private Scene edited(Consumer<List<Vec2>> change) {
        List<Vec2> points = new ArrayList<>(points());
        change.accept(points);
        boolean solid = figure.design() instanceof Shape.Polygon;
        if (solid && Polygons.crossesItself(points)) {
            throw new IllegalArgumentException("the polygon would cross itself");
        }
        return figure.withSeen(solid ? new Shape.Polygon(points) : new Shape.Line(points));
    }

    private List<Vec2> points() {
        return figure.seen().points();
    }
}
