package app.wobble.render;

import app.wobble.geometry.Box;
import app.wobble.render.surface.Surface;
import app.wobble.scene.Walls;

/** Draws what is behind a scene: the background, the grid and the walls. */
public final class RoomPainter {
    /** Points between grid lines, at the least. */
    private static final double GRID_SPACING = 45;

    private final Surface surface;
    private final Viewport viewport;
    private final Look look;
    private final Theme theme;

    RoomPainter(Surface surface, Viewport viewport, Look look) {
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

    void paint(Walls walls) {
        surface.clear(look.transparent() ? 0 : theme.background());
        if (!look.transparent()) {
            if (look.shows(Layer.GRID)) {
                paintGrid();
            }
            paintWalls(walls);
        }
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
}
