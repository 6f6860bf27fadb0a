package app.wobble.playback;

import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Limits;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A world that plays, pauses and steps. Whatever the display's rate, it passes through the same frames.
 *
 * <p>It is for one thread, the one that draws. Commands reach the world in order, between two frames. Given a worker it
 * hands heavy work to that, and the results show after a later {@link #tick} or after {@link #catchUp}.
 */
public final class Playback {
    /** Nanoseconds of stepping in one tick after which input and drawing get their turn. */
    private static final long BUDGET = 12_000_000;

    /** The most steps that may wait for the worker: enough to keep it busy between two slow ticks. */
    private static final int BACKLOG = 4;

    /** Bytes. The previous run may hold as much again. */
    private static final long MOST_RECORDED = 512L << 20;

    private final long budget;
    private final FrameClock clock = new FrameClock();
    private final LongSupplier nanoTime;
    private final @Nullable Executor worker;
    private final Consumer<String> onFailure;
    private Runner runner;
    private Snapshot snapshot;
    private @Nullable Loop loop;
    private boolean playing;
    private boolean idle = true;

    /** Whether the snapshot may lack an edit, a cut or a single step. */
    private boolean behind;

    /** How far the display has come from the snapshot's earlier frame toward its latest, from 0 to 1. */
    private double progress = 1;

    /**
     * Starts paused. If a step fails, it pauses on the last good frame and tells {@code onFailure}.
     *
     * @param worker runs heavy work on another thread; with none, every call has done its work when it returns
     */
    public Playback(Scene scene, LongSupplier nanoTime, @Nullable Executor worker, Consumer<String> onFailure) {
        this(
                scene,
                nanoTime,
                worker,
                onFailure,
                Math.min(MOST_RECORDED, Runtime.getRuntime().maxMemory() / 6));
    }

    /** @param budget bytes for the recording of a run */
    Playback(Scene scene, LongSupplier nanoTime, @Nullable Executor worker, Consumer<String> onFailure, long budget) {
        this.budget = budget;
        this.nanoTime = nanoTime;
        this.worker = worker;
        this.onFailure = onFailure;
        runner = new Runner(new Timeline(scene, budget, List.of(), nanoTime), nanoTime);
        snapshot = runner.report().snapshot();
    }

    public boolean playing() {
        return playing;
    }

    public void play() {
        if (!playing) {
            playing = true;
            progress = 1;
            clock.restart();
        }
    }

    /** A step that the worker has begun still arrives. */
    public void pause() {
        playing = false;
        runner.dropDueSteps();
    }

    /** Simulated seconds per real second, as asked for. */
    public double speed() {
        return clock.speed();
    }

    public void setSpeed(double speed) {
        clock.setSpeed(speed);
    }

    /** Simulated seconds per real second, as achieved lately. */
    public double realSpeed() {
        return clock.realSpeed();
    }

    /** Whether more ticks are needed: it plays, or has work whose results have not been shown. */
    public boolean active() {
        return playing || !idle;
    }

    /** Takes in what the worker has finished, lets real time pass, and takes the frames that fall due. */
    public void tick(double seconds) {
        collect();
        if (!playing || awaitsSomethingToMove()) {
            return;
        }
        if (worker != null && (!idle || runner.stepsAreHeavy())) {
            askWorkerForSteps(seconds);
        } else {
            takeSteps(seconds);
        }
    }

    /** Pauses, and takes one frame. */
    public void stepOnce() {
        pause();
        send(new Input.Step());
    }

    /** Pauses at frame 0 of a scene, at once. The run so far becomes the previous run. */
    public void restart(Scene scene) {
        begin(scene, recording().last() > 0 ? recording().frames() : snapshot.previousRun());
        setLoop(loop);
    }

    /** The same for a scene that has nothing to do with the one before. */
    public void open(Scene scene) {
        begin(scene, List.of());
        loop = null;
    }

    /** Pauses, and shows the nearest recorded frame. */
    public void seek(int frame) {
        pause();
        send(new Input.Seek(frame));
    }

    /** The same, but runs on if the frame lies past the recording. */
    public void runTo(int frame) {
        pause();
        send(new Input.RunTo(frame));
    }

    public Optional<Loop> loop() {
        return Optional.ofNullable(loop);
    }

    /** From now on a step past the end of this range goes back to its beginning. */
    public void setLoop(@Nullable Loop loop) {
        this.loop = loop;
        send(new Input.SetLoop(loop));
    }

    public Recording recording() {
        return runner.recording();
    }

    /** How the previous run looked at the time that is shown, if it got that far. */
    public Optional<Frame> ghost() {
        List<Frame> frames = snapshot.previousRun();
        int index = frames.isEmpty() ? -1 : latest().number() - frames.get(0).number();
        if (index < 0 || index >= frames.size()) {
            return Optional.empty();
        }
        return Optional.of(
                playing && index > 0
                        ? frames.get(index).blendedFrom(frames.get(index - 1), progress)
                        : frames.get(index));
    }

    /**
     * Carries on with an edited scene. Of several that wait in a row, only the last reaches the world.
     *
     * @throws app.wobble.scene.InvalidSceneException if the scene is past a limit; the run is then unchanged
     */
    public void update(Scene edited) {
        shift(edited, Set.of(), Vec2.ZERO, Linear.IDENTITY);
    }

    /** The same, for an edit that also moves these running particles by metres, and warps them about their middle. */
    public void shift(Scene edited, Set<Long> particleIds, Vec2 offset, Linear warp) {
        Limits.check(edited);
        send(new Input.Update(edited, particleIds, offset, warp));
    }

    /** Cuts whatever the line between two points crosses. */
    public void cut(Vec2 from, Vec2 to) {
        send(new Input.Cut(from, to));
    }

    /** Takes hold of one particle, by the indices of its body and of itself. */
    public void grab(int body, int particle) {
        send(new Input.GrabParticle(body, particle));
    }

    /** Takes hold of the part of a body that lies around a point. */
    public void grab(int body, Vec2 point) {
        send(new Input.GrabAround(body, point));
    }

    public void dragTo(Vec2 point) {
        send(new Input.DragTo(point));
    }

    public void release() {
        send(new Input.Release());
    }

    /** Holds just these keys from now on. What follows the pointer chases a point, or with null stays where it is. */
    public void control(Set<String> keys, @Nullable Vec2 pointer) {
        send(new Input.Control(Set.copyOf(keys), pointer));
    }

    /** Waits until {@link #latest} shows every edit so far and, if paused, is the frame that the world stopped on. */
    public void catchUp() {
        if (behind || !playing) {
            runner.awaitInputs();
            collect();
            progress = 1;
        }
    }

    /** The latest whole frame. */
    public Frame latest() {
        return snapshot.latest();
    }

    /** What to draw: between the last two frames while it plays. */
    public Frame shown() {
        return playing ? latest().blendedFrom(snapshot.earlier(), progress) : latest();
    }

    /** Where the point that was grabbed is in the latest frame, if anything is held. */
    public Optional<Vec2> heldPoint() {
        return snapshot.heldPoint();
    }

    /** How many substeps a frame takes. */
    public int substeps() {
        return snapshot.substeps();
    }

    /** A run does not begin in an empty room, or the recording and the plot would open with seconds of nothing. */
    private boolean awaitsSomethingToMove() {
        Scene scene = latest().scene();
        return latest().number() == 0
                && scene.bodies().isEmpty()
                && scene.drives().isEmpty()
                && !scene.followsPointer()
                && !scene.settings().air().blows()
                && IntStream.range(0, scene.obstacles().size()).noneMatch(scene::moves);
    }

    private void begin(Scene scene, List<Frame> previousRun) {
        Runner fresh = new Runner(new Timeline(scene, budget, previousRun, nanoTime), nanoTime);
        runner.dropAll();
        runner = fresh;
        pause();
        collect();
    }

    private void takeSteps(double seconds) {
        long began = nanoTime.getAsLong();
        clock.pass(seconds);
        while (playing && clock.takeFrame()) {
            runner.addDueStep();
            dispatch();
            if (nanoTime.getAsLong() - began > BUDGET) {
                clock.dropOwed();
            }
        }
        progress = clock.progress();
    }

    /** The display runs one tick behind the clock, as these frames arrive no sooner than the next. */
    private void askWorkerForSteps(double seconds) {
        progress = idle ? clock.progress() : 1;
        clock.pass(seconds);
        while (runner.dueSteps() < BACKLOG && clock.takeFrame()) {
            runner.addDueStep();
        }
        clock.dropOwed();
        dispatch();
    }

    private void send(Input input) {
        behind |= input.changesFrame();
        runner.add(input);
        dispatch();
    }

    private void dispatch() {
        if (!runner.claim()) {
            idle = false;
        } else if (worker != null && runner.workIsHeavy()) {
            idle = false;
            worker.execute(runner::work);
        } else {
            runner.work();
            collect();
        }
    }

    private void collect() {
        Runner.Report report = runner.report();
        snapshot = report.snapshot();
        idle = report.idle();
        behind &= !report.upToDate();
        if (report.failure() != null) {
            pause();
            onFailure.accept("The simulation stopped after frame " + latest().number() + " (" + report.failure()
                    + "). Your scene is unharmed: press R to start it again.");
        }
    }
}
