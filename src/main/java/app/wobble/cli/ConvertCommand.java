package app.wobble.cli;

import static java.util.Objects.requireNonNullElse;

import app.wobble.io.SceneFileException;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.scene.Scene;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "convert",
        description = "Makes a scene of a drawing, a picture, a text or another program's model, or checks a scene"
                + " and writes it out as the editor would save it.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class ConvertCommand implements Callable<Integer> {
    @Spec
    CommandSpec command;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "An SVG, a PNG, an xspringies or sodaconstructor model, or a scene.")
    @Nullable
    Path file;

    @Mixin
    SceneOutput output;

    @Option(names = "--text", paramLabel = "TEXT", description = "Letters to make into bodies, in place of FILE.")
    @Nullable
    String text;

    @Option(names = "--font", paramLabel = "FAMILY", description = "An installed font for --text. Default: SansSerif.")
    @Nullable
    String font;

    @Option(names = "--size", paramLabel = "M", description = "The longer side of artwork, in metres. Default: 3.")
    double size = ArtOptions.DEFAULT.size();

    @Option(
            names = "--resolution",
            paramLabel = "N",
            description = "About how many cells lie along the longer side of artwork. Default: 24.")
    int resolution = ArtOptions.DEFAULT.resolution();

    @Option(names = "--obstacle", description = "Makes artwork into obstacles instead of soft bodies.")
    boolean obstacle;

    @Mixin
    KindOptions kinds;

    @Mixin
    SceneChanges changes;

    @Override
    public Integer call() throws SceneFileException {
        output.save(scene(options(), command.commandLine().getErr()));
        return ExitCode.OK;
    }

    private Scene scene(ArtOptions options, PrintWriter messages) throws SceneFileException {
        if (text != null) {
            if (file != null) {
                throw misuse("Give either FILE or --text, not both. A text with spaces needs quotes.");
            }
            return changes.convert(
                    Importable.ofText(text, requireNonNullElse(font, Importable.DEFAULT_FONT)), options, messages);
        }
        if (file == null) {
            throw misuse("Give a FILE to convert, or --text.");
        }
        if (font != null) {
            throw misuse("--font goes with --text.");
        }
        boolean forArtwork = Stream.of("--size", "--resolution", "--obstacle")
                .anyMatch(command.commandLine().getParseResult()::hasMatchedOption);
        if (!forArtwork && options.kind() == null) {
            return changes.load(file, messages);
        }
        Importable source = Importable.read(file);
        if (forArtwork && !source.isArtwork()) {
            throw misuse("--size, --resolution and --obstacle are for SVG, PNG and text, and " + file + " is none.");
        }
        return changes.convert(source, options, messages);
    }

    private ArtOptions options() {
        if (obstacle && kinds.kind() != null) {
            throw misuse("An obstacle is no body, so --obstacle cannot go with --solid or --rigid.");
        }
        try {
            return new ArtOptions(size, resolution, obstacle, kinds.kind());
        } catch (IllegalArgumentException outOfRange) {
            throw misuse(String.valueOf(outOfRange.getMessage()));
        }
    }

    private ParameterException misuse(String message) {
        return new ParameterException(command.commandLine(), message);
    }
}
