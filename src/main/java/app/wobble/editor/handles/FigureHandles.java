package app.wobble.editor.handles;

import app.wobble.editor.Editor;
import app.wobble.editor.Figure;
import app.wobble.editor.Selection;
import app.wobble.editor.arrange.Corner;
import app.wobble.editor.arrange.Snapping;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Shape;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The handles of an obstacle or a zone that is selected alone: its corners and the middles of its edges, or a circle's rim. */
public final class FigureHandles {
    /** Points that an edge must be long to have a handle in its middle. */
    private static final double ROOMY_EDGE = 36;

    /** Points: the least radius that a drag can give. */
    private static final double SMALLEST = 3;

    private final Editor editor;
    private final Snapping snapping;
    private final Figure figure;
    private final List<Vec2> points;
    private final double scale;

    private FigureHandles(Editor editor, Figure figure) {
        this.editor = editor;
        snapping = editor.snapping();
        this.figure = figure;
        points = figure.seen().points();
        scale = editor.camera().viewport().scale();
    }

    public static List<Handle> of(Editor editor) {
        Selection selection = editor.selection();
        return selection.scenery().size() == 1 && selection.particlesAndEnds().isEmpty()
                ? Figure.selectedIn(editor.frame(), selection)
                        .map(figure -> new FigureHandles(editor, figure))
                        .flatMap(FigureHandles::handles)
                        .toList()
                : List.of();
    }

    private Stream<Handle> handles() {
        Shape shape = figure.design();
        if (shape instanceof Shape.Circle circle) {
            return IntStream.range(0, 4)
                    .mapToObj(quarter -> rim(Vec2.polar(circle.radius(), quarter * Numbers.TAU / 4)));
        }
        int edges = shape instanceof Shape.Polygon ? points.size() : points.size() - 1;
        return Stream.concat(
                IntStream.range(0, points.size()).mapToObj(this::corner),
                IntStream.range(0, edges)
                        .filter(edge -> points.get(edge).distanceTo(endOf(edge)) * scale >= ROOMY_EDGE)
                        .mapToObj(this::middle));
    }

    private Handle corner(int index) {
        Corner corner = new Corner(figure, index);
        Vec2 at = points.get(index);
        return new Handle(
                Handle.Kind.CORNER,
                at,
                corner.selection(),
                (offset, shift) ->
                        editor.preview("Move corner", scene -> corner.movedTo(snapping.snapped(at.plus(offset)))));
    }

    private Handle middle(int edge) {
        Corner corner = new Corner(figure, edge + 1);
        Vec2 at = points.get(edge).toward(endOf(edge), 0.5);
        return new Handle(
                Handle.Kind.NEW_CORNER,
                at,
                corner.selection(),
                (offset, shift) -> editor.preview(
                        "Add corner",
                        scene -> corner.addedAt(offset.length() == 0 ? at : snapping.snapped(at.plus(offset)))));
    }

    private Handle rim(Vec2 arm) {
        Vec2 center = points.get(0);
        return new Handle(Handle.Kind.RADIUS, center.plus(arm), editor.selection(), (offset, shift) -> {
            double radius = snapping.snapped(center.plus(arm).plus(offset)).distanceTo(center);
            Shape circle = new Shape.Circle(center, Numbers.rounded(Math.max(radius, SMALLEST / scale), 4));
            editor.preview("Change radius", scene -> figure.withSeen(circle));
        });
    }

    private Vec2 endOf(int edge) {
        return points.get((edge + 1) % points.size());
    }
}
