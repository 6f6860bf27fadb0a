package app.wobble.physics.state;

/**
 * Shares the parts of a job among threads. Whoever splits a job does so without regard to the number of threads, into
 * parts that write to nothing in common, so that the result is the same to the bit however they are shared out.
 */
public final class Scheduler {
    public static final int MOST_PARTS = 128;

    private int threads = Integer.MAX_VALUE;

    /** Takes its subject as an argument so that it can be a constant, which allocates nothing. */
    public interface Job<T> {
        void run(T subject, int part);
    }

    /** A power of two, so that it shares out evenly, with at least {@code least} of the work in each part. */
    public static int partsFor(long work, long least) {
        return Integer.highestOneBit((int) Math.max(1, Math.min(MOST_PARTS, work / least)));
    }

    public void limitTo(int threads) {
        this.threads = threads;
    }

    /** Runs each part once, in any order, and returns when all are done. */
    public <T> void run(int parts, T subject, Job<T> job) {
        if (parts > 1 && threads > 1 && ThreadPool.SHARED.tryRun(threads, parts, subject, job)) {
            return;
        }
        for (int part = 0; part < parts; part++) {
            job.run(subject, part);
        }
    }
}
