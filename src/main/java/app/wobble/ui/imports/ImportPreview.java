package app.wobble.ui.imports;

import app.wobble.editor.Selection;
import app.wobble.editor.arrange.Extent;
import app.wobble.geometry.Box;
import app.wobble.io.imports.Imported;
import app.wobble.physics.World;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Viewport;
import app.wobble.scene.Scene;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.canvas.SurfaceImage;
import java.util.Locale;
import javafx.scene.image.Image;

/** What an import would add, ready to be drawn. It can be made on any thread. */
record ImportPreview(Imported imported, Frame frame, Box extent) {
    /** The share of the longer side that is left free all round. */
    private static final double BORDER = 0.06;

    static ImportPreview of(Imported imported) {
        Scene scene = imported.scene();
        Frame frame = new World(scene.withSettings(scene.settings().withWalls(Walls.NONE))).frame();
        return new ImportPreview(imported, frame, Extent.of(frame, Selection.of(scene)));
    }

    /** The size is in points, and the density in pixels to a point. */
    Image picture(Look look, double width, double height, double density) {
        int across = (int) Math.max(1, width * density);
        int down = (int) Math.max(1, height * density);
        Viewport viewport = Viewport.fitting(extent.grown(BORDER * extent.longerSide()), across, down);
        Look withMesh =
                Look.DEFAULT.withTheme(look.theme()).with(Layer.SPRINGS, true).withDensity(density);
        return new SurfaceImage(across, down)
                .paintedBy(surface -> new ScenePainter(surface, viewport, withMesh).paint(frame));
    }

    String summary() {
        Scene scene = imported.scene();
        int bodies = scene.bodies().size();
        int obstacles = scene.obstacles().size();
        int particles = scene.bodies().stream()
                .mapToInt(body -> body.particles().size())
                .sum();
        String things = bodies > 0
                ? String.format(
                        Locale.ROOT, "%,d %s · %,d particles", bodies, bodies == 1 ? "body" : "bodies", particles)
                : String.format(Locale.ROOT, "%,d %s", obstacles, obstacles == 1 ? "obstacle" : "obstacles");
        return String.format(Locale.ROOT, "%s · %.1f × %.1f m", things, extent.width(), extent.height());
    }
}
