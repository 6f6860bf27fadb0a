package app.wobble.export.page;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.export.Picture;
import app.wobble.export.encode.Png;
import app.wobble.geometry.Box;
import app.wobble.instruments.AnnotationText;
import app.wobble.io.SceneFiles;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.render.surface.RasterSurface;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Base64;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** One HTML file that runs a scene from its start, with a picture for a browser that cannot. */
public final class WebPage {
    private static final Pattern BLANK = Pattern.compile("\\{\\{(\\w+)}}");

    /** Pixels: the most that the picture has, so that it stays a small part of the file. */
    public static final int PICTURE_SIDE = 640;

    private WebPage() {}

    /** It looks as a picture does, and shows the still where it cannot run. */
    public static void write(Scene scene, Picture picture, RasterSurface still, OutputStream out) throws IOException {
        Look look = picture.look();
        Box region = picture.region();
        Rgba backdrop = Objects.requireNonNullElse(
                picture.backdrop(), Rgba.of(look.theme().background()));
        Map<String, String> blanks = Map.of(
                "title",
                asText(Objects.requireNonNullElse(scene.title(), "Wobble")),
                "backdrop",
                look.transparent() ? "transparent" : backdrop.hex(),
                "background",
                look.transparent() ? "transparent" : picture.backdrop() != null ? backdrop.hex() : nameOf(look.theme()),
                "layers",
                Arrays.stream(Layer.values())
                        .filter(look::shows)
                        .map(WebPage::nameOf)
                        .collect(Collectors.joining(" ")),
                "region",
                picture.follows()
                        ? ""
                        : region.left() + " " + region.bottom() + " " + region.right() + " " + region.top(),
                "annotations",
                AnnotationText.of(picture.annotations(), scene).entrySet().stream()
                        .map(each -> " " + each.getKey() + "=\"" + each.getValue() + '"')
                        .collect(Collectors.joining()),
                "picture",
                pngOf(still),
                // In JSON it stands only within strings, where the escape means the same.
                "scene",
                SceneFiles.text(scene).replace("<", "\\u003c"),
                "module",
                WebModule.text());
        String template = new String(WebModule.resource("page.html"), UTF_8);
        out.write(BLANK.matcher(template)
                .replaceAll(blank -> Matcher.quoteReplacement(Objects.requireNonNull(blanks.get(blank.group(1)))))
                .getBytes(UTF_8));
    }

    private static String asText(String text) {
        return Pattern.compile("[&<>\"]")
                .matcher(text)
                .replaceAll(mark -> "&#" + (int) mark.group().charAt(0) + ";");
    }

    private static String nameOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    private static String pngOf(RasterSurface surface) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        Png.write(surface.image(), png);
        return Base64.getEncoder().encodeToString(png.toByteArray());
    }
}
