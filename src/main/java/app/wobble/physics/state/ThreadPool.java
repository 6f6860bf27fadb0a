package app.wobble.physics.state;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The threads that all worlds share. Jobs last microseconds and come in bursts, so an idle worker spins for a moment
 * before it parks; an executor would take longer to wake a thread than the job takes, and would allocate.
 */
final class ThreadPool {
    static final ThreadPool SHARED =
            new ThreadPool(Math.min(Scheduler.MOST_PARTS, Runtime.getRuntime().availableProcessors()));

    /** Nanoseconds. */
    private static final long SPIN = 500_000;

    private final Thread[] threads;
    private final AtomicBoolean busy = new AtomicBoolean();

    /** 1 for each part that nobody has taken. Taking one makes the plain fields below visible. */
    private final AtomicIntegerArray open = new AtomicIntegerArray(Scheduler.MOST_PARTS);

    private final AtomicInteger unfinished = new AtomicInteger();
    private final AtomicInteger jobs = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    private volatile int hands;
    private volatile int parts;
    private @Nullable Object subject;
    private Scheduler.@Nullable Job<?> job;

    /** The calling thread is one of the {@code cores}. */
    private ThreadPool(int cores) {
        threads = new Thread[cores - 1];
        for (int i = 0; i < threads.length; i++) {
            int hand = i + 1;
            threads[i] = new Thread(() -> serve(hand), "wobble-solver-" + hand);
            threads[i].setDaemon(true);
        }
    }

    /** Does nothing, and says so, if another job has the workers. */
    <T> boolean tryRun(int mostThreads, int parts, T subject, Scheduler.Job<T> job) {
        if (threads.length == 0 || !busy.compareAndSet(false, true)) {
            return false;
        }
        try {
            this.subject = subject;
            this.job = job;
            announce(Math.min(Math.min(mostThreads, parts), threads.length + 1), parts);
            takeParts(0);
            for (int spins = 1; unfinished.get() > 0; spins++) {
                pause(spins);
            }
            rethrow(failure.getAndSet(null));
            return true;
        } finally {
            this.subject = null;
            busy.set(false);
        }
    }

    private void announce(int hands, int parts) {
        this.hands = hands;
        this.parts = parts;
        unfinished.set(parts);
        for (int part = 0; part < parts; part++) {
            open.set(part, 1);
        }
        jobs.incrementAndGet();
        for (int i = 0; i < hands - 1; i++) {
            if (threads[i].getState() == Thread.State.NEW) {
                threads[i].start();
            }
            LockSupport.unpark(threads[i]);
        }
    }

    private void serve(int hand) {
        int seen = 0;
        long idleSince = System.nanoTime();
        for (int spins = 1; ; spins++) {
            int latest = jobs.get();
            if (latest != seen && hand < hands) {
                seen = latest;
                takeParts(hand);
                idleSince = System.nanoTime();
            } else if (System.nanoTime() - idleSince < SPIN) {
                pause(spins);
            } else {
                LockSupport.park();
            }
        }
    }

    /** Each hand begins with the same parts every time, so that their data stays in its cache. */
    private void takeParts(int hand) {
        int count = parts;
        int own = Math.min(count, (hand + 1) * count / hands);
        for (int part = hand * count / hands; part < own; part++) {
            take(part);
        }
        for (int part = count - 1; part >= 0; part--) {
            take(part);
        }
    }

    @SuppressWarnings("unchecked") // tryRun pairs each job with a subject of its type.
    private void take(int part) {
        if (open.get(part) == 0 || !open.compareAndSet(part, 1, 0)) {
            return;
        }
        try {
            Objects.requireNonNull((Scheduler.Job<Object>) job).run(Objects.requireNonNull(subject), part);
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
