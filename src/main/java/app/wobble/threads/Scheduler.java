package app.wobble.threads;

/**
 * Runs the parts of a job. A job is split without regard to the number of threads, into parts that write to nothing
 * in common, so the result is the same to the bit however they are shared out.
 */
public interface Scheduler {
    int MOST_PARTS = 128;

    /** Runs the parts one after the other, on the calling thread. */
    Scheduler SERIAL = new Scheduler() {
        @Override
        public <T> void run(int parts, T subject, Job<T> job) {
            for (int part = 0; part < parts; part++) {
                job.run(subject, part);
            }
        }
    };

    /** Takes its subject as an argument so that it can be a constant, which allocates nothing. */
    interface Job<T> {
        void run(T subject, int part);
    }

    /** A power of two, so that it shares out evenly, with at least {@code least} of the work in each part. */
    static int partsFor(long work, long least) {
        return Integer.highestOneBit((int) Math.max(1, Math.min(MOST_PARTS, work / least)));
    }

    /** Runs each part once, in any order, and returns when all are done. */
    <T> void run(int parts, T subject, Job<T> job);
}
