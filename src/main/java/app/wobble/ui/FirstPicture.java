package app.wobble.ui;

import app.wobble.render.Framing;
import app.wobble.render.Look;
import app.wobble.render.ScenePainter;
import app.wobble.render.Theme;
import app.wobble.render.Viewport;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.canvas.SurfaceImage;
import javafx.geometry.Insets;
import javafx.scene.Scene;
import javafx.scene.image.ImageView;
import javafx.scene.text.Text;

/** What the window shows while its controls load: the scene, where the canvas will be, and a word on the wait. */
final class FirstPicture {
    /** Points that the controls and the caption take around the canvas. Another font may change them by a few. */
    private static final Insets CONTROLS = new Insets(112, 316, 67, 104);

    private FirstPicture() {}

    /** Lies where the status bar will be. */
    static Text caption(String words, Scene scene, Theme theme) {
        Text caption = new Text(12, 0, words);
        caption.yProperty().bind(scene.heightProperty().subtract(9));
        caption.setFill(Nodes.color(theme.ink()));
        return caption;
    }

    static ImageView of(Frame frame, Scene scene, Theme theme) {
        double density = scene.getWindow().getOutputScaleX();
        int width = pixels(scene.getWidth() - CONTROLS.getLeft() - CONTROLS.getRight(), density);
        int height = pixels(scene.getHeight() - CONTROLS.getTop() - CONTROLS.getBottom(), density);
        Viewport viewport = Viewport.fitting(Framing.contentOf(frame), width, height);
        Look look = Look.DEFAULT.withTheme(theme).withDensity(density);
        ImageView view = new ImageView(new SurfaceImage(width, height)
                .paintedBy(surface -> new ScenePainter(surface, viewport, look).paint(frame)));
        view.setX(CONTROLS.getLeft());
        view.setY(CONTROLS.getTop());
        view.setFitWidth(width / density);
        view.setFitHeight(height / density);
        view.setSmooth(false);
        return view;
    }

    private static int pixels(double points, double density) {
        return Math.max(1, (int) Math.round(points * density));
    }
}
