package app.wobble.io.art;

import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.impl.Graphics2DOutput;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Takes a drawing's shapes without painting them, to tell beforehand how much work the painting is. */
final class Overdraw extends Graphics2DOutput {
    private final Rectangle2D page;
    private final List<Rectangle2D> boxes;

    /** The page is in pixels. */
    Overdraw(Graphics2D graphics, Rectangle2D page) {
        this(graphics, page, new ArrayList<>());
    }

    private Overdraw(Graphics2D graphics, Rectangle2D page, List<Rectangle2D> boxes) {
        super(graphics);
        this.page = page;
        this.boxes = boxes;
    }

    /** The area of the boxes around all filled shapes, over that of the box around the drawing. */
    long coats() {
        return Math.round(boxes.stream().mapToDouble(Overdraw::areaOf).sum()
                / boxes.stream()
                        .reduce(Rectangle2D::createUnion)
                        .map(Overdraw::areaOf)
                        .orElse(1.0));
    }

    @Override
    public void fillShape(Shape shape) {
        Rectangle2D box = transform()
                .createTransformedShape(shape.getBounds2D())
                .getBounds2D()
                .createIntersection(page);
        if (!box.isEmpty()) {
            boxes.add(box);
        }
    }

    @Override
    public void drawShape(Shape shape) {}

    @Override
    public Output createChild() {
        return new Overdraw((Graphics2D) graphics().create(), page, boxes);
    }

    private static double areaOf(Rectangle2D box) {
        return box.getWidth() * box.getHeight();
    }
}
