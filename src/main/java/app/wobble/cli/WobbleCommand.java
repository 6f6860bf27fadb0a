package app.wobble.cli;

import app.wobble.cli.terminal.CommandFailure;
import app.wobble.ui.Launcher;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The top command, which opens the editor when it is given no other. */
@Command(
        name = "wobble",
        description =
                "An editor for 2D soft bodies. With no command it opens its window; the commands need no display.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        sortSynopsis = false,
        versionProvider = WobbleCommand.Version.class,
        subcommands = {
            SimulateCommand.class,
            RenderCommand.class,
            ConvertCommand.class,
            GenerateCommand.class,
            CommandLine.HelpCommand.class
        })
final class WobbleCommand implements Callable<Integer> {
    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() throws IOException {
            Properties build = new Properties();
            try (InputStream in = Version.class.getResourceAsStream("version.properties")) {
                build.load(in);
            }
            return new String[] {"Wobble " + build.getProperty("version")};
        }
    }

    private static final Pattern BARE_WORD = Pattern.compile("[A-Za-z][A-Za-z0-9-]*");

    private final OutputStream results;

    @Parameters(
            arity = "0..1",
            paramLabel = "FILE",
            description = "A scene to open in the editor, or a file to import.")
    @Nullable
    Path file;

    WobbleCommand(OutputStream results) {
        this.results = results;
    }

    /** A first word that is neither a command nor a file would otherwise be taken for a scene to open. */
    static void refuseMistypedCommand(CommandLine commandLine, String[] arguments) {
        if (arguments.length == 0) {
            return;
        }
        String word = arguments[0];
        Set<String> commands = commandLine.getSubcommands().keySet();
        if (BARE_WORD.matcher(word).matches() && !commands.contains(word) && !Files.isRegularFile(Path.of(word))) {
            List<String> alike = new UnmatchedArgumentException(commandLine, List.of(word))
                    .getSuggestions().stream()
                            // picocli offers whatever shares two letters in a row.
                            .filter(command -> command.regionMatches(true, 0, word, 0, 1))
                            .toList();
            String advice = alike.isEmpty()
                    ? "The commands are " + String.join(", ", commands) + "."
                    : "Did you mean 'wobble " + alike.get(0) + "'?";
            throw new ParameterException(commandLine, "'" + word + "' is neither a command nor a file. " + advice);
        }
    }

    /** Standard output. */
    OutputStream results() {
        return results;
    }

    @Override
    public Integer call() throws CommandFailure {
        return openEditor(file);
    }

    /** Gives the exit status, once the window has been closed. */
    static int openEditor(@Nullable Path file) throws CommandFailure {
        try {
            Launcher.open(file);
        } catch (IllegalStateException noDisplay) {
            throw new CommandFailure(String.valueOf(noDisplay.getMessage()));
        }
        return CommandLine.ExitCode.OK;
    }
}
