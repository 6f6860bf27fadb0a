package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Vec2;
import org.jspecify.annotations.Nullable;

/**
 * Plain text in the scene, that nothing hits.
 *
 * @param position m: its middle at frame 0
 * @param size m: the height of its type
 * @param color if not that of the theme
 * @param body index of the body that it travels with
 */
@Internal
public record Label(
        Identity identity,
        String text,
        Vec2 position,
        double size,
        @Nullable Rgba color,
        @Nullable Integer body) {
    private static final double DEFAULT_SIZE = 0.4;
    private static final int LONGEST_TEXT = 10_000;

    public Label {
        Ranges.finite("position", position);
        Ranges.positive("size", size);
        if (text.length() > LONGEST_TEXT) {
            throw new InvalidSceneException(
                    "text", "is past the limit of " + Limits.grouped(LONGEST_TEXT) + " characters");
        }
    }

    public static Label of(String text, Vec2 position) {
        return new Label(Identity.fresh(), text, position, DEFAULT_SIZE, null, null);
    }

    public long id() {
        return identity.serial();
    }

    public Label withText(String text) {
        return new Label(identity, text, position, size, color, body);
    }

    public Label withPosition(Vec2 position) {
        return new Label(identity, text, position, size, color, body);
    }

    public Label withSize(double size) {
        return new Label(identity, text, position, size, color, body);
    }

    public Label withColor(@Nullable Rgba color) {
        return new Label(identity, text, position, size, color, body);
    }

    public Label withBody(@Nullable Integer body) {
        return new Label(identity, text, position, size, color, body);
    }
}
