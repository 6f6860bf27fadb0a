package app.wobble.io;

import app.wobble.Internal;
import app.wobble.scene.Scene;
import java.util.List;

/**
 * A scene as it was read.
 *
 * @param scene what the file holds
 * @param warnings whole sentences for the user, each of which names the file
 */
public record LoadedScene(Scene scene, List<String> warnings) {
    @Internal
    public LoadedScene {
        warnings = List.copyOf(warnings);
    }
}
