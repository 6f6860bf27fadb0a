package app.wobble.web.standin;

/** For jackson-core. A page has one thread, so a lock is always free. */
public final class ReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
