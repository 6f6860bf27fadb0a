package app.wobble.ui.canvas;

import app.wobble.editor.Editor;
import app.wobble.editor.Scrolling;
import app.wobble.editor.tools.ToolKind;
import app.wobble.editor.tools.Toolbox;
import app.wobble.geometry.Vec2;
import app.wobble.io.files.OperatingSystem;
import app.wobble.ui.Workbench;
import javafx.scene.Cursor;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** The canvas. It shows the raster that the toolbox draws, pixel for pixel, and hands the pointer to it. */
public final class SceneView extends Region {
    /** There a wheel speeds up in fractions of a notch too, but fingers are announced as a gesture. */
    private static final boolean MAC = OperatingSystem.THIS == OperatingSystem.MAC;

    /** How many items of the View menu come before the one about scrolling. */
    private static final int ZOOM_ITEMS = 3;

    private final ImageView view = new ImageView();
    private Vec2 lastPan = Vec2.ZERO;
    private boolean inScrollGesture;

    /** Two take turns, as JavaFX's render thread may still be reading one frame while the next is painted. */
    private @Nullable SurfaceImage shown;

    private @Nullable SurfaceImage spare;

    public void connect(Workbench bench) {
        Editor editor = bench.editor;
        view.setManaged(false);

        getChildren().add(view);
        setFocusTraversable(true);
        layoutBoundsProperty().addListener((property, before, bounds) -> {
            editor.camera().resize(bounds.getWidth(), bounds.getHeight());
            editor.changed();
        });
        followPointer(bench.toolbox, editor);
        followScrolling(bench);
        bench.onRefresh(() -> setCursor(
                bench.toolbox.kind() == ToolKind.SELECT || editor.playMode().isOn()
                        ? Cursor.DEFAULT
                        : Cursor.CROSSHAIR));
        bench.onPaint(() -> paint(bench.toolbox));
    }

    private void followScrolling(Workbench bench) {
        Editor editor = bench.editor;
        Scrolling scrolling = new Scrolling(editor.camera());
        CheckMenuItem pans = new CheckMenuItem("Scrolling always pans (for a trackpad)");
        pans.setId("scrollingPans");
        pans.setAccelerator(KeyCombination.valueOf("Shift+T"));
        pans.setOnAction(event -> scrolling.setAlwaysPans(pans.isSelected()));
        bench.menu("viewMenu").getItems().add(ZOOM_ITEMS, pans);
        setOnScrollStarted(event -> inScrollGesture = true);
        setOnScrollFinished(event -> inScrollGesture = false);
        setOnScroll(event -> {
            double time = System.nanoTime() / 1e9;
            if (comesFromFingers(event)) {
                scrolling.sawFingers(time);
            }
            scrolling.scroll(
                    new Vec2(event.getX(), event.getY()),
                    new Vec2(event.getDeltaX(), event.getDeltaY()),
                    event.isControlDown() || event.isShortcutDown(),
                    time);
            editor.changed();
        });
        setOnZoom(event -> {
            // macOS may send a factor that is not a number as a pinch begins.
            if (event.getZoomFactor() > 0) {
                editor.camera().zoom(new Vec2(event.getX(), event.getY()), event.getZoomFactor());
                editor.changed();
            }
        });
    }

    private boolean comesFromFingers(ScrollEvent event) {
        double notches = event.getDeltaY() / event.getMultiplierY();
        return inScrollGesture
                || event.isInertia()
                || event.isDirect()
                || (!MAC && Math.abs(notches - Math.rint(notches)) > 0.001);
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
        double density = SurfaceImage.densityFor(getScene().getWindow().getOutputScaleX(), getWidth(), getHeight());
        int width = Math.max(1, (int) Math.round(getWidth() * density));
        int height = Math.max(1, (int) Math.round(getHeight() * density));
        SurfaceImage next = spare != null && spare.hasSize(width, height) ? spare : new SurfaceImage(width, height);
        view.setSmooth(density < getScene().getWindow().getOutputScaleX());
        view.setFitWidth(width / density);
        view.setFitHeight(height / density);
        view.setImage(next.paintedBy(surface -> toolbox.paint(surface, density)));
        spare = shown;
        shown = next;
    }

    private static Vec2 place(MouseEvent event) {
        return new Vec2(event.getX(), event.getY());
    }
}
