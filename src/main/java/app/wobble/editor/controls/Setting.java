package app.wobble.editor.controls;

import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;

/** A value that belongs to a tool and not to the scene, so changing it is no edit. */
public final class Setting<T> {
    private T value;

    public Setting(T value) {
        this.value = value;
    }

    public T get() {
        return value;
    }

    public void set(T changed) {
        value = changed;
    }

    public void update(UnaryOperator<T> change) {
        value = change.apply(value);
    }

    public Control knob(
            String label, String help, Scale scale, ToDoubleFunction<T> read, BiFunction<T, Double, T> write) {
        return new Control.Knob(
                label, help, scale, () -> read.applyAsDouble(value), number -> set(write.apply(value, number)));
    }

    public Control counter(
            String label, String help, Scale scale, ToDoubleFunction<T> read, BiFunction<T, Integer, T> write) {
        return knob(label, help, scale, read, (options, number) -> write.apply(options, number.intValue()));
    }

    public Control toggle(String label, String help, Predicate<T> read, BiFunction<T, Boolean, T> write) {
        return new Control.Toggle(label, help, () -> read.test(value), on -> set(write.apply(value, on)));
    }
}
