package app.wobble.render;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Owner;
import app.wobble.scene.Rgba;
import app.wobble.scene.Shape;
import app.wobble.scene.Zone;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.stream.IntStream;

/** Draws zones: a tint, and marks that show what each does. Water is also drawn over what floats in it. */
public final class ZonePainter {
    private static final int WATER = 0xff3d9bf2;
    private static final int FIELD = 0xffa98cff;
    private static final int TRIGGER = 0xffffc145;
    private static final int DRAIN = 0xffff5d6c;
    private static final int IDLE = 0xff8890a0;

    /** Points between marks, and the length of a mark's arms. */
    private static final double SPACING = 44;

    private static final double ARM = 5;

    private final Frame frame;
    private final Surface surface;
    private final Viewport viewport;
    private final Look look;

    ZonePainter(Frame frame, Surface surface, Viewport viewport, Look look) {
        this.frame = frame;
        this.surface = surface;
        this.viewport = viewport;
        this.look = look;
    }

    /** Its own colour, or one that says what it does. */
    public static int colorOf(Zone zone) {
        Rgba own = zone.traits().color();
        return own != null
                ? own.argb()
                : zone.liquid() != null
                        ? WATER
                        : zone.removes() ? DRAIN : zone.presses() != null ? TRIGGER : zone.acts() ? FIELD : IDLE;
    }

    void paintBehind() {
        shown().forEach(index -> {
            Zone zone = frame.driven(frame.scene().zones().get(index), Owner.ZONE, index);
            Shape shape = frame.zoneShape(index);
            int color = look.theme().thin(colorOf(zone));
            boolean lit = zone.presses() != null && frame.direction().heldKeys().contains(zone.presses());
            surface.beginGroup(zone.nameAt(index));
            surface.shape(
                    List.of(outline(shape)),
                    shape instanceof Shape.Circle,
                    Palette.faded(color, lit ? 0.3 : zone.liquid() != null ? 0.16 : 0.07),
                    Palette.faded(color, lit ? 1 : 0.45),
                    look.density());
            if (zone.removes() || zone.withLiquid(null).acts()) {
                paintMarks(zone, shape, Palette.faded(color, 0.45));
            }
            surface.endGroup();
        });
    }

    void paintWater() {
        shown().filter(index -> frame.scene().zones().get(index).liquid() != null)
                .forEach(index -> {
                    int color = colorOf(frame.scene().zones().get(index));
                    Shape shape = frame.zoneShape(index);
                    surface.shape(
                            List.of(outline(shape)),
                            shape instanceof Shape.Circle,
                            Palette.faded(color, 0.24),
                            Palette.faded(color, 0.7),
                            1.5 * look.density());
                });
    }

    private IntStream shown() {
        List<Zone> zones = frame.scene().zones();
        return IntStream.range(0, zones.size())
                .filter(i -> !zones.get(i).traits().hidden()
                        && frame.zoneShape(i).bounds().overlaps(viewport.visible()));
    }

    /** On a grid about its centre: chevrons along the field, or crosses in a drain. */
    private void paintMarks(Zone zone, Shape shape, int color) {
        Box box = shape.bounds();
        Box view = viewport.visible();
        Vec2 center = shape.pivot();
        double point = look.density() / viewport.scale();
        double step = Numbers.clamp(box.longerSide() / 4, SPACING / 2 * point, SPACING * point);
        double arm = ARM * point;
        Vec2 first = new Vec2(
                Math.floor((Math.max(box.left(), view.left()) - center.x()) / step),
                Math.floor((Math.max(box.bottom(), view.bottom()) - center.y()) / step));
        for (int column = 0;
                column <= Math.min(box.width(), viewport.width() / viewport.scale()) / step + 1;
                column++) {
            for (int row = 0; row <= Math.min(box.height(), viewport.height() / viewport.scale()) / step + 1; row++) {
                Vec2 at = center.plus(first.plus(new Vec2(column, row)).times(step));
                if (Box.between(at, at).grown(arm).corners().stream().allMatch(shape::contains)) {
                    Vec2 along = directionAt(zone, center.minus(at)).times(arm);
                    Vec2 across = new Vec2(-along.y(), along.x());
                    if (along.length() > 0) {
                        stroke(
                                color,
                                at.minus(along.times(0.5)).plus(across),
                                at.plus(along.times(0.5)),
                                at.minus(along.times(0.5)).minus(across));
                    } else if (zone.removes()) {
                        stroke(color, at.minus(new Vec2(arm, arm)), at.plus(new Vec2(arm, arm)));
                        stroke(color, at.minus(new Vec2(arm, -arm)), at.plus(new Vec2(arm, -arm)));
                    }
                }
            }
        }
    }

    private static Vec2 directionAt(Zone zone, Vec2 toCenter) {
        Vec2 inward = toCenter.unit();
        double weakening = toCenter.length() > 0 ? StrictMath.pow(toCenter.length(), -zone.falloff()) : 0;
        return zone.push()
                .plus(inward.times(zone.pull())
                        .plus(new Vec2(inward.y(), -inward.x()).times(zone.swirl()))
                        .times(weakening))
                .unit();
    }

    private void stroke(int color, Vec2... points) {
        surface.polyline(viewport.toPixels(Polygons.flatten(List.of(points))), 1.25 * look.density(), color);
    }

    private double[] outline(Shape shape) {
        return viewport.toPixels(Polygons.flatten(shape.corners()));
    }
}
