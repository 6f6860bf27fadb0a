package app.wobble.editor.controls;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A group of controls.
 *
 * @param subject what they act on just now
 * @param relevant whether there is anything for them to act on
 * @param startsOpen whether it is for every day; the others start folded
 * @param conditions by the label of each control that does not always apply, whether it does now
 */
public record Section(
        String title,
        Supplier<String> subject,
        BooleanSupplier relevant,
        List<Control> controls,
        boolean startsOpen,
        Map<String, BooleanSupplier> conditions) {
    public Section(String title, Supplier<String> subject, BooleanSupplier relevant, List<Control> controls) {
        this(title, subject, relevant, controls, true, Map.of());
    }

    public Section folded() {
        return new Section(title, subject, relevant, controls, false, conditions);
    }

    public Section onlyWhen(BooleanSupplier condition) {
        return new Section(
                title,
                subject,
                () -> condition.getAsBoolean() && relevant.getAsBoolean(),
                controls,
                startsOpen,
                conditions);
    }

    /** With some controls, named by their labels, that are shown only while a condition holds. */
    public Section showing(BooleanSupplier condition, String... labels) {
        Map<String, BooleanSupplier> more = new HashMap<>(conditions);
        Arrays.stream(labels).forEach(label -> more.put(label, condition));
        return new Section(title, subject, relevant, controls, startsOpen, Map.copyOf(more));
    }

    /** With the control of this label changed. */
    public Section replacing(String label, UnaryOperator<Control> change) {
        if (controls.stream().noneMatch(control -> control.label().equals(label))) {
            throw new IllegalArgumentException(title + " has no control " + label);
        }
        return new Section(
                title,
                subject,
                relevant,
                controls.stream()
                        .map(control -> control.label().equals(label) ? change.apply(control) : control)
                        .toList(),
                startsOpen,
                conditions);
    }

    public boolean shows(Control control) {
        return conditions.getOrDefault(control.label(), () -> true).getAsBoolean();
    }
}
