package app.wobble.io.json;

import app.wobble.scene.Scene;
import java.io.IOException;
import java.io.Writer;

/** Writes the text of a scene file. */
public final class SceneWriter {
    private SceneWriter() {}

    public static void write(Scene scene, Writer text) throws IOException {
        JsonOutput out = new JsonOutput(text);
        SceneFormat.SCENE.write(scene, out);
        out.newLine();
        text.flush();
    }
}
