package app.wobble.io.imports;

import app.wobble.scene.Scene;
import java.util.List;

/**
 * What another tool's file became. Internal.
 *
 * @param notes what was left out or changed, a sentence each
 */
public record Imported(Scene scene, List<String> notes) {
    public Imported {
        notes = List.copyOf(notes);
    }
}
