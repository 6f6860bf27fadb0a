package app.wobble.editor.controls;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One field to type in. Empty text clears a value that is optional.
 *
 * @param objection why some text cannot be entered, as a sentence; or nothing if it can
 * @param enter makes the edit, as one step of history
 */
public record Entry(
        String name, Supplier<Reading> reading, Function<String, Optional<String>> objection, Consumer<String> enter) {
    /** Stands for values that differ. */
    public static final String MIXED = "mixed";

    /**
     * What a field shows.
     *
     * @param text empty if the value is absent or mixed
     * @param hint shown faintly while there is no text
     * @param clearable whether there is an optional value to take away
     */
    public record Reading(String text, String hint, boolean clearable) {}
}
