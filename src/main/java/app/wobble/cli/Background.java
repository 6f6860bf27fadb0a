package app.wobble.cli;

import app.wobble.render.Theme;
import app.wobble.scene.Rgba;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The value of --background: the room in one of the themes, or a plain colour in its place. */
record Background(Theme theme, @Nullable Rgba plain) {
    static final Background DEFAULT = new Background(Theme.DARK, null);

    static final class Converter implements ITypeConverter<Background> {
        @Override
        public Background convert(String text) {
            if (text.matches("#?\\p{XDigit}{6}")) {
                return new Background(Theme.DARK, Rgba.parse(text.startsWith("#") ? text : "#" + text));
            }
            return switch (text.toLowerCase(Locale.ROOT)) {
                case "dark" -> DEFAULT;
                case "light" -> new Background(Theme.LIGHT, null);
                default ->
                    throw new TypeConversionException(
                            "expected dark, light or a colour such as '#ffffff', but got '" + text + "'");
            };
        }
    }
}
