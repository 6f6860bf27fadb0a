package app.wobble.io.art;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.DocumentLimits;
import com.github.weisj.jsvg.parser.LoaderContext;
import com.github.weisj.jsvg.parser.SVGLoader;
import com.github.weisj.jsvg.parser.resources.ResourcePolicy;
import com.github.weisj.jsvg.renderer.NullPlatformSupport;
import com.github.weisj.jsvg.renderer.output.Output;
import com.github.weisj.jsvg.renderer.output.impl.Graphics2DOutput;
import com.github.weisj.jsvg.view.ViewBox;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Collection;
import java.util.List;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;

/** Paints an SVG, so that clips, masks, markers, dashes and text all count as the area that they show. */
final class SvgReader {
    static final String NOT_UNDERSTOOD = "Some styles or values were not understood, and were left out.";

    /** Pixels on the drawing's longer side. Outlines are found to about a fifth of one. */
    private static final int DETAIL = 1500;

    /** Pixels on the page's longer side, when looking for where the drawing is. */
    private static final int SURVEY = 600;

    /** How far from the origin a drawing with no page is looked for, in its own units. */
    private static final double FAR = 50_000;

    /** Held, because the logging system forgets the settings of a logger that nobody holds. */
    private static final Logger LIBRARY_LOG = Logger.getLogger("com.github.weisj.jsvg");

    private final SVGDocument document;
    private final @Nullable SVGDocument withEffects;
    private final Rectangle2D page;

    private SvgReader(SVGDocument document, @Nullable SVGDocument withEffects) {
        this.withEffects = withEffects;
        this.document = document;
        page = new Rectangle2D.Double(0, 0, document.size().width, document.size().height);
    }

    /** One drawing at a time, since the library reports what it skips only to a shared log. */
    static synchronized Bitmap read(byte[] content, Collection<String> notes) {
        Element root = SvgXml.parse(content);
        ArtLimit.ELEMENTS.check(root.getElementsByTagNameNS("*", "*").getLength());
        Cascade.apply(root, notes);
        EmbeddedPictures pictures = new EmbeddedPictures();
        SvgScreening.screen(root, pictures, notes);
        pictures.decode(notes);
        SvgRewrites.apply(root);
        Handler complaints = new Complaints(notes);
        LIBRARY_LOG.setUseParentHandlers(false);
        LIBRARY_LOG.addHandler(complaints);
        try {
            choosePage(root, pictures);
            SVGDocument withEffects = SvgEffects.split(root, notes)
                    .map(copy -> load(copy, pictures))
                    .orElse(null);
            return new SvgReader(load(root, pictures), withEffects).paintDrawing(notes);
        } finally {
            LIBRARY_LOG.removeHandler(complaints);
        }
    }

    /** The page is the view box, or else the width and height, or else all that is drawn. */
    private static void choosePage(Element root, EmbeddedPictures pictures) {
        if (root.getAttribute("viewBox").isBlank()) {
            if (List.of("width", "height").stream()
                    .map(root::getAttribute)
                    .noneMatch(side -> side.isBlank() || side.contains("%"))) {
                return;
            }
            root.removeAttribute("width");
            root.removeAttribute("height");
            setViewBox(root, new Rectangle2D.Double(-FAR, -FAR, 2 * FAR, 2 * FAR));
            Rectangle2D all = load(root, pictures).computeShape().getBounds2D();
            all.setRect(all.getX() - FAR, all.getY() - FAR, all.getWidth(), all.getHeight());
            setViewBox(root, grown(all, Math.max(1, all.getWidth() + all.getHeight()) / 10));
        }
        if (!root.getAttribute("preserveAspectRatio").matches(".*(none|slice).*")) {
            root.removeAttribute("width");
            root.removeAttribute("height");
        }
    }

    /** The shape that some path data in the document of an element stands for. */
    static Path2D outlineOf(String data, Element kin) {
        Element page = kin.getOwnerDocument().createElementNS(kin.getNamespaceURI(), "svg");
        setViewBox(page, new Rectangle2D.Double(-FAR, -FAR, 2 * FAR, 2 * FAR));
        Element path =
                (Element) page.appendChild(kin.getOwnerDocument().createElementNS(kin.getNamespaceURI(), "path"));
        path.setAttribute("d", data);
        Path2D outline = new Path2D.Double();
        render(load(page, new EmbeddedPictures()), new Graphics2DOutput(nowhere()) {
            @Override
            public void fillShape(Shape shape) {
                outline.append(shape, false);
            }

            @Override
            public Output createChild() {
                return this;
            }

            @Override
            public void dispose() {}
        });
        return outline;
    }

