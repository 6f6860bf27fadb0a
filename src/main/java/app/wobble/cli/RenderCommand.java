package app.wobble.cli;

import app.wobble.cli.terminal.TerminalProgress;
import app.wobble.export.Clip;
import app.wobble.export.Export;
import app.wobble.export.Format;
import app.wobble.export.FreshRun;
import app.wobble.export.Numbering;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.export.encode.FilmQuality;
import app.wobble.export.encode.Packing;
import app.wobble.geometry.Box;
import app.wobble.instruments.Annotations;
import app.wobble.io.SceneFileException;
import app.wobble.render.Framing;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.scene.Scene;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

@Command(
        name = "render",
        description = "Makes a picture, a film, a sprite sheet, a baked animation or a web page of a scene.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RenderCommand implements Callable<Integer> {
    private static final String LAYERS = "particles, springs, hull, grid";

    /** As long as fits on a sprite sheet at the usual size and rate. */
    private static final int USUAL_SECONDS = 2;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = {
                "The file to write. Its name decides the format:",
                "a.png, a.svg    one moment",
                "a.gif, a.mp4    a film",
                "'out/%%04d.png'  numbered pictures",
                "a.baked.json    baked meshes",
                "a.glb           animated glTF",
                "a.html          a web page that runs the scene"
            })
    Path output;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "The moment to draw (default: 0), or an animation's length (default: " + USUAL_SECONDS + ").")
    @Nullable
    Double seconds;

    @Option(names = "--from", paramLabel = "S", description = "When an animation starts (default: 0).")
    @Nullable
    Double from;

    @Option(names = "--fps", paramLabel = "N", description = "Frames a second (default: 30; a GIF holds at most 50).")
    int fps = 30;

    @Option(names = "--sheet", description = "Puts every frame on one PNG, with a JSON atlas beside it.")
    boolean sheet;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            defaultValue = "1280x720",
            description = "In pixels, at most " + PictureSize.LONGEST_SIDE + " a side (default: ${DEFAULT-VALUE}).")
    PictureSize size;

    @Option(
            names = "--region",
            paramLabel = "LEFT,BOTTOM,RIGHT,TOP",
            description =
                    "What to show, in metres (default: the scene's view, or else the walls and all that is in it at its start).")
    @Nullable
    Box region;

    @Option(
            names = "--background",
            paramLabel = "LOOK",
            converter = Background.Converter.class,
            description = "The room in dark (the default) or light, or a plain colour such as '#ffffff' in its place.")
    @Nullable
    Background background;

    @Option(names = "--transparent", description = "Leaves out the background, the grid and the walls.")
    boolean transparent;

    @Option(names = "--show", split = ",", paramLabel = "LAYER", description = "Layers to draw: " + LAYERS + ".")
    Set<Layer> shown = EnumSet.noneOf(Layer.class);

    @Option(names = "--hide", split = ",", paramLabel = "LAYER", description = "Layers to leave out.")
    Set<Layer> hidden = EnumSet.noneOf(Layer.class);

    @Option(names = "--quality", paramLabel = "QUALITY", description = "Of an MP4: high (the default), medium or low.")
    @Nullable
    FilmQuality quality;

    @Mixin
    AssetOptions assets;

    @Mixin
    AnnotationOptions annotations;

    @Mixin
    SceneInput input;

    @Mixin
    RunOptions options;

    @Override
    public Integer call() throws SceneFileException {
        options.require(!transparent || background == null, "Give either --transparent or --background, not both.");
        Format format = format();
        Background behind = Objects.requireNonNullElse(background, Background.DEFAULT);
        Look look = look().withTheme(behind.theme());
        List<Clip> clips = usable(() -> clips(format));
        Packing packing = usable(assets::packing);
        options.require(
                sheet || packing.equals(Packing.GRID),
                "--padding, --trim and --pivot are for a sprite sheet. Add --sheet.");
        options.require(quality == null || format == Format.MP4, "--quality is for an MP4.");
        FreshRun run = options.start(input);
        Box shownRegion = region != null ? region : Framing.viewOf(run.frame(0));
        Scene scene = run.frame(0).scene();
        Annotations drawn = usable(() -> annotations.in(scene));
        options.require(
                format.isDrawn() || drawn.equals(Annotations.NONE),
                "Instruments, rulers and plots are for pictures, films and web pages.");
        Export export = usable(() -> new Export(
                format,
                new Picture(size, shownRegion, region == null, look, behind.plain(), drawn),
                clips,
                assets.shot(scene, region != null),
                packing,
                Objects.requireNonNullElse(quality, FilmQuality.HIGH)));
        options.require(
                export.files(output).noneMatch(input::is),
                "Cannot write " + output + ": that would replace " + input.file + " itself.");
        Export.Outcome outcome;
        try (TerminalProgress progress = new TerminalProgress("Rendering", options.messages(), true)) {
            outcome = export.save(run, output, progress);
        }
        if (!outcome.note().isEmpty()) {
            options.messages().println("Note: " + outcome.note());
        }
        if (format == Format.NUMBERED && Files.exists(Numbering.file(output, outcome.count()))) {
            options.messages()
                    .println("Warning: the files from " + Numbering.file(output, outcome.count())
                            + " on were there already, and are no part of this animation.");
        }
        return ExitCode.OK;
    }

    private Format format() {
        String name = output.toString().toLowerCase(Locale.ROOT);
        Format byEnding = Stream.of(
                        Format.PNG, Format.SVG, Format.GIF, Format.MP4, Format.BAKED, Format.HTML, Format.GLB)
                .filter(format -> name.endsWith(format.ending()))
                .findFirst()
                .orElseThrow(
                        () -> options.badUsage(
                                "Cannot write " + output
                                        + ": it must end in .png, .svg, .gif, .mp4, .json, .glb or .html. For a table, use simulate --format csv."));
        boolean numbered = Numbering.isPattern(output);
        options.require(!sheet || !numbered, "A sprite sheet is one picture, so its name cannot hold a frame number.");
        options.require(
                byEnding == Format.PNG || !(sheet || numbered),
                (sheet ? "A sprite sheet" : "Numbered files") + " must end in .png.");
        return sheet ? Format.SHEET : numbered ? Format.NUMBERED : byEnding;
    }

    private List<Clip> clips(Format format) {
        List<Clip> named = assets.namedClips(fps, options);
        options.require(named.isEmpty() || format.holdsClips(), "--clip is for a sprite sheet or a .glb file.");
        options.require(
                named.isEmpty() || (from == null && seconds == null), "Give either --clip, or --from and --seconds.");
        return named.isEmpty() ? List.of(clip(format).looping(assets.loop)) : named;
    }

    private Clip clip(Format format) {
        double time =
                options.checkedTime("--seconds", seconds != null ? seconds : format.isStill() ? 0 : USUAL_SECONDS);
        if (format.isStill()) {
            options.require(from == null, "--from is for animations. Give a picture's moment with --seconds.");
            return Clip.still(time);
        }
        double start = options.checkedTime("--from", from != null ? from : 0);
        options.checkedTime("--from plus --seconds", start + time);
        return Clip.lasting(start, time, fps);
    }

    private <T> T usable(Supplier<T> checked) {
        try {
            return checked.get();
        } catch (IllegalArgumentException | TypeConversionException refused) {
            throw options.badUsage(String.valueOf(refused.getMessage()));
        }
    }

    private Look look() {
        options.require(Collections.disjoint(shown, hidden), "A layer cannot be in both --show and --hide.");
        Look look = Look.DEFAULT.withTransparent(transparent);
        for (Layer layer : shown) {
            look = look.with(layer, true);
        }
        for (Layer layer : hidden) {
            look = look.with(layer, false);
        }
        return look;
    }
}
