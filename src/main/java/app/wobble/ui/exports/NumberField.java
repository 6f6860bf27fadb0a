package app.wobble.ui.exports;

import app.wobble.editor.controls.Scale;
import app.wobble.export.Clip;
import app.wobble.export.PictureSize;
import app.wobble.export.encode.Packing;
import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import javafx.scene.control.TextField;

/** A field for one number. It takes suggestions until the user has typed in it. */
public final class NumberField extends TextField {
    /** What a field takes. */
    public enum Range {
        SECONDS,
        RATE,
        PIXELS,
        METRES,
        PADDING,
        SHARE
    }

    private Range range = Range.METRES;
    private Runnable onTyped = () -> {};
    private boolean suggesting;
    private boolean typed;

    public NumberField() {
        textProperty().addListener((property, before, text) -> {
            pseudoClassStateChanged(Styles.STATE_DANGER, scale().parse(text).isEmpty());
            if (!suggesting) {
                typed = true;
                onTyped.run();
            }
        });
    }

    public String getName() {
        return getAccessibleText();
    }

    /** It starts with a capital, and gives the field its id. */
    public void setName(String name) {
        setId("export-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        setAccessibleText(name);
    }

    public Range getRange() {
        return range;
    }

    public void setRange(Range range) {
        this.range = range;
    }

    static void onTyped(Runnable changed, NumberField... fields) {
        for (NumberField field : fields) {
            field.onTyped = changed;
        }
    }

    void suggest(double value) {
        if (!typed && Double.isFinite(value)) {
            suggesting = true;
            setText(spell(value));
            suggesting = false;
        }
    }

    void forgetTyping() {
        typed = false;
    }

    /** Refuses what is no such number with an {@link IllegalArgumentException} that holds a sentence for the user. */
    double value() {
        return scale().parse(getText())
                .orElseThrow(() -> new IllegalArgumentException(getName() + " must be " + scale().expectation() + "."));
    }

    /** Three decimals tell any two frames apart. */
    static String spell(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    private Scale scale() {
        return switch (range) {
            case SECONDS -> Scale.linear("s", 0, 86_400);
            case RATE -> Scale.whole(1, 60, Clip.HIGHEST_RATE);
            case PIXELS -> Scale.whole(1, PictureSize.LONGEST_SIDE, PictureSize.LONGEST_SIDE);
            case METRES -> Scale.linear("m", -1e9, 1e9);
            case PADDING -> Scale.whole(0, Packing.MOST_PADDING, Packing.MOST_PADDING);
            case SHARE -> Scale.linear("", -10, 10);
        };
    }
}
