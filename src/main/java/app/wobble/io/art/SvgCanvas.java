package app.wobble.io.art;

import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.impl.Graphics2DOutput;
import java.awt.BasicStroke;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.FlatteningPathIterator;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where an SVG is drawn. It can leave out the rectangles that fill the page before anything else is on it. */
final class SvgCanvas extends Graphics2DOutput {
    /** Dashes finer than this many pixels look solid, and would take very long to draw. */
    private static final double FINEST_DASH = 0.5;

    /** Each dash is drawn on its own, on the page or far off it, so a line of more than this many is drawn solid. */
    private static final int MOST_DASHES = 20_000;

    /** What a canvas and its children know about the page. */
    static final class Page {
        private final Rectangle2D inner;
        private final Rectangle2D outer;
        private final Rectangle2D shown;
        private boolean overrun;
        private boolean sought;
        private boolean found;
        private boolean dashesJoined;

        /** Both rectangles are in pixels. */
        Page(Rectangle2D page, Rectangle2D image, boolean leftOut) {
            // Exported backgrounds often miss the page's edge by a hair.
            inner = resized(page, -0.01);
            outer = resized(page, 0.01);
            shown = resized(image, -0.01).createIntersection(inner);
            sought = leftOut;
        }

        private static Rectangle2D resized(Rectangle2D box, double share) {
            return new Rectangle2D.Double(
                    box.getX() - share * box.getWidth(),
                    box.getY() - share * box.getHeight(),
                    (1 + 2 * share) * box.getWidth(),
                    (1 + 2 * share) * box.getHeight());
        }

        /** Whether a shape reached beyond the page. */
        boolean overrun() {
            return overrun;
        }

        boolean dashesJoined() {
            return dashesJoined;
        }

        boolean hadBackdrop() {
            return found;
        }
    }

    private final Page page;
    private @Nullable BufferedImage layer;
    private BlendMode blend = BlendMode.NORMAL;
    private final BufferedImage image;

    SvgCanvas(Graphics2D graphics, BufferedImage image, Page page) {
        super(graphics);
        this.image = image;
        this.page = page;
    }

    @Override
    public void fillShape(Shape shape) {
        if (isBackdrop(shape)) {
            page.found = true;
        } else {
            super.fillShape(shape);
        }
    }

    @Override
    public void drawShape(Shape shape) {
        if (isBackdrop(shape) && page.found) {
            return;
        }
        if (stroke() instanceof BasicStroke pen && pen.getDashArray() != null) {
            float[] dashes = pen.getDashArray();
            double period = IntStream.range(0, dashes.length)
                    .mapToDouble(i -> dashes[i])
                    .sum();
            boolean tooFine = period * Math.sqrt(Math.abs(transform().getDeterminant())) < FINEST_DASH;
            if (tooFine || lengthOf(shape) > MOST_DASHES * period) {
                page.dashesJoined = true;
                setStroke(new BasicStroke(pen.getLineWidth(), pen.getEndCap(), pen.getLineJoin(), pen.getMiterLimit()));
            }
        }
        super.drawShape(shape);
    }

    @Override
    public void applyTransform(AffineTransform transform) {
        Optional<BlendMode> mode = SvgEffects.signalled(transform);
        if (mode.isEmpty()) {
            super.applyTransform(transform);
            return;
        }
        blend = mode.orElseThrow();
        layer = new BufferedImage(image.getWidth(), image.getHeight(), BufferedImage.TYPE_INT_ARGB);
    }

    /** Within a group that blends, children paint on its layer. */
    @Override
    public Output createChild() {
        if (layer == null) {
            return new SvgCanvas((Graphics2D) graphics().create(), image, page);
        }
        Graphics2D child = layer.createGraphics();
        child.setRenderingHints(graphics().getRenderingHints());
        child.setTransform(transform());
        child.setClip(graphics().getClip());
        child.setPaint(graphics().getPaint());
        child.setComposite(graphics().getComposite());
        return new SvgCanvas(child, layer, page);
    }

    @Override
    public void dispose() {
        if (layer != null) {
            blend.lay(layer, image);
        }
        super.dispose();
    }

    /** Roughly, with curves taken as a few chords. */
    private static double lengthOf(Shape shape) {
        double length = 0;
        double[] xy = new double[6];
        Point2D start = new Point2D.Double();
        Point2D last = start;
        for (PathIterator path = new FlatteningPathIterator(shape.getPathIterator(null), 0, 3);
                !path.isDone();
                path.next()) {
            int kind = path.currentSegment(xy);
            Point2D next = kind == PathIterator.SEG_CLOSE ? start : new Point2D.Double(xy[0], xy[1]);
            if (kind == PathIterator.SEG_MOVETO) {
                start = next;
            } else {
                length += last.distance(next);
            }
            last = next;
        }
        return length;
    }

    private boolean isBackdrop(Shape shape) {
        Shape placed = transform().createTransformedShape(shape);
        if (page.sought) {
            Shape clip = graphics().getClip();
            if (placed.contains(page.inner)
                    && (clip == null || transform().createTransformedShape(clip).contains(page.shown))) {
                return true;
            }
            page.sought = !placed.intersects(page.inner);
        }
        // The ends of segments, since the handles of a curve may lie outside while the curve does not.
        double[] xy = new double[6];
        for (PathIterator path = placed.getPathIterator(null, 1); !page.overrun && !path.isDone(); path.next()) {
            page.overrun = path.currentSegment(xy) != PathIterator.SEG_CLOSE && !page.outer.contains(xy[0], xy[1]);
        }
        return false;
    }
}
