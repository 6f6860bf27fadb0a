package app.wobble.ui.canvas;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.instruments.RulerEnds;
import app.wobble.render.Viewport;
import app.wobble.ui.Workbench;
import java.util.Optional;
import javafx.fxml.FXML;
import javafx.scene.control.Label;

/** The ruler's reading over the canvas. */
final class RulerReadingController {
    /** Points between the ruler and its reading. */
    private static final double GAP = 8;

    private final Workbench bench;

    @FXML
    private Label reading;

    RulerReadingController(Workbench bench) {
        this.bench = bench;
    }

    @FXML
    void initialize() {
        bench.onPaint(this::showReading);
    }

    /** Beside the middle of the ruler, away from its ticks, and always within the canvas. */
    private void showReading() {
        Optional<RulerEnds.Reading> measured =
                bench.toolbox.ruler().reading(bench.editor.playback().shown());
        reading.setVisible(measured.isPresent());
        measured.ifPresent(ruler -> {
            reading.setText(ruler.text());
            reading.autosize();
            Viewport viewport = bench.editor.camera().viewport();
            Vec2 from = viewport.toPixel(ruler.from());
            Vec2 to = viewport.toPixel(ruler.to());
            Vec2 aside = to.minus(from).unit().rotated(-Numbers.TAU / 4);
            Vec2 half = new Vec2(reading.getWidth() / 2, reading.getHeight() / 2);
            double clearance = GAP + Math.abs(aside.x()) * half.x() + Math.abs(aside.y()) * half.y();
            Vec2 corner = from.toward(to, 0.5).plus(aside.times(clearance)).minus(half);
            reading.relocate(
                    Math.rint(Numbers.clamp(corner.x(), 0, viewport.width() - reading.getWidth())),
                    Math.rint(Numbers.clamp(corner.y(), 0, viewport.height() - reading.getHeight())));
        });
    }
}
