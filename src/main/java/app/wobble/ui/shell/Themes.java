package app.wobble.ui.shell;

import app.wobble.render.Theme;
import app.wobble.ui.Nodes;
import app.wobble.ui.files.Preferences;
import atlantafx.base.theme.PrimerDark;
import atlantafx.base.theme.PrimerLight;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.paint.Color;

/** Dresses windows in a theme, and remembers the choice. */
public final class Themes {
    private static final String KEY = "theme";

    private Themes() {}

    public static Theme remembered(Preferences preferences) {
        return preferences.get(KEY).filter(name(Theme.LIGHT)::equals).isPresent() ? Theme.LIGHT : Theme.DARK;
    }

    public static void remember(Theme theme, Preferences preferences) {
        preferences.put(KEY, name(theme));
    }

    public static Color background(Theme theme) {
        return Nodes.color(theme.background());
    }

    /** The base style is the whole program's, so every open window must be given the same theme. */
    public static void apply(Theme theme, Scene scene) {
        String base = (theme == Theme.DARK ? new PrimerDark() : new PrimerLight()).getUserAgentStylesheet();
        if (!base.equals(Application.getUserAgentStylesheet())) {
            Application.setUserAgentStylesheet(base);
        }
        List<String> sheets = scene.getStylesheets();
        sheets.removeAll(Stream.of(Theme.values()).map(Themes::colors).toList());
        sheets.add(0, colors(theme));
        scene.setFill(background(theme));
    }

    private static String colors(Theme theme) {
        return Objects.requireNonNull(Themes.class.getResource(name(theme) + ".css"))
                .toExternalForm();
    }

    private static String name(Theme theme) {
        return theme.name().toLowerCase(Locale.ROOT);
    }
}
