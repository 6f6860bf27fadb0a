package app.wobble.ui.files;

import app.wobble.ui.Background;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** A job that runs on its own thread a second after it is first asked for, however often it is asked for meanwhile. */
final class Postponed {
    private static final long DELAY_MILLIS = 1000;

    private final Runnable job;
    private final AtomicBoolean wanted = new AtomicBoolean();
    private final ScheduledThreadPoolExecutor thread;

    Postponed(String name, Runnable job) {
        this.job = job;
        thread = new ScheduledThreadPoolExecutor(1, Background.threads(name));
        thread.setKeepAliveTime(10, TimeUnit.SECONDS);
        thread.allowCoreThreadTimeOut(true);
    }

    // The job reports its own failures.
    @SuppressWarnings("FutureReturnValueIgnored")
    void request() {
        if (!wanted.getAndSet(true)) {
            thread.schedule(this::runIfWanted, DELAY_MILLIS, TimeUnit.MILLISECONDS);
        }
    }

    /** Runs something else on the job's thread, so never at the same time as the job. */
    void between(Runnable other) {
        thread.execute(other);
    }

    /** Runs the job now if it is wanted, and waits for it. */
    void flush() {
        CompletableFuture.runAsync(this::runIfWanted, thread).join();
    }

    private void runIfWanted() {
        if (wanted.getAndSet(false)) {
            job.run();
        }
    }
}
