package app.wobble.render;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Facet;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Rigid;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Outlines;
import app.wobble.scene.frame.Topology;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws bodies: the skin, then the springs, the particles and the pins. Widths and radii are in points. */
final class BodyPainter {
    static final double SPRING = 2.25;
    static final double STICK = 3.5;

    static final double STROKE = 2;
    private static final double HAIRLINE = 1.25;
    private static final double DOT = 1.8;
    private static final double PIN = 5;
    private static final double LEAST_RADIUS = 1.5;

    /** How many times a filled body's springs may cover it, in opaque ink. More springs are each drawn fainter. */
    private static final double INK = 0.13;

    /** A stick is no wider than this share of its length, so that a fine net stays a net and does not clog. */
    private static final double STICK_STOUTNESS = 0.2;

    /** The same for a spring. */
    private static final double SPRING_STOUTNESS = 0.08;

    /** Springs and particles are this faint over a picture, so that they do not spoil it. */
    private static final double OVER_PICTURE = 0.3;

    private final Surface surface;
    private final Viewport viewport;
    private final Look look;
    private final Theme theme;
    private final Outlines outlines;
    private final WheelPainter wheels;
    private final long springsInFrame;

    BodyPainter(Surface surface, Viewport viewport, Look look, Frame frame) {
        this.surface = surface;
        this.viewport = viewport;
        this.look = look;
        theme = look.theme();
        outlines = new Outlines(frame, viewport.scale());
        springsInFrame = frame.presentBodies()
                .mapToLong(body -> body.topology().springs().length / 2)
                .sum();
        wheels = new WheelPainter(surface, look);
    }

    void paint(BodyFrame body, int color) {
        double[] pixels = viewport.toPixels(body.positions());
        double[] radii = new double[body.particleCount()];
        Arrays.setAll(radii, i -> Math.max(body.design(i).radius() * viewport.scale(), LEAST_RADIUS * look.density()));
        Box box = Box.around(pixels);
        if (!box.grown(box.longerSide() / 2 + Arrays.stream(radii).max().orElse(0))
                .overlaps(new Box(0, 0, surface.width(), surface.height()))) {
            return;
        }
        // Coils lie under the body, and show also where springs are hidden.
        CoilPainter.paintAll(surface, body, pixels, viewport.scale(), SPRING * look.density(), theme.thin(color));
        if (!body.topology().shells().isEmpty()) {
            paintFilled(body, pixels, radii, color);
        } else if (body.topology().strands().length > 0) {
            paintStrands(body, pixels, radii, theme.thin(color));
        } else {
            paintBare(body, pixels, radii, color);
        }
        paintPins(body, pixels);
    }

    private void paintFilled(BodyFrame body, double[] pixels, double[] radii, int color) {
        Optional<String> image = Facets.imageOf(body).filter(surface::canDraw);
        image.ifPresentOrElse(picture -> paintPicture(body, picture), () -> paintSkin(body, color));
        int detail = Palette.faded(Palette.mixed(color, theme.ink(), 0.55), image.isPresent() ? OVER_PICTURE : 1);
        if (look.shows(Layer.SPRINGS)) {
            paintFaintly(body, pixels, meshLines(body), look.density(), detail);
            paintFaintly(body, pixels, body.topology().springs(), look.density(), detail);
            paintFaintly(body, pixels, body.topology().sticks(), 2 * look.density(), detail);
        }
        if (look.shows(Layer.HULL)) {
            surface.shape(
                    body.loops().stream()
                            .map(loop -> Polygons.select(pixels, loop))
                            .toList(),
                    false,
                    0,
                    theme.ink(),
                    1.25 * look.density());
        }
        if (look.shows(Layer.PARTICLES)) {
            paintDots(pixels, radii, detail);
        }
    }

    /** The edges of the cells, where they stand in for springs. */
    private static int[] meshLines(BodyFrame body) {
        Body design = body.body();
        return design.solid() != null
                        || (design.rigid() != null
                                && design.allPairs() == null
                                && design.springs().size() < design.particles().size())
                ? body.topology().cellEdges()
                : new int[0];
    }

    private void paintSkin(BodyFrame body, int color) {
        double stroke = STROKE * look.density();
        for (Topology.Shell shell : body.topology().shells()) {
            surface.shape(
                    outline(body, shell, -stroke / 2),
                    true,
                    Palette.mixed(color, theme.background(), 0.3),
                    Palette.mixed(color, theme.ink(), 0.25),
                    stroke);
        }
    }

    private void paintPicture(BodyFrame body, String image) {
        List<List<Facet>> facets = Facets.of(body, viewport);
        for (int shell = 0; shell < facets.size(); shell++) {
            surface.picture(outline(body, body.topology().shells().get(shell), 0), image, facets.get(shell));
        }
    }

    /** In pixels, widened by {@code outset} of them. */
    private List<double[]> outline(BodyFrame body, Topology.Shell shell, double outset) {
        return outlines.of(body, shell, outset / viewport.scale()).stream()
                .map(viewport::toPixels)
                .toList();
    }

