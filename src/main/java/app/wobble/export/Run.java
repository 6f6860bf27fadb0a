package app.wobble.export;

import app.wobble.scene.frame.Frame;

/** Where an export takes its frames from. They are asked for in order. */
public interface Run {
    /** The number of the earliest frame. */
    int first();

    /** The number of the latest frame that it can give. */
    default int last() {
        return Integer.MAX_VALUE;
    }

    /** Does the work of reaching a frame, so that a long way can be gone in short steps. */
    void stepTo(int number);

    Frame frame(int number);

    /** The same run, ready to be asked for its first frame. */
    Run restarted();

    /** Has its frames hold what instruments read, if they do not anyway. */
    default void measure() {}
}
