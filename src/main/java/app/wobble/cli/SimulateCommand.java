package app.wobble.cli;

import app.wobble.export.CsvTableWriter;
import app.wobble.export.FrameWriter;
import app.wobble.export.JsonLinesWriter;
import app.wobble.scene.frame.Frame;
import java.io.IOException;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParentCommand;

@Command(name = "simulate", description = "Runs a scene and prints where its particles are.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class SimulateCommand implements Callable<Integer> {
    enum Format {
        JSON,
        CSV
    }

    @ParentCommand
    WobbleCommand wobble;

    @Option(
            names = "--seconds",
            required = true,
            paramLabel = "S",
            description = "How long to run, at 60 frames a second.")
    double seconds;

    @Option(names = "--every", paramLabel = "N", description = "Prints frames 0, N, 2N and so on, not just the last.")
    @Nullable
    Integer every;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "json, a line for each frame (the default), or csv, a row for each particle.")
    Format format = Format.JSON;

    @Mixin
    SceneInput input;

    @Mixin
    RunOptions options;

    @Override
    public Integer call() throws IOException, CommandFailure {
        int last = (int) Math.round(options.framesIn(seconds));
        options.require(every == null || every >= 1, "--every must be at least 1, but is " + every + ".");
        Run run = new Run(input, options);
        FrameWriter writer = switch (format) {
            case JSON -> new JsonLinesWriter(wobble.results());
            case CSV -> new CsvTableWriter(wobble.results());
        };
        int stride = every == null ? 1 : every;
        for (long number = every == null ? last : 0; number <= last; number += stride) {
            Frame frame = run.frame((int) number);
            writer.write(frame, run.energy());
        }
        return ExitCode.OK;
    }
}
