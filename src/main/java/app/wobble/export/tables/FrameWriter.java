package app.wobble.export.tables;

import app.wobble.scene.frame.Energy;
import app.wobble.scene.frame.Frame;
import java.io.IOException;

/** Writes the numbers of a run, one frame at a time, in UTF-8 and in full precision. */
public interface FrameWriter {
    /** Flushes, so that a program at the other end of a pipe sees each frame as it is made. */
    void write(Frame frame, Energy energy) throws IOException;
}
