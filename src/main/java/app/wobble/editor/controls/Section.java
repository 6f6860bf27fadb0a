package app.wobble.editor.controls;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * A group of controls.
 *
 * @param subject what they act on just now
 * @param relevant whether there is anything for them to act on
 * @param startsOpen whether it is for every day; the others start folded
 */
public record Section(
        String title, Supplier<String> subject, BooleanSupplier relevant, List<Control> controls, boolean startsOpen) {
    public Section(String title, Supplier<String> subject, BooleanSupplier relevant, List<Control> controls) {
        this(title, subject, relevant, controls, true);
    }

    public Section folded() {
        return new Section(title, subject, relevant, controls, false);
    }

    public Section onlyWhen(BooleanSupplier condition) {
        return new Section(
                title, subject, () -> condition.getAsBoolean() && relevant.getAsBoolean(), controls, startsOpen);
    }
}
