package app.wobble.cli.terminal;

import app.wobble.export.RunFailure;
import app.wobble.io.SceneFileException;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.Objects;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever went wrong into a message and an exit status, and never into a stack trace. */
public final class Failures {
    private static final int FAILED = 1;
    private static final int BAD_USAGE = 2;

    private final PrintWriter messages;

    public Failures(PrintWriter messages) {
        this.messages = messages;
    }

    public int reportUsage(ParameterException fault) {
        messages.println(fault.getMessage());
        // A spare file name after the top command is no misspelt command.
        if (fault.getCommandLine().getParent() != null) {
            UnmatchedArgumentException.printSuggestions(fault, messages);
        }
        messages.println("See '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'.");
        return BAD_USAGE;
    }

    public int report(Throwable fault) {
        if (!isClosedPipe(fault)) {
            messages.println(describe(fault));
        }
        return FAILED;
    }

    /** A reader such as head has seen enough, which is no news to the user. Java tells it only by the wording. */
    private static boolean isClosedPipe(Throwable fault) {
        return fault.getClass() == IOException.class
                && String.valueOf(fault.getMessage()).toLowerCase(Locale.ROOT).contains("pipe");
    }

    private static String describe(Throwable fault) {
        if (fault instanceof SceneFileException || fault instanceof CommandFailure || fault instanceof RunFailure) {
            return String.valueOf(fault.getMessage());
        }
        if (fault instanceof IOException) {
            return "Cannot write to standard output: " + fault.getMessage() + ".";
        }
        if (fault instanceof OutOfMemoryError || fault.getCause() instanceof OutOfMemoryError) {
            long megabytes = Runtime.getRuntime().maxMemory() >> 20;
            return "Wobble ran out of memory at " + megabytes + " MB. Give Java more, as in: java -Xmx"
                    + (megabytes / 512 + 2) + "g -jar wobble.jar";
        }
        return "Wobble stopped on a fault of its own. Please report it with the command and the file: "
                + Objects.requireNonNullElse(
                        fault.getMessage(), fault.getClass().getSimpleName());
    }
}
