package app.wobble.ui;

import app.wobble.editor.Editor;
import app.wobble.editor.tools.ToolKind;
import app.wobble.editor.tools.Toolbox;
import app.wobble.geometry.Vec2;
import app.wobble.render.RasterSurface;
import java.nio.IntBuffer;
import javafx.scene.Cursor;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The canvas. It shows the raster that the toolbox draws, pixel for pixel, and hands the pointer to it. */
public final class SceneView extends Region {
    /** The zoom for each point that the wheel scrolls. */
    private static final double ZOOM_PER_POINT = 1.004;

    private final ImageView picture = new ImageView();
    private @Nullable Raster raster;
    private Vec2 lastPan = Vec2.ZERO;

    /** A surface, and the buffer through which JavaFX reads the same pixels. */
    private record Raster(RasterSurface surface, PixelBuffer<IntBuffer> buffer) {}

    void connect(Workbench bench) {
        Editor editor = bench.editor;
        picture.setManaged(false);
        picture.setSmooth(false);
        getChildren().add(picture);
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
        Raster target = raster(Math.max(1, (int) Math.round(getWidth() * density)), Math.max(1, (int)
                Math.round(getHeight() * density)));
        picture.setFitWidth(getWidth());
        picture.setFitHeight(getHeight());
        target.buffer.updateBuffer(buffer -> {
            toolbox.paint(target.surface, density);
            return null;
        });
    }

    private Raster raster(int width, int height) {
        if (raster == null || raster.surface.width() != width || raster.surface.height() != height) {
            RasterSurface surface = new RasterSurface(width, height);
            raster = new Raster(
                    surface,
                    new PixelBuffer<>(
                            width, height, IntBuffer.wrap(surface.data()), PixelFormat.getIntArgbPreInstance()));
            picture.setImage(new WritableImage(raster.buffer));
        }
        return raster;
    }

    private static Vec2 place(MouseEvent event) {
        return new Vec2(event.getX(), event.getY());
    }
}
