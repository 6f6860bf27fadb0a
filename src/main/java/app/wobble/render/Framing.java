package app.wobble.render;

import app.wobble.geometry.Box;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Label;
import app.wobble.scene.Particle;
import app.wobble.scene.Shape;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;

/** Chooses the region that a scene is first shown in. */
public final class Framing {
    /** The share of the longer side that is left free all round. */
    private static final double BORDER = 0.035;

    /** Free space around a scene without walls, in which things have room to move. */
    private static final double ROOM = 0.25;

    /** A zone is framed unless it is this many times the size of the bodies and obstacles. */
    private static final double WIDEST_ZONE = 10;

    /** m: the view of a scene with nothing in it. */
    private static final Box BLANK = new Box(0, 0, 12, 8);

    private Framing() {}

    /** What the scene's view shows at frame 0, or else its content. */
    public static Box viewOf(Frame first) {
        Box region = first.scene().view().region();
        return region != null ? region : contentOf(first);
    }

    /** A region of frame 0, carried along by the body that the scene's view follows. */
    public static Box following(Box region, Frame frame) {
        Vec2 travel = frame.travelOf(frame.scene().view().follow());
        return travel.equals(Vec2.ZERO) ? region : region.moved(travel);
    }

    /** The walls and everything else in the frame, with a border. */
    public static Box contentOf(Frame frame) {
        Box things = things(frame);
        Walls walls = frame.scene().settings().walls();
        Box content = things.isEmpty() ? BLANK : things.grown(things.longerSide() > 0 ? ROOM * things.longerSide() : 1);
        double[] across = span(walls.left(), walls.right(), content.left(), content.right(), 0);
        boolean room = Double.isFinite(walls.left()) && Double.isFinite(walls.right());
        double[] up = span(
                walls.bottom(), walls.top(), content.bottom(), content.top(), room ? (across[1] - across[0]) / 2 : 0);
        Box all = new Box(across[0], up[0], across[1], up[1]).union(things);
        return all.grown(BORDER * all.longerSide());
    }

    /** From wall to wall, or to the content where a side is open. */
    private static double[] span(double lowWall, double highWall, double low, double high, double leastOpen) {
        double least = Math.max(leastOpen, (high - low) / 2);
        double from = Double.isFinite(lowWall) ? lowWall : Math.min(low, highWall - least);
        double to = Double.isFinite(highWall) ? highWall : Math.max(high, from + least);
        return new double[] {from, to};
    }

    private static Box things(Frame frame) {
        Box box = Box.EMPTY;
        for (BodyFrame body : frame.bodies()) {
            double radius = body.body().particles().stream()
                    .mapToDouble(Particle::radius)
                    .max()
                    .orElse(0);
            box = box.union(Box.around(body.positions()).grown(radius));
        }
        for (int i = 0; i < frame.obstacles().size(); i++) {
            double radius =
                    frame.scene().obstacles().get(i).shape() instanceof Shape.Circle circle ? circle.radius() : 0;
            box = box.union(
                    Box.around(Polygons.flatten(frame.obstaclePoints(i))).grown(radius));
        }
        // A field may reach far past the room, and would shrink all else to a speck.
        Walls walls = frame.scene().settings().walls();
        for (int i = 0; i < frame.scene().zones().size(); i++) {
            Box zone = frame.zoneShape(i).bounds();
            if (box.isEmpty() || zone.longerSide() < WIDEST_ZONE * box.longerSide()) {
                box = box.union(new Box(
                        Math.max(zone.left(), walls.left()),
                        Math.max(zone.bottom(), walls.bottom()),
                        Math.min(zone.right(), walls.right()),
                        Math.min(zone.top(), walls.top())));
            }
        }
        for (Label label : frame.scene().labels()) {
            box = box.union(LabelPainter.boundsOf(label, frame.placeOf(label)));
        }
        return box;
    }
}
