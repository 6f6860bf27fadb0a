package app.wobble.editor.controls;

import app.wobble.scene.Rgba;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;

/** One row of the inspector. */
public sealed interface Control {
    String label();

    /** What it does, in a sentence. */
    String help();

    /** A number with a slider and a field. {@code set} may be called many times before the gesture is committed. */
    record Knob(String label, String help, Scale scale, DoubleSupplier value, DoubleConsumer set) implements Control {}

    record Toggle(String label, String help, BooleanSupplier value, Consumer<Boolean> set) implements Control {}

    record Swatch(String label, String help, Supplier<Rgba> value, Consumer<Rgba> set) implements Control {}

    /** A row of buttons. */
    record Buttons(String label, String help, List<Action> actions) implements Control {}

    record Action(String label, Runnable run) {}

    /** A warning, whose label is shown while its text, which explains it, is not empty. */
    record Warning(String label, Supplier<String> text) implements Control {
        @Override
        public String help() {
            return text.get();
        }
    }
}