    private static Graphics2D nowhere() {
        return new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB).createGraphics();
    }

    private static void setViewBox(Element root, Rectangle2D box) {
        root.setAttribute("viewBox", box.getX() + " " + box.getY() + " " + box.getWidth() + " " + box.getHeight());
    }

    private static SVGDocument load(Element root, EmbeddedPictures pictures) {
        int nesting = ArtLimit.NESTING.most();
        LoaderContext context = LoaderContext.builder()
                .externalResourcePolicy(ResourcePolicy.DENY_EXTERNAL)
                .resourceLoader(pictures)
                .documentLimits(new DocumentLimits(2 * nesting, nesting, ArtLimit.ELEMENTS.most()))
                .build();
        SVGDocument document = new SVGLoader().load(() -> SvgXml.events(root), null, context);
        if (document == null) {
            throw new IllegalArgumentException("it has a path or a value that is not valid SVG");
        }
        return document;
    }

    private Bitmap paintDrawing(Collection<String> notes) {
        if (page.isEmpty() || !Double.isFinite(page.getWidth() + page.getHeight())) {
            throw new IllegalArgumentException("its page has no area");
        }
        Overdraw overdraw = new Overdraw(nowhere(), page);
        render(document, overdraw);
        ArtLimit.OVERDRAW.check(overdraw.coats());
        boolean withoutBackdrop = true;
        Painting survey = paint(document, page, SURVEY, true);
        Rectangle inked = survey.pixels().boundsOfAlpha(1, 255);
        if (inked.isEmpty()) {
            withoutBackdrop = false;
            inked = paint(document, page, SURVEY, false).pixels().boundsOfAlpha(1, 255);
        } else if (survey.page().hadBackdrop()) {
            notes.add("The background that fills the page was left out.");
        }
        if (inked.isEmpty()) {
            throw new IllegalArgumentException(
                    ("nothing is drawn on its page. " + String.join(" ", notes)).replaceFirst("\\. ?$", ""));
        }

        double pixel = Math.max(page.getWidth(), page.getHeight()) / SURVEY;
        if (survey.page().overrun()) {
            notes.add("Whatever lies beyond the page was left out.");
        }
        Rectangle2D drawing =
                new Rectangle2D.Double(inked.x * pixel, inked.y * pixel, inked.width * pixel, inked.height * pixel);
        Rectangle2D part = grown(drawing, pixel).createIntersection(page);
        Painting detailed = paint(document, part, DETAIL, withoutBackdrop);
        if (detailed.page().dashesJoined()) {
            notes.add("Dashes too fine or too many to draw became solid lines.");
        }
        if (withEffects == null) {
            return detailed.pixels();
        }
        Bitmap colors = paint(withEffects, part, DETAIL, withoutBackdrop).pixels();
        if (colors.differsInCover(detailed.pixels())) {
            notes.add("Shadows and blur show only within the shapes, whose edges stay sharp.");
        }
        return detailed.pixels().coloredAs(colors);
    }

    private static Rectangle2D grown(Rectangle2D box, double margin) {
        return new Rectangle2D.Double(
                box.getX() - margin, box.getY() - margin, box.getWidth() + 2 * margin, box.getHeight() + 2 * margin);
    }

    private Painting paint(SVGDocument drawing, Rectangle2D part, int pixels, boolean withoutBackdrop) {
        double scale = pixels / Math.max(part.getWidth(), part.getHeight());
        BufferedImage image = new BufferedImage(
                (int) Math.max(1, Math.round(part.getWidth() * scale)),
                (int) Math.max(1, Math.round(part.getHeight() * scale)),
                BufferedImage.TYPE_INT_ARGB);
        AffineTransform toPixels = AffineTransform.getScaleInstance(scale, scale);
        toPixels.translate(-part.getX(), -part.getY());
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
        graphics.setColor(Color.BLACK);
        graphics.clipRect(0, 0, image.getWidth(), image.getHeight());
        graphics.transform(toPixels);
        var seen = new SvgCanvas.Page(
                toPixels.createTransformedShape(page).getBounds2D(),
                image.getRaster().getBounds(),
                withoutBackdrop);
        render(drawing, new SvgCanvas(graphics, image, seen));
        return new Painting(new Bitmap(image), seen);
    }

    private static void render(SVGDocument drawing, Output output) {
        try {
            drawing.renderWithPlatform(NullPlatformSupport.INSTANCE, output, new ViewBox(drawing.size()));
        } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
            throw new IllegalArgumentException(
                    "it cannot be drawn: a value is out of range, or a pattern or mask is too large or holds itself",
                    failure);
        } finally {
            output.dispose();
        }
    }

    private record Painting(Bitmap pixels, SvgCanvas.Page page) {}

    /** Turns the library's warnings into a note. */
    private static final class Complaints extends Handler {
        private final Collection<String> notes;

        Complaints(Collection<String> notes) {
            this.notes = notes;
        }

        @Override
        public void publish(LogRecord entry) {
            if (entry.getLevel().intValue() >= Level.WARNING.intValue()) {
                notes.add(NOT_UNDERSTOOD);
            }
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
