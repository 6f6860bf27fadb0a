package app.wobble.editor.inspector;

import static org.assertj.core.api.Assertions.assertThat;

import app.wobble.editor.FakeUser;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Entry;
import java.util.Optional;
import java.util.stream.Stream;

/** Types into the inspector's fields, by their names. */
public record Typist(FakeUser user) {
    public Typist enter(String field, String text) {
        assertThat(objection(field, text)).isEmpty();
        entry(field).enter().accept(text);
        return this;
    }

    public Optional<String> objection(String field, String text) {
        return entry(field).objection().apply(text);
    }

    public Entry.Reading reading(String field) {
        return entry(field).reading().get();
    }

    public Typist choose(String choice, String option) {
        user.control(Control.Choice.class, choice).set().accept(option);
        return this;
    }

    public Typist press(String button) {
        user.control(Control.Buttons.class, button).actions().get(0).run().run();
        return this;
    }

    private Entry entry(String name) {
        return user.shownSections().stream()
                .flatMap(section -> section.controls().stream())
                .flatMap(Typist::entries)
                .filter(entry -> entry.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new AssertionError("The inspector shows no field " + name));
    }

    private static Stream<Entry> entries(Control control) {
        if (control instanceof Control.Directed directed) {
            return entries(directed.number());
        }
        if (control instanceof Control.Fields fields) {
            return fields.entries().stream();
        }
        if (control instanceof Control.Text text) {
            return Stream.of(text.entry());
        }
        return control instanceof Control.Swatch swatch ? Stream.of(swatch.hex()) : Stream.empty();
    }
}
