package app.wobble.ui;

import app.wobble.editor.Commands;
import app.wobble.editor.Editor;
import app.wobble.editor.tools.Toolbox;
import app.wobble.ui.files.Dialogs;
import app.wobble.ui.files.FileActions;
import app.wobble.ui.files.RecentFiles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;

/** What the parts of a window share, and the timer that steps the run and refreshes them. */
final class Workbench {
    final Editor editor;
    final Toolbox toolbox;
    final Commands commands;
    final FileActions files;

    private final Runnable close;
    private final List<Runnable> refreshers = new ArrayList<>();
    private final List<Runnable> painters = new ArrayList<>();
    private final List<Consumer<String>> noticeBoards = new ArrayList<>();
    private final Timer timer = new Timer();
    private boolean stale;
    private boolean stopped;

    Workbench(Dialogs dialogs, RecentFiles recent, Runnable close) {
        this.close = close;
        editor = new Editor(System::nanoTime, message -> noticeBoards.forEach(board -> board.accept(message)));
        toolbox = new Toolbox(editor);
        commands = new Commands(editor);
        files = new FileActions(editor, dialogs, recent);
        editor.onChange(this::invalidate);
    }

    /** Runs once after any number of changes to the editor. */
    void onRefresh(Runnable refresher) {
        refreshers.add(refresher);
    }

    /** Runs after a refresh, and on every frame while the scene plays. */
    void onPaint(Runnable painter) {
        painters.add(painter);
    }

    void onNotice(Consumer<String> board) {
        noticeBoards.add(board);
    }

    /** Runs a command that must not meet a drag half-way. */
    void run(Runnable command) {
        toolbox.interrupt();
        command.run();
    }

    void playOrPause() {
        editor.setPlaying(!editor.playback().playing());
    }

    /** This finishes the body being built, too. */
    void makeSoftBody() {
        toolbox.finish();
        commands.makeSoftBody();
    }

    void quit() {
        run(() -> files.afterAskingToSave(close));
    }

    void stop() {
        stopped = true;
        timer.stop();
    }

    private void invalidate() {
        stale = true;
        if (!stopped) {
            timer.start();
        }
    }

    /** It stops whenever nothing moves, so that a paused window costs nothing. */
    private final class Timer extends AnimationTimer {
        private long lastTick;
        private boolean wasPlaying;

        @Override
        public void handle(long now) {
            editor.playback().tick(wasPlaying ? (now - lastTick) / 1e9 : 0);
            lastTick = now;
            boolean playing = editor.playback().playing();
            if (stale || playing != wasPlaying) {
                stale = false;
                refreshers.forEach(Runnable::run);
            }
            wasPlaying = playing;
            painters.forEach(Runnable::run);
            if (!playing && !stale) {
                stop();
            }
        }
    }
}
