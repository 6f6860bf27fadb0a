package app.wobble.editor;

import app.wobble.editor.arrange.Clipping;
import java.util.Optional;

/** A clipboard that several fake users can share. */
public final class FakeBoard implements Clipping.Board {
    private Optional<String> text = Optional.empty();

    @Override
    public Optional<String> text() {
        return text;
    }

    @Override
    public void put(String text) {
        this.text = Optional.of(text);
    }
}
