package app.wobble.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import app.wobble.cli.terminal.CommandFailure;
import app.wobble.cli.terminal.Failures;
import app.wobble.cli.terminal.TerminalProgress;
import app.wobble.io.files.OperatingSystem;
import java.io.Console;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Where Wobble starts. It must not extend JavaFX's Application, or a plain jar could not start it. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // Java2D only ever draws into memory, in the editor too.
        System.setProperty("java.awt.headless", "true");
        // Not System.out, which encodes by the locale and swallows the failure of a write.
        System.exit(run(arguments, streamTo(FileDescriptor.out), streamTo(FileDescriptor.err)));
    }

    /** A console of Windows has a code page of its own. Files and pipes get UTF-8 everywhere. */
    @SuppressWarnings("SystemConsoleNull")
    private static OutputStream streamTo(FileDescriptor descriptor) {
        OutputStream stream = new FileOutputStream(descriptor);
        Console console = OperatingSystem.THIS == OperatingSystem.WINDOWS
                        && TerminalProgress.isTerminal(TerminalProgress.STANDARD_OUTPUT)
                ? System.console()
                : null;
        return console == null ? stream : recoded(stream, console.charset());
    }

    /** Takes UTF-8. */
    static OutputStream recoded(OutputStream stream, Charset charset) {
        return Uncheck.get(WriterOutputStream.builder()
                .setWriter(new OutputStreamWriter(stream, charset))
                .setCharset(UTF_8));
    }

    /** Runs one command and gives its exit status. */
    static int run(String[] arguments, OutputStream out, OutputStream err) {
        PrintWriter help = new PrintWriter(new OutputStreamWriter(out, UTF_8), true);
        PrintWriter messages = new PrintWriter(new OutputStreamWriter(err, UTF_8), true);
        Failures failures = new Failures(messages);
        try {
            if (opensEditor(arguments)) {
                return WobbleCommand.openEditor(arguments.length == 0 ? null : Path.of(arguments[0]));
            }
            CommandLine commandLine = new CommandLine(new WobbleCommand(out))
                    .setOut(help)
                    .setErr(messages)
                    .setExpandAtFiles(false)
                    .setParameterExceptionHandler((fault, given) -> failures.reportUsage(fault))
                    .setExecutionExceptionHandler((fault, command, parsed) -> failures.report(fault));
            Converters.registerWith(commandLine);
            WobbleCommand.refuseMistypedCommand(commandLine, arguments);
            return commandLine.execute(arguments);
        } catch (ParameterException fault) {
            return failures.reportUsage(fault);
        } catch (CommandFailure | RuntimeException | Error fault) {
            return failures.report(fault);
        } finally {
            help.flush();
            messages.flush();
        }
    }

    /** The usual ways to open the window are told apart here: setting up the commands would only delay it. */
    private static boolean opensEditor(String[] arguments) {
        return arguments.length == 0
                || (arguments.length == 1
                        && arguments[0].endsWith(".json")
                        && !arguments[0].startsWith("-")
                        && new File(arguments[0]).isFile());
    }
}
