package app.wobble.threads;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Threads for one world. Jobs last microseconds and come in bursts, so an idle worker spins for a moment before it
 * parks; an executor would take longer to wake a thread than the job takes, and would allocate. Workers start on
 * demand and end when left idle, so there is nothing to close.
 */
public final class ThreadPool implements Scheduler {
    /** Nanoseconds for which a thread waits before it takes the parts of another, whose data is in another cache. */
    private static final long PATIENCE = 50_000;

    /** Nanoseconds of idleness after which a worker parks, and after which it ends. */
    private static final long SPIN = 500_000;

    private static final long LINGER = 1_000_000_000;

    private final @Nullable Thread[] workers;

    /** 1 for each part that nobody has taken. Taking one makes the plain fields below visible. */
    private final AtomicIntegerArray open = new AtomicIntegerArray(MOST_PARTS);

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger jobs = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile int threads;
    private volatile int parts;
    private @Nullable Object subject;
    private @Nullable Job<?> job;

    /** Uses at most this many threads, the caller's among them, and no more than there are cores. */
    public ThreadPool(int mostThreads) {
        int cores = Math.min(MOST_PARTS, Runtime.getRuntime().availableProcessors());
        workers = new Thread[Math.min(mostThreads, cores) - 1];
    }

    /** A job that a part of another job starts runs on that part's thread. */
    @Override
    public <T> void run(int parts, T subject, Job<T> job) {
        if (parts < 2 || workers.length == 0 || this.job != null) {
            SERIAL.run(parts, subject, job);
            return;
        }
        this.subject = subject;
        this.job = job;
        try {
            announce(parts);
            takeParts(0, jobs.get());
            for (int spins = 1; unfinished.get() > 0; spins++) {
                pause(spins);
            }
            rethrow(failure.getAndSet(null));
        } finally {
            this.subject = null;
            this.job = null;
        }
    }

    private void announce(int count) {
        threads = Math.min(count, workers.length + 1);
        parts = count;
        unfinished.set(count);
        for (int part = 0; part < count; part++) {
            open.set(part, 1);
        }
        jobs.incrementAndGet();
        for (int i = 0; i < threads - 1; i++) {
            Thread worker = workers[i];
            Thread.State state = worker == null ? Thread.State.TERMINATED : worker.getState();
            if (state == Thread.State.TERMINATED) {
                workers[i] = start(i + 1);
            } else if (state != Thread.State.RUNNABLE) {
                // One that parks just now misses this job, and is woken for the next.
                LockSupport.unpark(worker);
            }
        }
    }

    private Thread start(int number) {
        Thread worker = new Thread(() -> serve(number), "wobble-solver-" + number);
        worker.setDaemon(true);
        worker.start();
        return worker;
    }

    private void serve(int number) {
        int seen = 0;
        long idleSince = System.nanoTime();
        for (int spins = 1; System.nanoTime() - idleSince < LINGER; spins++) {
            int latest = jobs.get();
            if (latest != seen && number < threads) {
                seen = latest;
                takeParts(number, latest);
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < SPIN) {
                pause(spins);
            } else {
                LockSupport.parkNanos(LINGER);
            }
        }
    }

    /** Each thread begins with the same parts every time, so that their data stays in its cache. */
    private void takeParts(int number, int latest) {
        int count = parts;
        int own = Math.min(count, (number + 1) * count / threads);
        for (int part = number * count / threads; part < own; part++) {
            take(part);
        }
        long done = System.nanoTime();
        while (unfinished.get() > 0 && jobs.get() == latest && System.nanoTime() - done < PATIENCE) {
            Thread.onSpinWait();
        }
        for (int part = count - 1; part >= 0 && jobs.get() == latest; part--) {
            take(part);
        }
    }

    @SuppressWarnings("unchecked") // run pairs each job with a subject of its type.
    private void take(int part) {
        if (open.get(part) == 0 || !open.compareAndSet(part, 1, 0)) {
            return;
        }
        try {
            Objects.requireNonNull((Job<Object>) job).run(Objects.requireNonNull(subject), part);
        } catch (RuntimeException | Error thrown) {
            failure.compareAndSet(null, thrown);
        } finally {
            unfinished.decrementAndGet();
        }
    }

    /** Now and then it gives way, in case the thread that it waits for has no core. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static void pause(int spins) {
        if (spins % 256 == 0) {
            Thread.yield();
        } else {
            Thread.onSpinWait();
        }
    }

    private static void rethrow(@Nullable Throwable thrown) {
        if (thrown instanceof Error error) {
            throw error;
        }
        if (thrown instanceof RuntimeException exception) {
            throw exception;
        }
    }
}
