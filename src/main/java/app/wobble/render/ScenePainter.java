package app.wobble.render;

import app.wobble.geometry.Box;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Polygons;
import app.wobble.geometry.Vec2;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Link;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.BodyFrame;
import app.wobble.scene.frame.Frame;
import app.wobble.scene.frame.Outlines;
import java.util.Objects;

/** Draws a frame: the room, then the obstacles, the bodies and the links. */
public final class ScenePainter {
    /** Points between grid lines, at the least. */
    private static final double GRID_SPACING = 45;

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

    /** The metres between grid lines at this many points per metre: 1, 2 or 5 times a power of ten. */
    public static double gridStep(double scale) {
        double least = GRID_SPACING / scale;
        double power = StrictMath.pow(10, Math.floor(StrictMath.log10(least)));
        return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
    }

    public void paint(Frame frame) {
        paintRoom(frame);
        paintContents(frame);
    }

    /** Starts a picture with the background, the grid and the walls. */
    public void paintRoom(Frame frame) {
        surface.clear(look.transparent() ? 0 : theme.background());
        if (!look.transparent()) {
            if (look.shows(Layer.GRID)) {
                paintGrid();
            }
            paintWalls(frame.scene().settings().walls());
        }
    }

    /** Draws all but the room, over whatever is on the surface. */
    public void paintContents(Frame frame) {
        for (int i = 0; i < frame.obstacles().size(); i++) {
            if (!frame.scene().obstacles().get(i).traits().hidden()) {
                paintObstacle(frame, i);
            }
        }
        BodyPainter painter = new BodyPainter(surface, viewport, look, new Outlines(frame, viewport.scale()));
        for (int i = 0; i < frame.bodies().size(); i++) {
            BodyFrame body = frame.bodies().get(i);
            if (!body.body().traits().hidden()) {
                surface.beginGroup(frame.scene().nameOf(i));
                painter.paint(body, Palette.colorOf(body.body(), i));
                surface.endGroup();
            }
        }
        frame.intactLinks().forEach(link -> paintLink(frame, link));
    }

    private void paintGrid() {
        double step = gridStep(viewport.scale() / look.density());
        double width = Math.rint(look.density());
        Box visible = viewport.visible();
        for (int line = 0; line <= viewport.width() / GRID_SPACING; line++) {
            double x = Math.rint(viewport.pixelX((Math.ceil(visible.left() / step) + line) * step));
            surface.rectangle(x, 0, x + width, viewport.height(), theme.grid());
        }
        for (int line = 0; line <= viewport.height() / GRID_SPACING; line++) {
            double y = Math.rint(viewport.pixelY((Math.ceil(visible.bottom() / step) + line) * step));
            surface.rectangle(0, y, viewport.width(), y + width, theme.grid());
        }
    }

    private void paintWalls(Walls walls) {
        double left = Math.rint(viewport.pixelX(walls.left()));
        double right = Math.rint(viewport.pixelX(walls.right()));
        double top = Math.rint(viewport.pixelY(walls.top()));
        double bottom = Math.rint(viewport.pixelY(walls.bottom()));
        double edge = Math.rint(2 * look.density());
        surface.rectangle(left - edge, top - edge, left, bottom + edge, theme.wallEdge());
        surface.rectangle(right, top - edge, right + edge, bottom + edge, theme.wallEdge());
        surface.rectangle(left, top - edge, right, top, theme.wallEdge());
        surface.rectangle(left, bottom, right, bottom + edge, theme.wallEdge());
        paintOutside(left - edge, top - edge, right + edge, bottom + edge, theme.wall());
    }

    private void paintOutside(double left, double top, double right, double bottom, int color) {
        surface.rectangle(0, 0, left, surface.height(), color);
        surface.rectangle(right, 0, surface.width(), surface.height(), color);
        surface.rectangle(left, 0, right, top, color);
        surface.rectangle(left, bottom, right, surface.height(), color);
    }

    private void paintObstacle(Frame frame, int index) {
        Obstacle obstacle = frame.scene().obstacles().get(index);
        int color = Palette.colorOf(obstacle);
        int fill = Palette.mixed(color, theme.background(), 0.45);
        int edge = Palette.mixed(color, theme.ink(), 0.15);
        double width = 1.5 * look.density();
        double[] points = viewport.toPixels(Polygons.flatten(frame.obstaclePoints(index)));
        surface.beginGroup(Objects.requireNonNullElse(obstacle.traits().name(), "obstacle " + (index + 1)));
        if (obstacle.shape() instanceof Shape.Circle circle) {
            Vec2 center = Vec2.at(points, 0);
            double radius = circle.radius() * viewport.scale();
            surface.disc(center, radius, edge);
            surface.disc(center, radius - width, fill);
            for (int spoke = 0; spoke < 3 && obstacle.spin() != 0; spoke++) {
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
        if (!from.body().traits().hidden() && !to.body().traits().hidden()) {
            surface.line(
                    viewport.toPixel(from.position(link.spring().a())),
                    viewport.toPixel(to.position(link.spring().b())),
                    (link.spring().rigid() ? BodyPainter.STICK : BodyPainter.SPRING) * look.density(),
                    theme.link());
        }
    }
}
