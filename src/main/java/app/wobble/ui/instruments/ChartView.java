package app.wobble.ui.instruments;

import app.wobble.editor.Editor;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.plot.Chart;
import app.wobble.instruments.plot.PlotPainter;
import app.wobble.ui.Workbench;
import app.wobble.ui.canvas.SurfaceImage;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** Shows the plot as it is drawn in exports too. A press or a drag in it seeks. */
public final class ChartView extends Region {
    private final ImageView view = new ImageView();

    /** Two take turns, as JavaFX's render thread may still be reading one while the next is painted. */
    private @Nullable SurfaceImage shown;

    private @Nullable SurfaceImage spare;
    private @Nullable Chart drawn;

    void connect(Workbench bench) {
        view.setManaged(false);
        view.setSmooth(false);
        getChildren().add(view);
        layoutBoundsProperty().addListener((property, before, bounds) -> bench.editor.changed());
        setOnMousePressed(event -> seekTo(event, bench));
        setOnMouseDragged(event -> seekTo(event, bench));
    }

    void paint(Chart.Data data, Editor editor) {
        double density = SurfaceImage.densityFor(getScene().getWindow().getOutputScaleX(), getWidth(), getHeight());
        int width = Math.max(1, (int) Math.round(getWidth() * density));
        int height = Math.max(1, (int) Math.round(getHeight() * density));
        SurfaceImage next = spare != null && spare.hasSize(width, height) ? spare : new SurfaceImage(width, height);
        view.setFitWidth(width / density);
        view.setFitHeight(height / density);
        view.setImage(next.paintedBy(surface -> {
            surface.clear(0);
            drawn = new PlotPainter(surface, editor.look().withDensity(density)).paint(data, editor.scene(), Vec2.ZERO);
        }));
        spare = shown;
        shown = next;
    }

    private void seekTo(MouseEvent event, Workbench bench) {
        Chart chart = drawn;
        if (chart != null && event.isPrimaryButtonDown()) {
            Vec2 place = new Vec2(event.getX() - PlotPainter.LEFT, event.getY() - PlotPainter.TOP);
            bench.run(() -> bench.plot.seek(chart.timeAt(place)));
        }
    }
}
