package app.wobble.cli;

import app.wobble.cli.terminal.TerminalProgress;
import app.wobble.export.FreshRun;
import app.wobble.export.Progress;
import app.wobble.export.tables.CsvTableWriter;
import app.wobble.export.tables.FrameWriter;
import app.wobble.export.tables.JsonLinesWriter;
import app.wobble.io.files.FileBatch;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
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

    @Option(
            names = "--events",
            description = "Adds to each printed frame what has touched, parted, entered, left or torn.")
    boolean events;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "Writes to a file, in UTF-8, and prints nothing.")
    @Nullable
    Path output;

    @Mixin
    SceneInput input;

    @Mixin
    RunOptions options;

    @Override
    public Integer call() throws IOException {
        int last = (int) Math.round(options.framesIn(seconds));
        options.require(every == null || every >= 1, "--every must be at least 1, but is " + every + ".");
        options.require(
                !events || format == Format.JSON, "--events needs --format json: a table has no place for them.");
        FreshRun run = options.start(input);
        if (output == null) {
            simulate(run, last, wobble.results());
            return ExitCode.OK;
        }
        options.require(
                !input.is(output), "Cannot write " + output + ": that would replace " + input.file + " itself.");
        try (FileBatch batch = new FileBatch()) {
            batch.write(output, out -> simulate(run, last, out));
            batch.commit();
        }
        return ExitCode.OK;
    }

    private void simulate(FreshRun run, int last, OutputStream out) throws IOException {
        FrameWriter writer = switch (format) {
            case JSON -> new JsonLinesWriter(out, events ? run.watchEvents() : null);
            case CSV -> new CsvTableWriter(out);
        };
        if (every == null) {
            try (TerminalProgress progress = new TerminalProgress("Simulating", options.messages(), true)) {
                stepOn(run, 0, last, last, progress);
            }
            writer.write(run.frame(last), run.energy());
        } else {
            printEvery(every, last, run, writer);
        }
    }

    private void printEvery(int stride, int last, FreshRun run, FrameWriter writer) throws IOException {
        boolean redirected = output != null || !TerminalProgress.isTerminal(TerminalProgress.STANDARD_OUTPUT);
        try (TerminalProgress progress = new TerminalProgress("Simulating", options.messages(), redirected)) {
            for (long number = 0; number <= last; number += stride) {
                stepOn(run, (int) Math.max(0, number - stride), (int) number, last, progress);
                writer.write(run.frame((int) number), run.energy());
            }
        }
    }

    private static void stepOn(FreshRun run, int from, int to, int last, Progress progress) {
        for (int number = from + 1; number <= to; number++) {
            run.stepTo(number);
            progress.reached((double) number / last);
        }
    }
}
