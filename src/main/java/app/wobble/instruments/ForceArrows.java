package app.wobble.instruments;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.PortableStreams;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.plot.Axis;
import app.wobble.render.Look;
import app.wobble.render.Palette;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Body;
import app.wobble.scene.Particle;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.ForceKind;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Measures;
import app.wobble.scene.frame.Measures.FreeBody;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Draws a free-body diagram on each body, and a key that states the scale. Sizes are in points. */
public final class ForceArrows {
    /** The length of the key's arrow. */
    private static final double UNIT = 60;

    private static final double SHORTEST = 4;
    private static final double HEAD = 10;

    /** The sum is drawn this far aside, as it often lies along another. */
    private static final double ASIDE = 14;

    /** With more diagrams than this, their arrows are named in the key and not at their tips. */
    private static final int MOST_LABELLED = 3;

    /** m/s² that stand in for gravity in a scene that has less. */
    private static final double LEAST_GRAVITY = 2;

    private record Diagram(Vec2 anchor, FreeBody forces) {}

    private final Surface surface;
    private final Viewport viewport;
    private final Look look;
    private final Captions captions;

    ForceArrows(Surface surface, Viewport viewport, Look look) {
        this.surface = surface;
        this.viewport = viewport;
        this.look = look;
        captions = new Captions(surface, look);
    }

    /** A round number of newtons near the weight of a scene's heaviest body. It does not change as the scene runs. */
    public static double usualNewtons(Scene scene) {
        double heaviest = 0;
        for (Body body : scene.bodies()) {
            heaviest = Math.max(
                    heaviest,
                    PortableStreams.sum(body.particles().stream()
                            .filter(each -> !each.pinned())
                            .mapToDouble(Particle::mass)));
        }
        return roundBelow(1.1
                * (heaviest > 0 ? heaviest : 1)
                * Math.max(LEAST_GRAVITY, scene.settings().gravity().length()));
    }

    /** The greatest of 1, 2 or 5 times a power of ten that is no more than a number. */
    public static double roundBelow(double newtons) {
        double bounded = Numbers.clamp(newtons, 1e-12, 1e15);
        double power = Numbers.rounded(Math.pow(10, Math.floor(Math.log10(bounded))), 1);
        return power * (bounded >= 5 * power ? 5 : bounded >= 2 * power ? 2 : 1);
    }

    /** The key's arrow stands for so many newtons, and lies at a corner in pixels. */
    void paint(Frame frame, double newtons, Vec2 keyCorner) {
        List<Diagram> diagrams =
                Marks.visibleBodies(frame).flatMap(ForceArrows::diagramsOf).toList();
        double pixelsPerNewton = UNIT * look.density() / newtons;
        for (Diagram diagram : diagrams) {
            paint(diagram, pixelsPerNewton, diagrams.size() <= MOST_LABELLED);
        }
        boolean measured = frame.presentBodies().allMatch(body -> body.measures() != null);
        String note = !measured
                ? "Forces are measured in scenes of up to 2,000 particles."
                : frame.number() == 0 ? "Forces show once it runs." : "";
        paintKey(keyCorner, newtons, note, diagrams.size() > MOST_LABELLED);
    }

    private static Stream<Diagram> diagramsOf(BodyFrame body) {
        Measures measures = body.measures();
        return measures == null
                ? Stream.empty()
                : measures.freeBodies().stream()
                        .map(forces -> new Diagram(
                                forces.particle() != FreeBody.WHOLE
                                        ? body.position(forces.particle())
                                        : body.body().rigid() != null
                                                ? body.center()
                                                : Motion.ofCentre(List.of(body), particle -> true)
                                                        .orElseThrow()
                                                        .position(),
                                forces));
    }

