package app.wobble.instruments;

import app.wobble.geometry.IntList;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Link;
import app.wobble.scene.Skin;
import app.wobble.scene.Spring;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Outlines;
import app.wobble.scene.frame.Topology;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Draws the cells of solids, and springs, sticks and links, in the colour of their strain, one batch for each colour. Widths are in points. */
final class StrainPainter {
    /** Of more springs than this in a scene, an even sample is drawn. */
    private static final int MOST_SPRINGS = 24_000;

    /** With more springs than this in a scene, all are thin: wide lines cost several times as much. */
    private static final int MOST_WIDE = 2_500;

    /** A body with more springs to a particle is a tangle, in which wide lines would hide each other. */
    private static final int TANGLED = 5;

    /** Of more springs than this to a particle, a sample is drawn: all of them would merge into a blot. */
    private static final int MOST_PER_PARTICLE = 8;

    private static final double WIDE = 2;
    private static final double RIM = 1;
    private static final double JOINT = 3;

    private final Surface surface;
    private final Viewport viewport;
    private final double density;

    StrainPainter(Surface surface, Viewport viewport, double density) {
        this.surface = surface;
        this.viewport = viewport;
        this.density = density;
    }

    void paint(Frame frame) {
        List<BodyFrame> bodies =
                Marks.visibleBodies(frame).filter(body -> count(body) > 0).toList();
        long total = bodies.stream().mapToLong(StrainPainter::legible).sum();
        Outlines outlines = new Outlines(frame, viewport.scale());
        Marks.visibleBodies(frame)
                .filter(body -> count(body) > 0 || body.cellStrains().length > 0)
                .forEach(body -> {
                    darken(body, outlines);
                    paintCells(body);
                });
        for (BodyFrame body : bodies) {
            int most = (int) Math.ceil(legible(body) * Math.min(1, (double) MOST_SPRINGS / total));
            paintSprings(body, most, total <= MOST_WIDE && count(body) <= TANGLED * body.particleCount());
        }
        frame.intactLinks().forEach(link -> paintLink(frame, link));
        if (total <= MOST_WIDE) {
            frame.bodiesAndCopies().stream()
                    .filter(copy -> copy.body().present())
                    .forEach(copy -> paintJoints(copy.body(), copy.of()));
        }
    }

    /** Covers a body's own colour, against which the bands could not be read, and leaves its outline. */
    private void darken(BodyFrame body, Outlines outlines) {
        for (Topology.Shell shell : body.topology().shells()) {
            List<double[]> loops = outlines.of(body, shell, -2 * density / viewport.scale()).stream()
                    .map(viewport::toPixels)
                    .toList();
            surface.shape(loops, true, Inks.RIM, 0, 0);
        }
    }

    private void paintCells(BodyFrame body) {
        float[] strains = body.cellStrains();
        int[] cells = body.topology().cells();
        double[] pixels = viewport.toPixels(body.positions());
        IntStream.range(0, strains.length)
                .boxed()
                .collect(Collectors.groupingBy(
                        cell -> StrainScale.band(1 + strains[cell], 1),
                        TreeMap::new,
                        Collectors.mapping(
                                cell -> Polygons.select(pixels, Arrays.copyOfRange(cells, 3 * cell, 3 * cell + 3)),
                                Collectors.toList())))
                .forEach((band, triangles) -> surface.shape(triangles, false, StrainScale.COLORS.get(band), 0, 0));
    }

    private void paintSprings(BodyFrame body, int most, boolean wide) {
        int[][] bands = sortIntoBands(body, most);
        double[] pixels = viewport.toPixels(body.positions());
        if (wide && body.topology().shells().isEmpty()) {
            Arrays.stream(bands).forEach(pairs -> surface.lines(pixels, pairs, (WIDE + 2 * RIM) * density, Inks.RIM));
        }
        // From the middle band outward, so that the most strained springs lie on top.
        for (int turn = 0; turn < bands.length; turn++) {
            int band = StrainScale.RELAXED + (turn % 2 == 0 ? turn / 2 : -(turn + 1) / 2);
            surface.lines(pixels, bands[band], wide ? WIDE * density : 0.8 * density, StrainScale.COLORS.get(band));
        }
    }

    /** The wide lines would hide the small particles of a bare frame, such as a bob on a spring. */
    private void paintJoints(BodyFrame body, int index) {
        if (body.body().skin() == Skin.NONE && !body.body().traits().hidden() && count(body) > 0) {
            double[] radii = new double[body.particleCount()];
            Arrays.setAll(radii, i -> body.design(i).pinned() ? 0 : JOINT * density);
            surface.discs(viewport.toPixels(body.positions()), radii, Palette.colorOf(body.body(), index));
        }
    }

    /** For each band, pairs of particle indices. */
    private static int[][] sortIntoBands(BodyFrame body, int most) {
        IntList[] bands = new IntList[StrainScale.COLORS.size()];
        Arrays.setAll(bands, band -> new IntList());
        int[] springs = body.topology().springs();
        double[] xy = body.positions();
        float[] restLengths = body.restLengths();
        for (int bond : Spread.of(count(body), most)) {
            boolean stick = 2 * bond >= springs.length;
            int[] pairs = stick ? body.topology().sticks() : springs;
            int at = stick ? 2 * bond - springs.length : 2 * bond;
            int a = pairs[at];
            int b = pairs[at + 1];
            double length = Numbers.length(xy[2 * a] - xy[2 * b], xy[2 * a + 1] - xy[2 * b + 1]);
            bands[StrainScale.band(length, restLengths[bond])].add(a, b);
        }
        return Arrays.stream(bands).map(IntList::toArray).toArray(int[][]::new);
    }

    private void paintLink(Frame frame, Link link) {
        BodyFrame from = frame.bodies().get(link.bodyA());
        BodyFrame to = frame.bodies().get(link.bodyB());
        if (from.body().traits().hidden() || to.body().traits().hidden() || link.isHingeIn(frame.scene())) {
            return;
        }
        Spring spring = link.spring();
        double restLength = link.lengthBetween(from.body(), to.body());
        Vec2 a = from.position(spring.a());
        Vec2 b = to.position(spring.b());
        int color = StrainScale.COLORS.get(StrainScale.band(a.distanceTo(b), restLength));
        surface.line(viewport.toPixel(a), viewport.toPixel(b), (WIDE + 2 * RIM) * density, Inks.RIM);
        surface.line(viewport.toPixel(a), viewport.toPixel(b), WIDE * density, color);
    }

    private static int legible(BodyFrame body) {
        return Math.min(count(body), MOST_PER_PARTICLE * body.particleCount());
    }

    private static int count(BodyFrame body) {
        return (body.topology().springs().length + body.topology().sticks().length) / 2;
    }
}
