package app.wobble.editor;

import app.wobble.render.Look;
import app.wobble.render.Viewport;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.Frame;

/** Something that the editor draws together with the scene, such as an instrument. */
public interface Overprint {
    void paint(Surface surface, Viewport viewport, Look look, Frame frame);
}