    private void paint(Diagram diagram, double pixelsPerNewton, boolean labelled) {
        Vec2 tail = viewport.toPixel(diagram.anchor);
        for (ForceKind kind : ForceKind.values()) {
            paintForce(
                    tail, diagram.forces.force(kind), pixelsPerNewton, colorOf(kind), labelled ? nameOf(kind) : "", -1);
        }
        Vec2 sum = diagram.forces.sum();
        Vec2 aside = new Vec2(sum.y(), sum.x()).unit().times(ASIDE * look.density());
        paintForce(
                tail.plus(aside.times(aside.x() < 0 ? -1 : 1)),
                sum,
                pixelsPerNewton,
                Inks.ARROW,
                labelled ? "sum" : "",
                1);
    }

    /** @param side of an upright arrow that its label goes to: 1 for the right, -1 for the left */
    private void paintForce(Vec2 tail, Vec2 force, double pixelsPerNewton, int color, String name, int side) {
        Vec2 shaft = new Vec2(force.x(), -force.y()).times(pixelsPerNewton);
        if (shaft.length() >= SHORTEST * look.density() && Double.isFinite(shaft.length())) {
            arrow(tail, tail.plus(shaft), color);
            if (!name.isEmpty()) {
                Vec2 way = shaft.unit();
                int toward = Math.abs(way.x()) > 0.4 ? (int) Math.signum(way.x()) : side;
                captions.tag(
                        name + " " + Axis.reading(force.length(), 3) + " N",
                        tail.plus(shaft).plus(new Vec2(12 * toward * look.density(), 0)),
                        toward > 0 ? 0 : 1,
                        inkOf(color));
            }
        }
    }

    private void arrow(Vec2 tail, Vec2 tip, int color) {
        double density = look.density();
        Vec2 back = tail.minus(tip).times(Math.min(HEAD * density / tail.distanceTo(tip), 0.6));
        Vec2 aside = new Vec2(-back.y(), back.x()).times(0.45);
        Vec2 neck = tip.plus(back);
        List<double[]> head = List.of(Polygons.flatten(List.of(tip, neck.plus(aside), neck.minus(aside))));
        surface.line(tail, neck, 4.5 * density, Inks.RIM);
        surface.shape(head, false, Inks.RIM, Inks.RIM, 2 * density);
        surface.line(tail, neck, 2.5 * density, color);
        surface.shape(head, false, color, 0, 0);
    }

    /** It grows upward from its lower left corner. */
    private void paintKey(Vec2 corner, double newtons, String note, boolean named) {
        double density = look.density();
        Vec2 place = corner.plus(new Vec2(12, -16).times(density));
        Vec2 tip = place.plus(new Vec2(UNIT * density, 0));
        arrow(place, tip, Inks.ARROW);
        captions.tag(
                (Axis.label(newtons) + " N   " + note).strip(),
                tip.plus(new Vec2(10 * density, 0)),
                0,
                look.theme().ink());
        List<ForceKind> kinds = List.of(ForceKind.values());
        for (int row = 0; row <= kinds.size() && named; row++) {
            Vec2 line = place.plus(new Vec2(3, -17 * (kinds.size() + 1 - row) - 3).times(density));
            boolean sum = row == kinds.size();
            captions.tag(
                    sum ? "sum" : nameOf(kinds.get(row)), line, 0, inkOf(sum ? Inks.ARROW : colorOf(kinds.get(row))));
        }
    }

    /** For words, which have no rim. */
    private int inkOf(int color) {
        return look.theme().pick(color, Palette.mixed(color, look.theme().ink(), color == Inks.ARROW ? 1 : 0.5));
    }

    private static String nameOf(ForceKind kind) {
        return kind.name().toLowerCase(Locale.ROOT);
    }

    private static int colorOf(ForceKind kind) {
        return switch (kind) {
            case WEIGHT -> 0xffc9a2ff;
            case SPRINGS -> 0xffffc145;
            case CONTACT -> 0xff6cb6ff;
            case FRICTION -> 0xffff6b6b;
            case DRAG -> 0xffa9b4c9;
            case BUOYANCY -> 0xff4fe3d0;
            case APPLIED -> 0xffb5e86a;
        };
    }
}
