package app.wobble.cli;

import app.wobble.export.Picture;
import app.wobble.export.PictureFormat;
import app.wobble.export.PictureSize;
import app.wobble.geometry.Box;
import app.wobble.io.SceneFileException;
import app.wobble.render.Framing;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.scene.frame.Frame;
import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "render", description = "Draws one moment of a scene into a .png or an .svg.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RenderCommand implements Callable<Integer> {
    private static final String LAYERS = "particles, springs, hull, grid";

    /** Frames: a time this near to a whole frame means that frame, as 60 × 0.1 need not be exactly 6. */
    private static final double ROUNDING = 1e-6;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "The picture to write. Its ending, .png or .svg, decides the format.")
    Path output;

    @Option(names = "--seconds", paramLabel = "S", description = "The moment to draw (default: 0).")
    double seconds;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            defaultValue = "1280x720",
            description = "In pixels, at most " + PictureSize.LONGEST_SIDE + " a side (default: ${DEFAULT-VALUE}).")
    PictureSize size;

    @Option(
            names = "--region",
            paramLabel = "LEFT,BOTTOM,RIGHT,TOP",
            description = "What to show, in metres (default: the walls and all that is in the scene at its start).")
    @Nullable
    Box region;

    @Option(names = "--transparent", description = "Leaves out the background, the grid and the walls.")
    boolean transparent;

    @Option(names = "--show", split = ",", paramLabel = "LAYER", description = "Layers to draw: " + LAYERS + ".")
    Set<Layer> shown = EnumSet.noneOf(Layer.class);

    @Option(names = "--hide", split = ",", paramLabel = "LAYER", description = "Layers to leave out.")
    Set<Layer> hidden = EnumSet.noneOf(Layer.class);

    @Mixin
    SceneInput input;

    @Mixin
    RunOptions options;

    @Override
    public Integer call() throws SceneFileException, CommandFailure {
        Optional<PictureFormat> format = PictureFormat.of(output);
        options.require(format.isPresent(), "Cannot write " + output + ": a picture must end in .png or .svg.");
        Look look = look();
        double frames = options.framesIn(seconds);
        Run run = new Run(input, options);
        Box shownRegion = region != null ? region : Framing.contentOf(run.frame(0));
        Frame frame = frameAt(frames, run);
        Folders.makeFor(output);
        new Picture(format.orElseThrow(), size, shownRegion, look).save(frame, output);
        return ExitCode.OK;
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

    private static Frame frameAt(double frames, Run run) throws CommandFailure {
        int whole = (int) (frames + ROUNDING);
        Frame earlier = run.frame(whole);
        double share = frames - whole;
        return share < ROUNDING ? earlier : run.frame(whole + 1).blendedFrom(earlier, share);
    }
}
