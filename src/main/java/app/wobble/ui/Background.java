package app.wobble.ui;

import java.util.concurrent.Executor;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Named threads for work that need not be finished when the program ends. */
public final class Background {
    private Background() {}

    public static ThreadFactory threads(String name) {
        return work -> {
            Thread thread = new Thread(work, name);
            thread.setDaemon(true);
            return thread;
        };
    }

    public static void start(String name, Runnable work) {
        threads(name).newThread(work).start();
    }

    /** Runs jobs one after the other, on a thread that ends when idle. */
    public static Executor queue(String name) {
        return new ThreadPoolExecutor(0, 1, 2, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), threads(name));
    }
}
