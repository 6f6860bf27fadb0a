package app.wobble.editor.controls;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/**
 * A group of controls.
 *
 * @param subject what they act on just now
 * @param relevant whether there is anything for them to act on
 */
public record Section(String title, Supplier<String> subject, BooleanSupplier relevant, List<Control> controls) {}
