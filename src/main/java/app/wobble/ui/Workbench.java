package app.wobble.ui;

import app.wobble.editor.Commands;
import app.wobble.editor.Editor;
import app.wobble.editor.Notifier;
import app.wobble.editor.drawing.Fill;
import app.wobble.editor.instruments.Instruments;
import app.wobble.editor.instruments.Plot;
import app.wobble.editor.tools.Toolbox;
import app.wobble.playback.Playback;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.canvas.Notices;
import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FileActions;
import app.wobble.ui.files.RecentFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import org.jspecify.annotations.Nullable;

/** What the parts of a window share, and the timer that steps the run and refreshes them. */
public final class Workbench {
    public final Editor editor;
    public final Toolbox toolbox;
    public final Commands commands;
    public final Instruments instruments;
    public final Plot plot;
    public final FileActions files;
    public final Dialogs dialogs;

    private final Runnable close;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<Runnable> painters = new ArrayList<>();
    private final Timer timer = new Timer();

    /** A pool, so that a new scene need not wait for the last step of the old one. Idle threads end. */
    private final Executor solver = Executors.newCachedThreadPool(Background.threads("Solver"));

    private @Nullable MenuBar menuBar;
    private @Nullable Node canvas;
    private @Nullable Notices notices;
    private boolean stale;
    private boolean stopped;

    Workbench(Dialogs dialogs, RecentFiles recent, Runnable close) {
        this.dialogs = dialogs;
        this.close = close;
        editor = new Editor(System::nanoTime, solver, new Messenger());
        toolbox = new Toolbox(editor);
        commands = new Commands(editor);
        instruments = new Instruments(editor);
        plot = new Plot(editor);
        files = new FileActions(editor, dialogs, recent);
        editor.onChange(this::invalidate);
    }

    /** Runs once after any number of changes to the editor. */
    public void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    /** Runs after a refresh, and whenever the scene has moved. */
    public void onPaint(Runnable painter) {
        painters.add(painter);
    }

    void setMenuBar(MenuBar menuBar) {
        this.menuBar = menuBar;
    }

    /** The menu with this id, for a part of the window to put its commands in. */
    public Menu menu(String id) {
        return Objects.requireNonNull(menuBar).getMenus().stream()
                .filter(menu -> id.equals(menu.getId()))
                .findFirst()
                .orElseThrow();
    }

    void setCanvas(Node canvas) {
        this.canvas = canvas;
    }

    /** Gives the keys back to the tools. */
    public void focusCanvas() {
        Objects.requireNonNull(canvas).requestFocus();
    }

    void setNotices(Notices notices) {
        this.notices = notices;
    }

    /** Takes the notice down before its time, as when a bad entry has been put right. */
    public void withdrawNotice() {
        Objects.requireNonNull(notices).hide();
    }

    /** Runs a command that must not meet a drag half-way. */
    public void run(Runnable command) {
        toolbox.interrupt();
        command.run();
    }

    public void playOrPause() {
        editor.setPlaying(!editor.playback().playing());
    }

    public void togglePlayMode() {
        toolbox.togglePlayMode();
        focusCanvas();
    }

    /** This finishes the body being built, too. */
    public void makeSoftBody() {
        toolbox.finish();
        commands.makeSoftBody();
    }

    /** This finishes the body being built, too. */
    public void fillFrame() {
        toolbox.finish();
        Fill.selection(editor);
    }

    void quit() {
        run(() -> files.afterAskingToSave(close));
    }

    void stop() {
        stopped = true;
        timer.stop();
        editor.playback().pause();
    }

    private void invalidate() {
        stale = true;
        if (!stopped) {
            timer.start();
        }
    }

    /** The bar is made after the editor. */
    private final class Messenger implements Notifier {
        @Override
        public void warn(String message) {
            Objects.requireNonNull(notices).warn(message);
        }

        @Override
        public void confirm(String message) {
            Objects.requireNonNull(notices).confirm(message);
        }
    }

    /** It stops whenever nothing moves, so that a paused window costs nothing. */
    private final class Timer extends AnimationTimer {
        private long lastTick;
        private boolean wasPlaying;
        private @Nullable Frame painted;

        // By identity: an edit or a step always makes new objects, and a comparison of their contents is slow.
        @SuppressWarnings("ReferenceEquality")
        @Override
        public void handle(long now) {
            Playback playback = editor.playback();
            playback.tick(wasPlaying ? (now - lastTick) / 1e9 : 0);
            lastTick = now;
            boolean playing = playback.playing();
            Frame frame = playback.shown();
            boolean moved = frame != painted;
            boolean edited = painted == null || frame.scene() != painted.scene();
            boolean refresh = stale || edited || playing != wasPlaying || (moved && !playing);
            stale = false;
            wasPlaying = playing;
            painted = frame;
            if (refresh) {
                refreshers.forEach(Runnable::run);
            }
            // Painting the same frame again would only take time from a solver that is behind.
            if (refresh || moved) {
                painters.forEach(Runnable::run);
            }
            if (!playback.active() && !stale) {
                stop();
            }
        }
    }
}