    /** Lines over a fill, as strong as their number allows. */
    private void paintFaintly(BodyFrame body, double[] pixels, int[] pairs, double width, int color) {
        if (pairs.length == 0) {
            return;
        }
        SpringLines lines = linesOf(body, pairs);
        double side = restSide(body.body().particles()) * viewport.scale();
        double opacity = Math.min(0.3 * width / look.density(), INK * side * side / (lines.totalLength() * width));
        lines.paint(surface, pixels, width, color, opacity);
    }

    private SpringLines linesOf(BodyFrame body, int[] pairs) {
        return new SpringLines(body, pairs, viewport.scale(), springsInFrame);
    }

    /** m: the longer side of the box around the rest shape. */
    private static double restSide(List<Particle> particles) {
        double[] points = new double[2 * particles.size()];
        for (int i = 0; i < particles.size(); i++) {
            points[2 * i] = particles.get(i).position().x();
            points[2 * i + 1] = particles.get(i).position().y();
        }
        return Box.around(points).longerSide();
    }

    private void paintStrands(BodyFrame body, double[] pixels, double[] radii, int color) {
        double thinnest = Arrays.stream(radii).min().orElse(0);
        double asked = body.body().particles().stream()
                        .mapToDouble(Particle::radius)
                        .min()
                        .orElse(0)
                * viewport.scale();
        surface.lines(
                pixels,
                CoilPainter.straight(body, body.topology().strands()),
                Math.max(2 * asked, look.density()),
                color);
        BitSet strung = new BitSet();
        Arrays.stream(body.topology().strands()).forEach(strung::set);
        surface.discs(
                pixels,
                IntStream.range(0, radii.length)
                        .mapToDouble(i -> radii[i] > thinnest || !strung.get(i) ? radii[i] : 0)
                        .toArray(),
                color);
        if (look.shows(Layer.PARTICLES) && asked >= LEAST_RADIUS * look.density()) {
            paintDots(pixels, radii, Palette.mixed(color, theme.background(), 0.5));
        }
    }

    /** Particles stay when their layer is hidden, unless springs are there to show the body. */
    private void paintBare(BodyFrame body, double[] pixels, double[] radii, int color) {
        Topology topology = body.topology();
        boolean wired = look.shows(Layer.SPRINGS) && topology.springs().length + topology.sticks().length > 0;
        if (wired) {
            paintWires(body, pixels, theme.thin(color));
        }
        if (look.shows(Layer.SPRINGS)) {
            paintFaintly(body, pixels, meshLines(body), look.density(), theme.thin(color));
        }
        Rigid rigid = body.body().rigid();
        if (rigid != null && rigid.inertia() != null && radii.length == 1) {
            wheels.paintWheel(body, pixels, radii, rigid.inertia(), color);
        } else if (look.shows(Layer.PARTICLES) || !wired) {
            double stroke = STROKE * look.density();
            surface.discs(pixels, radii, Palette.mixed(color, theme.ink(), 0.25));
            surface.discs(
                    pixels,
                    Arrays.stream(radii)
                            .map(radius -> radius > 3 * stroke ? radius - stroke : 0)
                            .toArray(),
                    Palette.mixed(color, theme.background(), 0.2));
            if (rigid != null) {
                wheels.paintSpokes(body, pixels, radii, color);
            }
        }
    }

    /** A few long springs are bold. They thin to a hairline as they grow short or many. */
    private void paintWires(BodyFrame body, double[] pixels, int color) {
        Topology topology = body.topology();
        double point = look.density();
        double perParticle = topology.springs().length / 2.0 / body.particleCount();
        SpringLines springs = linesOf(body, CoilPainter.straight(body, topology.springs()));
        double springWidth =
                Math.min(SPRING_STOUTNESS * springs.meanLength(), SPRING * point / Math.max(1, perParticle / 2));
        springs.paint(
                surface, pixels, Math.max(springWidth, HAIRLINE * point), color, 0.8 / Math.max(1, perParticle / 4));
        double stickWidth = STICK_STOUTNESS * linesOf(body, topology.sticks()).meanLength();
        surface.lines(
                pixels,
                CoilPainter.straight(body, topology.sticks()),
                Numbers.clamp(stickWidth, point, STICK * point),
                color);
    }

    private void paintDots(double[] pixels, double[] radii, int color) {
        double dot = DOT * look.density();
        surface.discs(
                pixels,
                Arrays.stream(radii)
                        .map(radius -> Math.max(Math.min(dot, 0.6 * radius), 0.35 * radius))
                        .toArray(),
                color);
    }

    private void paintPins(BodyFrame body, double[] pixels) {
        int[] pinned = IntStream.range(0, body.body().particles().size())
                .filter(i -> body.design(i).pinned())
                .toArray();
        double[] points = Polygons.select(pixels, pinned);
        double[] radii = new double[pinned.length];
        // Pins that are close together are drawn smaller, so that a row of them does not clot.
        Arrays.fill(radii, PIN * look.density());
        for (int k = 1; k < pinned.length; k++) {
            double room =
                    Math.max(Vec2.at(points, k).distanceTo(Vec2.at(points, k - 1)) / 2, LEAST_RADIUS * look.density());
            radii[k - 1] = Math.min(radii[k - 1], room);
            radii[k] = Math.min(radii[k], room);
        }
        surface.discs(points, radii, theme.pin());
        Arrays.setAll(radii, k -> 0.44 * radii[k]);
        surface.discs(points, radii, theme.background());
    }
}
