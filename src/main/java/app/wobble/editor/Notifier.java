package app.wobble.editor;

/** Where an editor's messages to the user go. */
@FunctionalInterface
public interface Notifier {
    /** Something was not done, or needs care. */
    void warn(String message);

    /** Something went well. */
    default void confirm(String message) {
        warn(message);
    }
}
