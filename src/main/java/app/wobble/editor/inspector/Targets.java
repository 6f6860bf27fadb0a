package app.wobble.editor.inspector;

import app.wobble.editor.Editor;
import app.wobble.editor.Selection;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import app.wobble.editor.controls.Scale;
import app.wobble.geometry.Vec2;
import app.wobble.io.json.JsonText;
import app.wobble.scene.Limits;
import app.wobble.scene.Property;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Some things in a scene that the same controls act on, such as the selected bodies. Each control sets them alike. */
final class Targets<T> {
    /** Of a number in a field that has no slider beside it. */
    private static final int DIGITS = 6;

    private final Editor editor;
    private final Supplier<List<T>> current;
    private final BiFunction<Scene, UnaryOperator<T>, Scene> change;

    private List<T> listed = List.of();
    private @Nullable Scene listedScene;
    private @Nullable Selection listedSelection;

    /**
     * @param current depends on the editor's scene and selection alone
     * @param change applies a change to each of the things in a scene
     */
    Targets(Editor editor, Supplier<List<T>> current, BiFunction<Scene, UnaryOperator<T>, Scene> change) {
        this.editor = editor;
        this.current = current;
        this.change = change;
    }

    /** What an angle's knob shows for each radian. */
    static final double DEGREES = 180 / Math.PI;

    /** NaN stands for an absent number. */
    static double orNaN(@Nullable Double value) {
        return value == null ? Double.NaN : value;
    }

    static @Nullable Double orAbsent(double value) {
        return Double.isNaN(value) ? null : value;
    }

    static String counted(int count, String noun, String plural) {
        return count + " " + (count == 1 ? noun : plural);
    }

    // By identity: every control asks at each refresh, and a comparison of contents is as slow as the search.
    @SuppressWarnings("ReferenceEquality")
    List<T> list() {
        if (listedScene != editor.scene() || listedSelection != editor.selection()) {
            listed = current.get();
            listedScene = editor.scene();
            listedSelection = editor.selection();
        }
        return listed;
    }

    boolean any() {
        return !list().isEmpty();
    }

    boolean differ(Function<T, ?> read) {
        return list().stream().map(read).distinct().limit(2).count() > 1;
    }

    /** Those of the things that pass a test. */
    Targets<T> where(Predicate<T> test) {
        return new Targets<>(
                editor,
                () -> list().stream().filter(test).toList(),
                (scene, edit) -> change.apply(scene, thing -> test.test(thing) ? edit.apply(thing) : thing));
    }

    /** These things, and some others. */
    Targets<T> and(Targets<T> others) {
        return new Targets<>(
                editor,
                () -> Stream.concat(list().stream(), others.list().stream()).toList(),
                (scene, edit) -> others.change.apply(change.apply(scene, edit), edit));
    }

    /** One part of each of the things. */
    <P> Targets<P> part(Function<T, P> read, BiFunction<T, P, T> write) {
        return new Targets<>(
                editor,
                () -> list().stream().map(read).toList(),
                (scene, edit) -> change.apply(scene, thing -> write.apply(thing, edit.apply(read.apply(thing)))));
    }

