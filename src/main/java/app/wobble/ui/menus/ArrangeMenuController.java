package app.wobble.ui.menus;

import app.wobble.editor.arrange.Arranging;
import app.wobble.editor.arrange.Snapping;
import app.wobble.geometry.Vec2;
import app.wobble.ui.Workbench;
import javafx.fxml.FXML;
import javafx.scene.control.CheckMenuItem;

/** The Arrange menu. */
final class ArrangeMenuController {
    private final Workbench bench;
    private final Arranging arranging;
    private final Snapping snapping;

    @FXML
    private CheckMenuItem toGrid;

    @FXML
    private CheckMenuItem toParticles;

    ArrangeMenuController(Workbench bench) {
        this.bench = bench;
        arranging = new Arranging(bench.editor);
        snapping = bench.editor.snapping();
    }

    @FXML
    void initialize() {
        bench.onRefresh(() -> {
            toGrid.setSelected(snapping.toGrid());
            toParticles.setSelected(snapping.toParticles());
        });
    }

    @FXML
    void flipHorizontally() {
        bench.run(arranging::flipHorizontally);
    }

    @FXML
    void flipVertically() {
        bench.run(arranging::flipVertically);
    }

    @FXML
    void turnLeft() {
        bench.run(() -> arranging.turn(1));
    }

    @FXML
    void turnRight() {
        bench.run(() -> arranging.turn(-1));
    }

    @FXML
    void enlarge() {
        bench.run(() -> arranging.scale(1));
    }

    @FXML
    void shrink() {
        bench.run(() -> arranging.scale(-1));
    }

    @FXML
    void nudgeLeft() {
        nudge(-1, 0);
    }

    @FXML
    void nudgeRight() {
        nudge(1, 0);
    }

    @FXML
    void nudgeUp() {
        nudge(0, 1);
    }

    @FXML
    void nudgeDown() {
        nudge(0, -1);
    }

    @FXML
    void snapToGrid() {
        snapping.setToGrid(!snapping.toGrid());
    }

    @FXML
    void snapToParticles() {
        snapping.setToParticles(!snapping.toParticles());
    }

    private void nudge(double across, double up) {
        bench.run(() -> arranging.nudge(new Vec2(across, up), false));
        arranging.endNudge();
    }
}
