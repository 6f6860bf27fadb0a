package app.wobble.render;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.DirectionFrame;
import app.wobble.scene.frame.Frame;

/** Draws a frame: the room, then the zones, the obstacles, the bodies, the links and the labels. */
public final class ScenePainter {
    /** m: the radius of a hinge. */
    private static final double HINGE = 0.07;

    private final Surface surface;
    private final Viewport viewport;
    private final Look look;
    private final Theme theme;

    public ScenePainter(Surface surface, Viewport viewport, Look look) {
        this.surface = surface;
        this.viewport = viewport;
        this.look = look;
        theme = look.theme();
    }

    public void paint(Frame frame) {
        paintRoom(frame);
        paintContents(frame);
    }

    /** Starts a picture with the background, the grid, the walls and the wind. */
    public void paintRoom(Frame frame) {
        new RoomPainter(surface, viewport, look).paint(frame.scene().settings().walls());
        if (!look.transparent()) {
            WindPainter.paint(frame, surface, viewport, look);
        }
    }

    /** Draws all but the room, over whatever is on the surface. */
    public void paintContents(Frame frame) {
        ZonePainter zones = new ZonePainter(frame, surface, viewport, look);
        zones.paintBehind();
        for (int i = 0; i < frame.obstacles().size(); i++) {
            if (!frame.scene().obstacles().get(i).traits().hidden()) {
                paintObstacle(frame, i);
            }
        }
        BodyPainter painter = new BodyPainter(surface, viewport, look, frame);
        for (DirectionFrame.Copy copy : frame.bodiesAndCopies()) {
            BodyFrame body = copy.body();
            if (body.present() && !body.body().traits().hidden()) {
                surface.beginGroup(copy.nameIn(frame.scene()));
                painter.paint(body, Palette.colorOf(body.body(), copy.of()));
                surface.endGroup();
            }
        }
        frame.intactLinks().forEach(link -> paintLink(frame, link));
        zones.paintWater();
        LabelPainter.paint(frame, surface, viewport, theme);
    }

    private void paintObstacle(Frame frame, int index) {
        Obstacle obstacle = frame.scene().obstacles().get(index);
        int color = Palette.colorOf(obstacle);
        // A mere handle looks hollow.
        int fill = Palette.mixed(color, theme.background(), obstacle.collide() ? 0.45 : 0.88);
        int edge = Palette.mixed(color, theme.ink(), 0.15);
        double width = 1.5 * look.density();
        double[] points = viewport.toPixels(Polygons.flatten(frame.obstaclePoints(index)));
        surface.beginGroup(obstacle.nameAt(index));
        if (obstacle.shape() instanceof Shape.Circle circle) {
            Vec2 center = Vec2.at(points, 0);
            double radius = circle.radius() * viewport.scale();
            surface.disc(center, radius, edge);
            surface.disc(center, radius - width, fill);
            for (int spoke = 0;
                    spoke < 3
                            && (obstacle.spin() != 0
                                    || frame.obstacles().get(index).angle() != 0);
                    spoke++) {
                surface.line(
                        center,
                        center.plus(Vec2.polar(
                                radius - width,
                                spoke * Numbers.TAU / 3
                                        - frame.obstacles().get(index).angle())),
                        width,
                        edge);
            }
        } else if (obstacle.shape() instanceof Shape.Line) {
            surface.polyline(points, 2.5 * look.density(), edge);
        } else {
            surface.shape(Seams.removedFrom(points), false, fill, edge, width);
        }
        surface.endGroup();
    }

    private void paintLink(Frame frame, Link link) {
        BodyFrame from = frame.bodies().get(link.bodyA());
        BodyFrame to = frame.bodies().get(link.bodyB());
        if (from.body().traits().hidden() || to.body().traits().hidden()) {
            return;
        }
        if (link.isHingeIn(frame.scene())) {
            Vec2 pivot = viewport.toPixel(to.position(link.spring().b()));
            // It shrinks with the picture, so that it does not hide a small limb.
            double radius = Numbers.clamp(HINGE * viewport.scale(), 2 * look.density(), 5 * look.density());
            surface.disc(pivot, radius, from.design(link.spring().a()).pinned() ? theme.pin() : theme.link());
            surface.disc(pivot, 0.45 * radius, theme.background());
        } else if (link.spring().coil()) {
            CoilPainter.paint(
                    surface,
                    viewport.toPixel(from.position(link.spring().a())),
                    viewport.toPixel(to.position(link.spring().b())),
                    link.lengthBetween(from.body(), to.body()) * viewport.scale(),
                    BodyPainter.SPRING * look.density(),
                    theme.link());
        } else {
            surface.line(
                    viewport.toPixel(from.position(link.spring().a())),
                    viewport.toPixel(to.position(link.spring().b())),
                    (link.spring().rigid() ? BodyPainter.STICK : BodyPainter.SPRING) * look.density(),
                    theme.link());
        }
    }
}
