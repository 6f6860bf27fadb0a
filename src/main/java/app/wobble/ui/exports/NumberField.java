package app.wobble.ui.exports;

import app.wobble.editor.controls.Scale;
import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;
import javafx.scene.control.TextField;

/** A field for one number. It takes suggestions until the user has typed in it. */
final class NumberField {
    final TextField node = new TextField();

    private final String name;
    private final Scale scale;
    private boolean suggesting;
    private boolean typed;

    /** The name starts with a capital, and gives the field its id. */
    NumberField(String name, Scale scale, Runnable onTyped) {
        this.name = name;
        this.scale = scale;
        node.setId("export-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        node.setAccessibleText(name);
        node.textProperty().addListener((property, before, text) -> {
            node.pseudoClassStateChanged(Styles.STATE_DANGER, scale.parse(text).isEmpty());
            if (!suggesting) {
                typed = true;
                onTyped.run();
            }
        });
    }

    void suggest(double value) {
        if (!typed && Double.isFinite(value)) {
            suggesting = true;
            node.setText(spell(value));
            suggesting = false;
        }
    }

    void forgetTyping() {
        typed = false;
    }

    /** Refuses what is no such number with an {@link IllegalArgumentException} that holds a sentence for the user. */
    double value() {
        OptionalDouble value = scale.parse(node.getText());
        return value.orElseThrow(() -> new IllegalArgumentException(name + " must be " + scale.expectation() + "."));
    }

    /** Three decimals tell any two frames apart. */
    static String spell(double value) {
        return BigDecimal.valueOf(value)
                .setScale(3, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }
}
