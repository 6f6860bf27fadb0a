package app.wobble.playback;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A timeline and the work that waits for it. Only the thread that has won {@link #claim} touches it, and it holds
 * no lock while it does.
 */
final class Runner {
    /**
     * How things stand.
     *
     * @param idle whether nothing is under way or waiting
     * @param upToDate whether every input has been applied
     * @param failure what has gone wrong since the last report
     */
    record Report(
            Snapshot snapshot,
            boolean idle,
            boolean upToDate,
            @Nullable Throwable failure) {}

    private static final Input STEP = new Input.Step();

    private final Timeline timeline;
    private final LongSupplier nanoTime;
    private final Deque<Input> inputs = new ArrayDeque<>();
    private final Effort stepping = new Effort();
    private final Effort editing = new Effort();
    private Snapshot snapshot;
    private @Nullable Throwable failure;
    private boolean claimed;

    /** Whether the work under way is an input, and no due step. */
    private boolean applying;

    /** Steps that the clock has asked for. Inputs go ahead of them, so that a backlog never delays the hand. */
    private int dueSteps;

    /** How many inputs may still go ahead of a due step: an endless drag must not stop time. */
    private int inputsBeforeStep;

    Runner(Timeline timeline, LongSupplier nanoTime) {
        this.timeline = timeline;
        this.nanoTime = nanoTime;
        snapshot = timeline.snapshot();
    }

    Recording recording() {
        return timeline.recording;
    }

    synchronized void add(Input input) {
        Optional<Input> merged =
                inputs.isEmpty() ? Optional.empty() : inputs.getLast().mergedWith(input);
        if (merged.isPresent()) {
            inputs.removeLast();
        }
        inputs.add(merged.orElse(input));
        if (dueSteps == 0) {
            inputsBeforeStep = inputs.size();
        }
    }

    synchronized int dueSteps() {
        return dueSteps;
    }

    synchronized void addDueStep() {
        dueSteps++;
    }

    synchronized void dropDueSteps() {
        dueSteps = 0;
    }

    synchronized void dropAll() {
        dueSteps = 0;
        inputs.clear();
    }

    /** Whether steps take too long for the thread that draws. */
    synchronized boolean stepsAreHeavy() {
        return stepping.heavy();
    }

    /** The same, for the work that waits. */
    synchronized boolean workIsHeavy() {
        return stepping.heavy()
                || (editing.heavy() && inputs.stream().anyMatch(Input::changesFrame))
                || inputs.stream().anyMatch(Input.RunTo.class::isInstance);
    }

    /** Says whether there is work that no thread is seeing to. If so, the caller must have {@link #work} run. */
    synchronized boolean claim() {
        boolean won = !claimed && hasWork();
        claimed |= won;
        return won;
    }

    /** Works until nothing waits, and gives up the claim. */
    void work() {
        for (Input input = next(); input != null; input = next()) {
            try {
                boolean live = timeline.isLive();
                long began = nanoTime.getAsLong();
                input.applyTo(timeline);
                finish(input, timeline.snapshot(), live, nanoTime.getAsLong() - began);
            } catch (RuntimeException | Error fault) {
                fail(fault);
            }
        }
    }

    /** Drops the due steps, and waits for all else. */
    synchronized void awaitInputs() {
        dueSteps = 0;
        boolean interrupted = false;
        while (claimed) {
            try {
                wait();
            } catch (InterruptedException interruption) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    synchronized Report report() {
        Report report = new Report(snapshot, !claimed && !hasWork(), inputs.isEmpty() && !applying, failure);
        failure = null;
        return report;
    }

    private synchronized @Nullable Input next() {
        applying = false;
        if (!hasWork()) {
            claimed = false;
            notifyAll();
            return null;
        }
        if (!inputs.isEmpty() && (dueSteps == 0 || inputsBeforeStep > 0)) {
            inputsBeforeStep--;
            applying = true;
            return inputs.remove();
        }
        dueSteps--;
        return STEP;
    }

    /** @param live whether the world did the work. A replayed frame says nothing of what a step costs. */
    private synchronized void finish(Input input, Snapshot after, boolean live, long nanos) {
        snapshot = after;
        if (input instanceof Input.Step) {
            if (live) {
                stepping.note(nanos);
            }
            inputsBeforeStep = inputs.size();
        } else if (input instanceof Input.Update) {
            editing.note(nanos);
        }
    }

    private synchronized void fail(Throwable fault) {
        failure = fault;
        dueSteps = 0;
    }

    private boolean hasWork() {
        return !inputs.isEmpty() || (dueSteps > 0 && failure == null);
    }
}
