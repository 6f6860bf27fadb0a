package app.wobble.cli;

import app.wobble.export.FreshRun;
import app.wobble.export.Hold;
import app.wobble.io.SceneFileException;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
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

    @Option(
            names = "--hold",
            paramLabel = "KEY=FROM..TO",
            description = "Holds a key between two times in seconds, such as Space=1..1.5. May be repeated.")
    List<Hold> holds = new ArrayList<>();

    FreshRun start(SceneInput input) throws SceneFileException {
        Scene scene = input.load();
        for (String key : holds.stream().map(Hold::key).distinct().toList()) {
            require(
                    scene.knownKeys().contains(key),
                    "--hold names the key '" + key
                            + "', which is not Left, Right, Up, Down, Space, a capital letter, a digit or a name that a zone presses.");
            if (scene.drives().stream().noneMatch(drive -> drive.keys().containsKey(key))) {
                warn("no drive of " + input.file + " uses the key " + key + ".");
            }
        }
        return new FreshRun(scene, input.file.toString(), threads)
                .holding(holds)
                .warningTo(this::warn);
    }

    private void warn(String warning) {
        messages().println("Warning: " + warning);
        messages().flush();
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
