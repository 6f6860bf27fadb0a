package app.wobble.editor.gestures;

import app.wobble.editor.Figure;
import app.wobble.editor.Hit;
import app.wobble.editor.Selection;
import app.wobble.editor.edits.Additions;
import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.physics.World;
import app.wobble.render.LabelPainter;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.ScenePainter;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Body;
import app.wobble.scene.Label;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Outlines;
import app.wobble.scene.frame.Topology;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws a tool's marks over the scene. Places are in metres; widths and sizes are in points. White and the accent
 * follow the theme.
 */
public final class Overlay {
    public static final int DANGER = 0xffff5d5d;
    public static final int FAINT = Palette.faded(Palette.WHITE, 0.3);

    private static final double RING = 7;
    private static final double WIDTH = 1.5;

    /** With more selected particles than this in a body, they are marked as dots. */
    private static final int MOST_RINGS = 200;

    private final Surface surface;
    private final Viewport viewport;
    private final Look look;
    private final Frame frame;
    private final Outlines outlines;

    public Overlay(Surface surface, Viewport viewport, Look look, Frame frame) {
        this.surface = surface;
        this.viewport = viewport;
        this.look = look;
        this.frame = frame;
        outlines = new Outlines(frame, viewport.scale());
    }

    public void selection(Selection selection) {
        for (BodyFrame body : frame.bodies()) {
            if (!selection.touches(body.body())) {
                continue;
            }
            int[] chosen = IntStream.range(0, body.particleCount())
                    .filter(i -> selection.has(body.design(i)))
                    .toArray();
            if (chosen.length == body.particleCount()
                    && !body.topology().shells().isEmpty()) {
                outline(body, Palette.WHITE);
            } else if (chosen.length <= MOST_RINGS) {
                Arrays.stream(chosen).forEach(i -> ring(body, i, Palette.ACCENT));
            } else {
                Arrays.stream(chosen).forEach(i -> dot(body.position(i), 2, Palette.ACCENT));
            }
        }
        Figure.selectedIn(frame, selection).forEach(figure -> shape(figure.seen(), Palette.WHITE));
    }

    public void highlight(Hit hit, int color) {
        if (hit instanceof Hit.OnParticle particle) {
            ring(frame.bodies().get(particle.body()), particle.particle(), color);
            dot(particle.position(frame), 3, color);
        } else if (hit instanceof Hit.OnSpring spring) {
            line(spring.a().position(frame), spring.b().position(frame), 3, color);
            if (spring.a().position(frame).distanceTo(spring.b().position(frame)) < metres(RING)) {
                circle(spring.b().position(frame), metres(RING + WIDTH), color);
            }
        } else if (hit instanceof Hit.OnBody body) {
            outline(frame.bodies().get(body.body()), color);
        } else if (hit instanceof Hit.OnObstacle obstacle) {
            shape(Figure.ofObstacle(frame, obstacle.obstacle()).seen(), color);
        } else if (hit instanceof Hit.OnZone zone) {
            shape(frame.zoneShape(zone.zone()), color);
        } else if (hit instanceof Hit.OnLabel onLabel) {
            Label label = frame.scene().labels().get(onLabel.label());
            shape(
                    Shape.polygon(
                            LabelPainter.boundsOf(label, frame.placeOf(label)).corners()),
                    color);
        }
    }

    /** What is drawn, which during a run is a little behind the latest frame. */
    public Frame frame() {
        return frame;
    }

    /** Where a particle is drawn, which during a run is a little behind the latest frame. */
    public Vec2 position(Hit.OnParticle particle) {
        return particle.position(frame);
    }

    /** A body as it would look. Its all-pairs springs are left out, as there may be millions. */
    public void preview(Body body) {
        Frame alone = new World(Scene.of(body.withAllPairs(null)
                        .withColor(new Rgba(
                                Palette.faded(Additions.nextColor(frame.scene()).argb(), 0.6)))))
                .frame();
        new ScenePainter(surface, viewport, look).paintContents(alone);
    }

    public void dot(Vec2 center, double radius, int color) {
        surface.disc(viewport.toPixel(center), radius * look.density(), themed(color));
    }

    /** The radius is in metres. */
    public void circle(Vec2 center, double radius, int color) {
        path(
                IntStream.rangeClosed(0, 48)
                        .mapToObj(i -> center.plus(Vec2.polar(radius, Numbers.TAU * i / 48)))
                        .toList(),
                color);
    }

    public void line(Vec2 from, Vec2 to, double width, int color) {
        surface.line(viewport.toPixel(from), viewport.toPixel(to), width * look.density(), themed(color));
    }

    public void path(List<Vec2> points, int color) {
        surface.polyline(viewport.toPixels(Polygons.flatten(points)), WIDTH * look.density(), themed(color));
    }

    public void box(Box box, int color) {
        area(box.corners(), color);
    }

    /** A polygon with a faint fill. */
    public void area(List<Vec2> corners, int color) {
        surface.shape(
                List.of(viewport.toPixels(Polygons.flatten(corners))),
                false,
                Palette.faded(themed(color), 0.12),
                themed(color),
                look.density());
    }

    public void solidBox(Box box, int color) {
        Vec2 from = viewport.toPixel(new Vec2(box.left(), box.top()));
        Vec2 to = viewport.toPixel(new Vec2(box.right(), box.bottom()));
        surface.rectangle(from.x(), from.y(), to.x(), to.y(), themed(color));
    }

    public void arrow(Vec2 from, Vec2 to, int color) {
        Vec2 back = from.minus(to).unit().times(metres(13));
        line(from, to, 2, color);
        line(to, to.plus(back.rotated(0.45)), 2, color);
        line(to, to.plus(back.rotated(-0.45)), 2, color);
    }

    /** A zigzag with a straight lead at each end. */
    public void spring(Vec2 from, Vec2 to, int color) {
        Vec2 along = to.minus(from).unit();
        Vec2 across = new Vec2(-along.y(), along.x()).times(Math.min(metres(6), from.distanceTo(to) / 4));
        Stream<Vec2> coils = IntStream.rangeClosed(0, 13)
                .mapToObj(i -> from.toward(to, 0.12 + 0.76 * i / 13)
                        .plus(across.times(i == 0 || i == 13 ? 0 : i % 2 * 2 - 1)));
        path(Stream.concat(Stream.concat(Stream.of(from), coils), Stream.of(to)).toList(), color);
    }

    public void shape(Shape shape, int color) {
        List<Vec2> points = shape.points();
        if (shape instanceof Shape.Circle circle) {
            circle(points.get(0), circle.radius(), color);
        } else {
            path(
                    shape instanceof Shape.Polygon
                            ? Stream.concat(points.stream(), Stream.of(points.get(0)))
                                    .toList()
                            : points,
                    color);
        }
    }

    private void ring(BodyFrame body, int particle, int color) {
        circle(
                body.position(particle),
                Math.max(metres(RING), body.design(particle).radius() + metres(3)),
                color);
    }

    private void outline(BodyFrame body, int color) {
        for (Topology.Shell shell : body.topology().shells()) {
            surface.shape(
                    outlines.of(body, shell, -metres(1)).stream()
                            .map(viewport::toPixels)
                            .toList(),
                    true,
                    0,
                    themed(color),
                    2.5 * look.density());
        }
    }

    private int themed(int color) {
        return look.theme().mark(color);
    }

    private double metres(double points) {
        return points * look.density() / viewport.scale();
    }
}
