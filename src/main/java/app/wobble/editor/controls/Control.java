package app.wobble.editor.controls;

import app.wobble.scene.Rgba;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** One row of the inspector. */
public sealed interface Control {
    String label();

    /** What it does, in a sentence. */
    String help();

    /** What its row is built from, as against what the row reads as it goes. */
    default List<Object> form() {
        return List.of(
                label(),
                help(),
                this instanceof Choice choice
                        ? choice.options()
                        : this instanceof Buttons buttons
                                ? buttons.actions().stream().map(Action::label).toList()
                                : "");
    }

    /** The plain controls that it shows now. */
    default Stream<Control> parts() {
        if (this instanceof Directed directed) {
            return Stream.concat(Stream.of(directed.number()), directed.directing().details().stream())
                    .flatMap(Control::parts);
        }
        return this instanceof Varying varying
                ? varying.controls().get().stream().flatMap(Control::parts)
                : Stream.of(this);
    }

    /**
     * A number with a slider and a field.
     *
     * @param set may be called many times before the gesture is committed
     * @param mixed what the field says in place of the value while the things differ, and else empty
     */
    record Knob(
            String label, String help, Scale scale, DoubleSupplier value, DoubleConsumer set, Supplier<String> mixed)
            implements Control {
        public Knob(String label, String help, Scale scale, DoubleSupplier value, DoubleConsumer set) {
            this(label, help, scale, value, set, () -> "");
        }
    }

    /** While it is mixed, its value is off. */
    record Toggle(String label, String help, BooleanSupplier value, Consumer<Boolean> set, BooleanSupplier mixed)
            implements Control {
        public Toggle(String label, String help, BooleanSupplier value, Consumer<Boolean> set) {
            this(label, help, value, set, () -> false);
        }
    }

    /** One of a few words. While the things differ, its value is {@link Entry#MIXED}. */
    record Choice(String label, String help, List<String> options, Supplier<String> value, Consumer<String> set)
            implements Control {}

    /** Numbers to type, side by side. */
    record Fields(String label, String help, String unit, List<Entry> entries) implements Control {}

    /** Numbers of the running world, side by side, which cannot be typed. */
    record Readout(String label, String help, String unit, Supplier<List<Double>> values) implements Control {}

    /** Text to type, on one line or on several. */
    record Text(String label, String help, Entry entry, boolean multiline) implements Control {}

    /** A colour to pick, or to type in hexadecimal. */
    record Swatch(String label, String help, Supplier<Rgba> value, Entry hex) implements Control {}

    /** A row of buttons. */
    record Buttons(String label, String help, List<Action> actions) implements Control {}

    record Action(String label, Runnable run) {}

    /** A number that can be driven or offered as a slider. It has a small button, and the controls of its drive below it. */
    record Directed(Control number, Directing directing) implements Control {
        @Override
        public String label() {
            return number.label();
        }

        @Override
        public String help() {
            return number.help();
        }
    }

    /** Controls that come and go with what is in the scene. Those of the same {@link Control#form} are interchangeable. */
    record Varying(String label, Supplier<List<Control>> controls) implements Control {
        @Override
        public String help() {
            return "";
        }
    }

    /** One thing of a list, which can be gone to or removed. */
    record Listed(String help, String label, Runnable select, Runnable remove) implements Control {}

    /** A warning, whose label is shown while its text, which explains it, is not empty. */
    record Warning(String label, Supplier<String> text) implements Control {
        @Override
        public String help() {
            return text.get();
        }
    }
}
