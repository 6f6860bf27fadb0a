package app.wobble.cli;

import app.wobble.export.FreshRun;
import app.wobble.io.SceneFileException;
import app.wobble.scene.frame.Frame;
import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What simulate and render share besides their scene. */
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class RunOptions {
    /** A year, which keeps the frame count within an int. */
    private static final int MOST_SECONDS = 365 * 24 * 3600;

    @Spec(Spec.Target.MIXEE)
    CommandSpec command;

    private int threads = Integer.MAX_VALUE;

    @Option(
            names = "--threads",
            paramLabel = "N",
            description = "The most threads to use. Default: one for each core. Results never depend on this.")
    void setThreads(int threads) {
        require(threads >= 1, "--threads must be at least 1, but is " + threads + ".");
        this.threads = threads;
    }

    FreshRun start(SceneInput input) throws SceneFileException {
        return new FreshRun(input.load(), input.file.toString(), threads).warningTo(warning -> {
            messages().println("Warning: " + warning);
            messages().flush();
        });
    }

    /** The frames in this many seconds, not yet rounded. */
    double framesIn(double seconds) {
        return checkedTime("--seconds", seconds) * Frame.PER_SECOND;
    }

    double checkedTime(String option, double seconds) {
        require(
                seconds >= 0 && seconds <= MOST_SECONDS,
                option + " must be from 0 to " + MOST_SECONDS + ", but is " + seconds + ".");
        return seconds;
    }

    PrintWriter messages() {
        return command.commandLine().getErr();
    }

    ParameterException badUsage(String message) {
        return new ParameterException(command.commandLine(), message);
    }

    void require(boolean holds, String message) {
        if (!holds) {
            throw badUsage(message);
        }
    }
}