    /** Its slider stands at the mean of the things' values. */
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
                        stepName(label), scene -> change.apply(scene, thing -> write.apply(thing, value))),
                () -> differ(read::applyAsDouble) ? Entry.MIXED : "");
    }

    /** A knob for a number that can be directed. Only the things that have the number count. */
    Control knob(String label, String help, Scale scale, Property property) {
        return knob(label, help, scale, property, 1);
    }

    /** @param factor what it shows for each unit of the scene's */
    Control knob(String label, String help, Scale scale, Property property, double factor) {
        return DirectedNumber.of(
                editor,
                knob(
                        label,
                        help,
                        scale,
                        thing -> factor * orNaN(property.get(Objects.requireNonNull(thing))),
                        (thing, value) -> property.set(thing, value / factor)),
                property,
                factor);
    }

    Control toggle(String label, String help, Predicate<T> read, BiFunction<T, Boolean, T> write) {
        return new Control.Toggle(
                label,
                help,
                () -> list().stream().allMatch(read),
                on -> edit(stepName(label), thing -> write.apply(thing, on)),
                () -> differ(read::test));
    }

    Control choice(
            String label, String help, List<String> options, Function<T, String> read, BiFunction<T, String, T> write) {
        return new Control.Choice(
                label,
                help,
                options,
                () -> differ(read)
                        ? Entry.MIXED
                        : list().stream().findFirst().map(read).orElse(""),
                option -> edit(stepName(label), thing -> write.apply(thing, option)));
    }

    Control button(String label, String help, UnaryOperator<T> edit) {
        return new Control.Buttons(label, help, List.of(new Control.Action(label, () -> edit(label, edit))));
    }

    Control number(String label, String help, Scale scale, ToDoubleFunction<T> read, BiFunction<T, Double, T> write) {
        return new Control.Fields(label, help, scale.unit(), List.of(numberEntry(label, scale, read, write)));
    }

    /** A number that may be absent. The field of a single thing then hints at the one that holds in its place. */
    Control override(
            String label,
            String help,
            Scale scale,
            Function<T, @Nullable Double> read,
            BiFunction<T, @Nullable Double, T> write,
            ToDoubleFunction<T> fallback) {
        return new Control.Fields(
                label,
                help,
                scale.unit(),
                List.of(entry(
                        label,
                        () -> list().size() == 1
                                ? scale.unset() + ": " + scale.format(fallback.applyAsDouble(list().get(0)))
                                : scale.unset(),
                        thing -> digits(scale, orNaN(read.apply(thing))),
                        typed -> {
                            Double value = orAbsent(scale.require(typed));
                            return thing -> write.apply(thing, value);
                        })));
    }

    Control vector(String label, String help, String unit, Function<T, Vec2> read, BiFunction<T, Vec2, T> write) {
        return vector(label, help, Scale.any(unit), read, write, read);
    }

    /** If the scale allows, clearing either half clears the vector. Entering one half takes the other from {@code base}. */
    Control vector(
            String label,
            String help,
            Scale scale,
            Function<T, @Nullable Vec2> read,
            BiFunction<T, @Nullable Vec2, T> write,
            Function<T, Vec2> base) {
        String name = label.replace(" x, y", "");
        return new Control.Fields(
                label,
                help,
                scale.unit(),
                List.of(
                        numberEntry(
                                name + " x",
                                scale,
                                thing -> read.apply(thing) == null
                                        ? Double.NaN
                                        : base.apply(thing).x(),
                                (thing, x) -> write.apply(
                                        thing,
                                        x.isNaN()
                                                ? null
                                                : new Vec2(x, base.apply(thing).y()))),
                        numberEntry(
                                name + " y",
                                scale,
                                thing -> read.apply(thing) == null
                                        ? Double.NaN
                                        : base.apply(thing).y(),
                                (thing, y) -> write.apply(
                                        thing,
                                        y.isNaN()
                                                ? null
                                                : new Vec2(base.apply(thing).x(), y)))));
    }

    Control text(
            String label,
            String help,
            String unset,
            Function<T, @Nullable String> read,
            BiFunction<T, @Nullable String, T> write) {
        return new Control.Text(label, help, textEntry(label, unset, read, write), false);
    }

    /** An index that may be absent. */
    Control index(
            String label,
            String help,
            String unset,
            Function<T, @Nullable Integer> read,
            BiFunction<T, @Nullable Integer, T> write) {
        return number(
                label,
                help,
                Table.INDEX.orUnset(unset),
                thing -> {
                    Integer index = read.apply(thing);
                    return index == null ? Double.NaN : index;
                },
                (thing, index) -> write.apply(thing, index.isNaN() ? null : index.intValue()));
    }

    Entry colorEntry(String name, Function<T, @Nullable Rgba> read, BiFunction<T, @Nullable Rgba, T> write) {
        return textEntry(
                name,
                "automatic",
                thing -> {
                    Rgba color = read.apply(thing);
                    return color == null ? null : color.hex();
                },
                (thing, hex) ->
                        write.apply(thing, hex == null ? null : Rgba.parse(hex.startsWith("#") ? hex : "#" + hex)));
    }

    Control paragraph(
            String label, String help, Function<T, @Nullable String> read, BiFunction<T, @Nullable String, T> write) {
        return new Control.Text(label, help, textEntry(label, "none", read, write), true);
    }

    Control json(
            String label, String help, Function<T, @Nullable String> read, BiFunction<T, @Nullable String, T> write) {
        return paragraph(
                label, help, read, (thing, json) -> write.apply(thing, json == null ? null : JsonText.compact(json)));
    }

    <R> Control table(
            String label, String help, Table<R> table, Function<T, List<R>> read, BiFunction<T, List<R>, T> write) {
        return new Control.Text(
                label,
                help,
                entry(label, () -> "none", thing -> table.format(read.apply(thing)), typed -> {
                    List<R> rows = table.parse(typed);
                    return thing -> write.apply(thing, rows);
                }),
                true);
    }

    Entry numberEntry(String name, Scale scale, ToDoubleFunction<T> read, BiFunction<T, Double, T> write) {
        return entry(name, scale::unset, thing -> digits(scale, read.applyAsDouble(thing)), typed -> {
            double value = scale.require(typed);
            return thing -> write.apply(thing, value);
        });
    }

    Entry textEntry(
            String name, String unset, Function<T, @Nullable String> read, BiFunction<T, @Nullable String, T> write) {
        return entry(
                name,
                () -> unset,
                thing -> Objects.requireNonNullElse(read.apply(thing), ""),
                typed -> thing -> write.apply(thing, typed.isBlank() ? null : typed.strip()));
    }

    void edit(String name, UnaryOperator<T> edit) {
        editor.edit(name, scene -> change.apply(scene, edit));
    }

    /** @param unset the hint for an absent value; empty if the value is required */
    private Entry entry(
            String name, Supplier<String> unset, Function<T, String> read, Function<String, UnaryOperator<T>> parse) {
        return new Entry(
                name,
                () -> reading(read, unset.get()),
                typed -> objection(name, scene -> change.apply(scene, parse.apply(typed))),
                typed -> editor.edit(stepName(name), scene -> change.apply(scene, parse.apply(typed))));
    }

    private Entry.Reading reading(Function<T, String> read, String unset) {
        String first = list().stream().findFirst().map(read).orElse("");
        boolean mixed = list().stream().skip(1).map(read).anyMatch(text -> !text.equals(first));
        return new Entry.Reading(
                mixed ? "" : first, mixed ? Entry.MIXED : unset, !unset.isEmpty() && (mixed || !first.isEmpty()));
    }

    /** Tries the edit on a copy, so that the scene's own rules judge it. */
    private Optional<String> objection(String name, UnaryOperator<Scene> edit) {
        try {
            Limits.check(edit.apply(editor.scene()));
            return Optional.empty();
        } catch (IllegalArgumentException refusal) {
            return Optional.of("Cannot " + stepName(name).toLowerCase(Locale.ROOT) + ": " + refusal.getMessage() + ".");
        }
    }

    private static String digits(Scale scale, double value) {
        return Double.isFinite(value) ? scale.format(value, DIGITS) : "";
    }

    private static String stepName(String label) {
        return "Change " + label.toLowerCase(Locale.ROOT);
    }
}
