package app.wobble.ui;

import app.wobble.editor.Editor;
import app.wobble.editor.tools.ToolKind;
import app.wobble.editor.tools.Toolbox;
import app.wobble.geometry.Vec2;
import javafx.scene.Cursor;
import javafx.scene.image.ImageView;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The canvas. It shows the raster that the toolbox draws, pixel for pixel, and hands the pointer to it. */
public final class SceneView extends Region {
    /** The zoom for each point that the wheel scrolls. */
    private static final double ZOOM_PER_POINT = 1.004;

    private final ImageView view = new ImageView();
    private Vec2 lastPan = Vec2.ZERO;

    /** Two take turns, as JavaFX's render thread may still be reading one frame while the next is painted. */
    private @Nullable Picture shown;

    private @Nullable Picture spare;

    void connect(Workbench bench) {
        Editor editor = bench.editor;
        view.setManaged(false);
        view.setSmooth(false);
        getChildren().add(view);
        setFocusTraversable(true);
        layoutBoundsProperty().addListener((property, before, bounds) -> {
            editor.camera().resize(bounds.getWidth(), bounds.getHeight());
            editor.changed();
        });
        followPointer(bench.toolbox, editor);
        setOnScroll(event -> {
            editor.camera().zoom(new Vec2(event.getX(), event.getY()), Math.pow(ZOOM_PER_POINT, event.getDeltaY()));
            editor.changed();
        });
        bench.onRefresh(() -> setCursor(bench.toolbox.kind() == ToolKind.SELECT ? Cursor.DEFAULT : Cursor.CROSSHAIR));
        bench.onPaint(() -> paint(bench.toolbox));
    }

    private void followPointer(Toolbox toolbox, Editor editor) {
        setOnMousePressed(event -> {
            requestFocus();
            lastPan = place(event);
            if (event.getButton() == MouseButton.PRIMARY) {
                toolbox.press(place(event), event.isShiftDown());
            }
        });
        setOnMouseMoved(event -> toolbox.move(place(event), event.isShiftDown()));
        setOnMouseDragged(event -> {
            if (event.isMiddleButtonDown() || event.isSecondaryButtonDown()) {
                editor.camera().pan(place(event).minus(lastPan));
            }
            lastPan = place(event);
            toolbox.move(place(event), event.isShiftDown());
        });
        setOnMouseReleased(event -> {
            if (event.getButton() == MouseButton.PRIMARY) {
                toolbox.release(place(event), event.isShiftDown());
            }
        });
        setOnMouseExited(event -> toolbox.leave());
    }

    private void paint(Toolbox toolbox) {
        double density = getScene().getWindow().getOutputScaleX();
        int width = Math.max(1, (int) Math.round(getWidth() * density));
        int height = Math.max(1, (int) Math.round(getHeight() * density));
        Picture next = spare != null && spare.hasSize(width, height) ? spare : new Picture(width, height);
        view.setFitWidth(getWidth());
        view.setFitHeight(getHeight());
        view.setImage(next.paintedBy(surface -> toolbox.paint(surface, density)));
        spare = shown;
        shown = next;
    }

    private static Vec2 place(MouseEvent event) {
        return new Vec2(event.getX(), event.getY());
    }
}
