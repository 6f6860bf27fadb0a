package app.wobble.export;

/** Hears how far long work has come. It cancels the work by throwing a {@code CancellationException}. */
public interface Progress {
    /** The share runs from 0 to 1. */
    void reached(double share);
}
