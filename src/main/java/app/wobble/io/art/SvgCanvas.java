package app.wobble.io.art;

import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.impl.Graphics2DOutput;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.stream.IntStream;

/** Where an SVG is drawn. It can leave out the rectangles that fill the page before anything else is on it. */
final class SvgCanvas extends Graphics2DOutput {
    /** Dashes finer than this many pixels look solid, and would take very long to draw. */
    private static final double FINEST_DASH = 0.5;

    /** What a canvas and its children know about the page. */
    static final class Backdrop {
        private final Rectangle2D inner;
        private boolean sought;
        private boolean found;

        /** @param page in pixels */
        Backdrop(Rectangle2D page, boolean leftOut) {
            // Exported backgrounds are often a hair short of the page.
            inner = new Rectangle2D.Double(
                    page.getX() + 0.01 * page.getWidth(),
                    page.getY() + 0.01 * page.getHeight(),
                    0.98 * page.getWidth(),
                    0.98 * page.getHeight());
            sought = leftOut;
        }

        boolean found() {
            return found;
        }
    }

    private final Backdrop backdrop;

    SvgCanvas(Graphics2D graphics, Backdrop backdrop) {
        super(graphics);
        this.backdrop = backdrop;
    }

    @Override
    public void fillShape(Shape shape) {
        if (isBackdrop(shape)) {
            backdrop.found = true;
        } else {
            super.fillShape(shape);
        }
    }

    @Override
    public void drawShape(Shape shape) {
        if (backdrop.found && isBackdrop(shape)) {
            return;
        }
        if (stroke() instanceof BasicStroke pen && pen.getDashArray() != null) {
            float[] dashes = pen.getDashArray();
            double period = IntStream.range(0, dashes.length)
                    .mapToDouble(i -> dashes[i])
                    .sum();
            if (period * Math.sqrt(Math.abs(transform().getDeterminant())) < FINEST_DASH) {
                setStroke(new BasicStroke(pen.getLineWidth(), pen.getEndCap(), pen.getLineJoin(), pen.getMiterLimit()));
            }
        }
        super.drawShape(shape);
    }

    @Override
    public Output createChild() {
        return new SvgCanvas((Graphics2D) graphics().create(), backdrop);
    }

    @Override
    public boolean supportsFilters() {
        return false;
    }

    private boolean isBackdrop(Shape shape) {
        if (backdrop.sought) {
            Shape placed = transform().createTransformedShape(shape);
            Shape clip = graphics().getClip();
            if (placed.contains(backdrop.inner)
                    && (clip == null || transform().createTransformedShape(clip).contains(backdrop.inner))) {
                return true;
            }
            backdrop.sought = !placed.intersects(backdrop.inner);
        }
        return false;
    }
}
