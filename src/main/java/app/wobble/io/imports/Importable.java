package app.wobble.io.imports;

import app.wobble.generate.BodyKind;
import app.wobble.io.LoadedScene;
import app.wobble.io.SceneFileException;
import app.wobble.io.SceneFiles;
import app.wobble.io.art.Artwork;
import app.wobble.io.files.Faults;
import app.wobble.io.files.Refusal;
import app.wobble.io.files.Source;
import app.wobble.io.files.Text;
import app.wobble.io.json.SceneReader;
import app.wobble.io.models.Soda;
import app.wobble.io.models.Xspringies;
import app.wobble.scene.Limits;
import app.wobble.scene.Scene;
import java.io.IOException;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.XmlStreamReader;
import org.jspecify.annotations.Nullable;

/** The one way in for every format: a file or a text that has been read, and can be made into a scene. Internal. */
public final class Importable {
    /** Those of the files that other programs write. */
    public static final List<String> ENDINGS = List.of("svg", "svgz", "png", "gif", "jpg", "jpeg", "xsp", "gz", "xml");

    /** The family that every Java has. */
    public static final String DEFAULT_FONT = "SansSerif";

    private interface Work<T> {
        T run() throws IOException;
    }

    private final String name;
    private final boolean artwork;
    private final Function<ArtOptions, Imported> maker;

    private Importable(String name, boolean artwork, Function<ArtOptions, Imported> maker) {
        this.name = name;
        this.artwork = artwork;
        this.maker = maker;
    }

    /** Whether a file must be imported, and not loaded as a scene. It is read only if its ending does not tell. */
    public static boolean isForeign(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return ENDINGS.stream().anyMatch(ending -> name.endsWith("." + ending))
                || (!name.endsWith(".json") && Files.isRegularFile(file) && ForeignContent.looksForeign(file));
    }

    /** The file's name without its folder and endings. */
    public static String stemOf(Path file) {
        return String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=.)(\\.[a-z]{3,4})?(\\.gz)?$", "");
    }

    public static Importable read(Path file) throws SceneFileException {
        String name = file.toString();
        return named(name, () -> {
            byte[] content = ForeignContent.read(file);
            return switch (ForeignContent.formatOf(content)) {
                case SVG -> of(name, Artwork.fromSvg(content, stemOf(file)));
                case PICTURE -> of(name, Artwork.fromPicture(content, stemOf(file)));
                case XSPRINGIES -> of(name, Xspringies.read(textOf(content), stemOf(file)));
                case XML -> of(name, Soda.read(textOf(content), stemOf(file)));
                case SCENE -> {
                    LoadedScene loaded = SceneFiles.load(name, content);
                    yield of(name, new Imported(loaded.scene(), loaded.warnings()));
                }
                case UNKNOWN -> throw ForeignContent.refusalOf(content, String.valueOf(file.getFileName()));
            };
        });
    }

    /** A picture file as a body wears it: a data URL, of a size that suits a texture. */
    public static String pictureUrl(Path file) throws SceneFileException {
        return named(file.toString(), () -> Artwork.urlOfPicture(ForeignContent.read(file)));
    }

    public static Importable ofText(String text, String fontFamily) throws SceneFileException {
        String name = "the text " + Refusal.quoted(text);
        return named(name, () -> of(name, Artwork.fromText(text, fontFamily)));
    }

    /** Whether it takes {@link ArtOptions}. If not, it is a model, with a size and a world of its own. */
    public boolean isArtwork() {
        return artwork;
    }

    public Imported toScene(ArtOptions options) throws SceneFileException {
        return toScene(options, List.of());
    }

    /** Makes the scene, with overrides as for {@link SceneFiles#load(Path, List)}. */
    public Imported toScene(ArtOptions options, List<String> overrides) throws SceneFileException {
        return named(name, () -> {
            Imported made = ofKind(maker.apply(options), options.kind());
            Limits.check(made.scene());
            return overrides.isEmpty() ? made : new Imported(overridden(made.scene(), overrides), made.notes());
        });
    }

    private static Imported ofKind(Imported made, @Nullable BodyKind kind) {
        Scene scene = made.scene();
        return kind == null
                ? made
                : new Imported(
                        scene.withBodies(
                                scene.bodies().stream().map(kind::applyTo).toList()),
                        made.notes());
    }

    /** A scene as if it had been saved, and then loaded with these overrides. */
    private Scene overridden(Scene scene, List<String> overrides) throws IOException {
        byte[] saved = SceneFiles.text(scene).getBytes(StandardCharsets.UTF_8);
        return SceneReader.read(name, Source.of(saved), overrides).scene();
    }

    private static Importable of(String name, Artwork artwork) {
        return new Importable(name, true, artwork::toScene);
    }

    private static Importable of(String name, Imported model) {
        return new Importable(name, false, options -> model);
    }

    /** What is not Unicode is in the encoding that it declares as XML, or else in that of old Windows programs. */
    private static String textOf(byte[] content) throws IOException {
        Source source = Source.of(content);
        try (Reader unicode = Text.of(source, Text.encodingOf(source)).open()) {
            return IOUtils.toString(unicode);
        } catch (CharacterCodingException other) {
            try (XmlStreamReader xml = XmlStreamReader.builder()
                    .setByteArray(content)
                    .setCharset(Text.WINDOWS)
                    .get()) {
                return xml.getEncoding().matches("UTF-8|US-ASCII|ISO-8859-1")
                        ? new String(content, Text.WINDOWS)
                        : IOUtils.toString(xml);
            } catch (UnsupportedEncodingException unknown) {
                throw new Refusal("its encoding, " + unknown.getMessage() + ", is not known");
            }
        }
    }

    /** Gives whatever goes wrong the name of its source. */
    private static <T> T named(String name, Work<T> work) throws SceneFileException {
        try {
            return work.run();
        } catch (SceneFileException named) {
            throw named;
        } catch (IOException fault) {
            throw Faults.importing(name, fault);
        } catch (IllegalArgumentException unusable) {
            String cause = String.valueOf(unusable.getMessage()).replaceFirst("\\.$", "");
            throw Faults.importing(name, new Refusal(cause));
        }
    }
}
