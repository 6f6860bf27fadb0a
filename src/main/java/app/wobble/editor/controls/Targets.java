package app.wobble.editor.controls;

import app.wobble.editor.Editor;
import app.wobble.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Some things in a scene that the same controls act on, such as the selected bodies. */
final class Targets<T> {
    private final Editor editor;
    private final Supplier<List<T>> current;
    private final BiFunction<Scene, UnaryOperator<T>, Scene> change;

    /** @param change applies a change to each of the things in a scene */
    Targets(Editor editor, Supplier<List<T>> current, BiFunction<Scene, UnaryOperator<T>, Scene> change) {
        this.editor = editor;
        this.current = current;
        this.change = change;
    }

    /** NaN stands for an absent value in a knob. */
    static double orNaN(@Nullable Double value) {
        return value == null ? Double.NaN : value;
    }

    static @Nullable Double orAbsent(double value) {
        return Double.isNaN(value) ? null : value;
    }

    static String counted(int count, String noun, String plural) {
        return count + " " + (count == 1 ? noun : plural);
    }

    List<T> list() {
        return current.get();
    }

    boolean any() {
        return !list().isEmpty();
    }

    /** Shows the mean of the things' values, and sets them all alike. */
    Control knob(String label, String help, Scale scale, ToDoubleFunction<T> read, BiFunction<T, Double, T> write) {
        return new Control.Knob(
                label,
                help,
                scale,
                () -> list().stream()
                        .mapToDouble(read)
                        .filter(value -> !Double.isNaN(value))
                        .average()
                        .orElse(Double.NaN),
                value -> editor.preview(
                        stepName(label), scene -> change.apply(scene, thing -> write.apply(thing, value))));
    }

    Control toggle(String label, String help, Predicate<T> read, BiFunction<T, Boolean, T> write) {
        return new Control.Toggle(
                label,
                help,
                () -> list().stream().allMatch(read),
                on -> edit(stepName(label), thing -> write.apply(thing, on)));
    }

    void edit(String name, UnaryOperator<T> edit) {
        editor.edit(name, scene -> change.apply(scene, edit));
    }

    private static String stepName(String label) {
        return "Change " + label.toLowerCase(Locale.ROOT);
    }
}
