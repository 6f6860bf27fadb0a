package app.wobble.cli.terminal;

import app.wobble.export.Progress;
import java.io.Console;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;
import org.jspecify.annotations.Nullable;

/** A progress bar on standard error. It appears only on a terminal, and only once the work has taken a moment. */
public final class TerminalProgress implements Progress, AutoCloseable {
    public static final int STANDARD_OUTPUT = 1;

    private static final int STANDARD_ERROR = 2;

    private static final int STEPS = 100;
    private static final int COLUMNS = 64;
    private static final long PATIENCE = TimeUnit.MILLISECONDS.toNanos(500);

    private final String task;
    private final PrintWriter messages;
    private final boolean shown;
    private final long started = System.nanoTime();
    private @Nullable ProgressBar bar;

    /** @param wanted false where the bar would run into other text */
    public TerminalProgress(String task, PrintWriter messages, boolean wanted) {
        this.task = task;
        this.messages = messages;
        shown = wanted && isTerminal(STANDARD_ERROR);
    }

    /** Java's console cannot tell one stream from another, so Linux is asked directly. */
    public static boolean isTerminal(int descriptor) {
        try {
            String device = Files.readSymbolicLink(Path.of("/proc/self/fd/" + descriptor))
                    .toString();
            return device.startsWith("/dev/pts/") || device.startsWith("/dev/tty");
        } catch (IOException notLinux) {
            return hasConsole();
        }
    }

    /** From Java 22 there can be a console without a terminal, and a new method tells. */
    @SuppressWarnings("SystemConsoleNull")
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && (boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException olderJava) {
            return true;
        }
    }

    @Override
    public void reached(double share) {
        long step = (long) (share * STEPS);
        if (bar != null) {
            bar.stepTo(step);
        } else if (shown && share < 1 && System.nanoTime() - started > PATIENCE) {
            bar = new ProgressBarBuilder()
                    .setTaskName(task)
                    .setInitialMax(STEPS)
                    .startsFrom(step, Duration.ZERO)
                    .setStyle(ProgressBarStyle.ASCII)
                    .setUpdateIntervalMillis(200)
                    .setConsumer(new DelegatingProgressBarConsumer(this::show, COLUMNS))
                    .build();
        }
    }

    /** Wipes the bar, so that what follows starts on a clean line. */
    @Override
    public void close() {
        if (bar != null) {
            bar.close();
            show(" ".repeat(COLUMNS) + "\r");
        }
    }

    private void show(String line) {
        messages.print("\r" + line);
        messages.flush();
    }
}
