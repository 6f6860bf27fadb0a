package app.wobble.ui.shell;

import app.wobble.render.Theme;
import app.wobble.ui.files.Examples.Example;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.image.Image;

/** The small pictures of the examples. They come with the program, since each takes a run of its scene. */
final class Thumbnail {
    /** Points. The files have two pixels to each. */
    static final int WIDTH = 208;

    static final int HEIGHT = 124;

    private Thumbnail() {}

    static String fileOf(Example example, Theme theme) {
        return "thumbnails/"
                + example.fileName().replace(".json", "-" + theme.name().toLowerCase(Locale.ROOT) + ".png");
    }

    /** @param density pixels to a point */
    static Image of(Example example, Theme theme, double density) {
        return new Image(
                Objects.requireNonNull(Thumbnail.class.getResource(fileOf(example, theme)))
                        .toExternalForm(),
                WIDTH * density,
                HEIGHT * density,
                true,
                true);
    }
}
