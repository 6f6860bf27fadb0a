package app.wobble.export;

import app.wobble.scene.frame.Frame;

/** Where an export takes its frames from. They are asked for in order. */
public interface Run {
    /** The number of the earliest frame. */
    int first();

    /** Does the work of reaching a frame, so that a long way can be gone in short steps. */
    void stepTo(int number);

    Frame frame(int number);
}
