package app.wobble.io.json;

import app.wobble.scene.Scene;
import java.io.IOException;
import java.io.Writer;

/** Writes the text of a scene file. */
public final class SceneWriter {
    private SceneWriter() {}

    /** The file gets the lowest version that has all its keys, which a dry run finds. */
    public static void write(Scene scene, Writer text) throws IOException {
        JsonOutput dryRun = new JsonOutput(Writer.nullWriter());
        SceneFormat.scene(Header.NEWEST).write(scene, dryRun);
        JsonOutput out = new JsonOutput(text);
        SceneFormat.scene(dryRun.version()).write(scene, out);
        out.newLine();
        text.flush();
    }
}
