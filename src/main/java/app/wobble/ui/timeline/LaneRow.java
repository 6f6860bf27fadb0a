package app.wobble.ui.timeline;

import app.wobble.editor.Editor;
import app.wobble.editor.direction.Lane;
import app.wobble.editor.direction.LaneCommands;
import app.wobble.scene.Keyframe;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.ContextMenuEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;

/** One lane of keyframes, under the track and to its scale, with the lane's name beside it. */
public final class LaneRow extends Pane {
    /** Points. */
    static final double HEIGHT = 20;

    private static final double MARK = 11;

    /** Points within which a press takes a keyframe. */
    private static final double REACH = 7;

    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Lane lane;
    private final Track track;
    private final Workbench bench;
    private final Editor editor;
    private final LaneCommands commands;
    private final Region rail = Nodes.styled(new Region(), "lane-rail");
    private final Label name = new Label();
    private final Group marks = new Group();

    /** Seconds: the keyframe that keys act on, and the time that it had when the drag at hand began. */
    private @Nullable Double chosen;

    private @Nullable Double draggedFrom;

    LaneRow(Lane lane, Track track, Workbench bench, LaneCommands commands) {
        this.lane = lane;
        this.track = track;
        this.bench = bench;
        this.commands = commands;
        editor = bench.editor;
        List.of(rail, name, marks).forEach(part -> part.setManaged(false));
        getChildren().addAll(rail, marks, name);
        getStyleClass().add("lane");
        setMinHeight(HEIGHT);
        setPrefHeight(HEIGHT);
        setFocusTraversable(true);
        name.setAccessibleHelp(
                "Double-click the row to add a keyframe, and drag one to move it. Right-click to ease, copy or delete.");
        setOnMousePressed(this::press);
        setOnMouseDragged(this::drag);
        setOnMouseReleased(this::release);
        setOnContextMenuRequested(this::offer);
        setOnKeyPressed(this::type);
    }

    void show() {
        List<Keyframe> keyframes = lane.marks(editor.scene());
        name.setText(
                lane.name(editor.scene()).lines().findFirst().orElse("") + (lane.loops(editor.scene()) ? " ↻" : ""));
        setAccessibleText("Keyframes of " + name.getText());
        name.resizeRelocate(track.getWidth(), 0, Math.max(0, getWidth() - track.getWidth()), HEIGHT);
        rail.resizeRelocate(track.x(0), HEIGHT / 2, track.x(Integer.MAX_VALUE) - track.x(0), 1);
        // One mark for each point of the width is all that can be seen.
        Map<Long, Node> shown = new LinkedHashMap<>();
        keyframes.stream()
                .filter(keyframe -> frameOf(keyframe.time()) >= track.span().from())
                .forEach(keyframe -> shown.computeIfAbsent(Math.round(x(keyframe.time())), place -> mark(keyframe)));
        marks.getChildren().setAll(shown.values());
    }

    private Node mark(Keyframe keyframe) {
        Region mark = Nodes.styled(
                Nodes.styled(new Region(), "keyframe"), keyframe.ease().name().toLowerCase(Locale.ROOT));
        mark.setManaged(false);
        mark.resizeRelocate(Math.rint(x(keyframe.time()) - MARK / 2), (HEIGHT - MARK + 1) / 2, MARK, MARK);
        mark.pseudoClassStateChanged(CHOSEN, chosen != null && frameOf(chosen) == frameOf(keyframe.time()));
        return mark;
    }

    private void press(MouseEvent event) {
        requestFocus();
        chosen = keyframeAt(event.getX());
        draggedFrom = event.getButton() == MouseButton.PRIMARY ? chosen : null;
        editor.changed();
        // Or the scroll pane would take the focus.
        event.consume();
    }

    private void drag(MouseEvent event) {
        if (draggedFrom != null && !event.isStillSincePress()) {
            editor.setPlaying(false);
            chosen = secondsOf(track.frameAt(event.getSceneX()));
            commands.drag(lane, draggedFrom, chosen);
        }
    }

    private void release(MouseEvent event) {
        draggedFrom = null;
        editor.commit();
        if (event.getButton() == MouseButton.PRIMARY && event.isStillSincePress()) {
            double time = chosen != null
                    ? chosen
                    : event.getX() > track.getWidth()
                            ? editor.frame().time()
                            : secondsOf(track.frameAt(event.getSceneX()));
            if (event.getClickCount() == 2) {
                chosen = time;
                commands.add(lane, time);
            } else {
                commands.goTo(lane, time);
            }
        }
    }

    private void offer(ContextMenuEvent event) {
        Double time = chosen;
        double at = time != null
                ? time
                : event.isKeyboardTrigger() ? editor.frame().time() : secondsOf(track.frameAt(event.getSceneX()));
        ContextMenu menu = new ContextMenu();
        List<MenuItem> items = menu.getItems();
        if (time == null) {
            items.add(item(new MenuItem("Add keyframe"), () -> commands.add(lane, at)));
        } else {
            for (Keyframe.Ease ease : Keyframe.Ease.values()) {
                RadioMenuItem choice = new RadioMenuItem(
                        ease.name().charAt(0) + ease.name().substring(1).toLowerCase(Locale.ROOT));
                choice.setSelected(
                        lane.copy(editor.scene(), at).values().stream().allMatch(keyframe -> keyframe.ease() == ease));
                items.add(item(choice, () -> commands.ease(lane, at, ease)));
            }
            items.addAll(List.of(
                    new SeparatorMenuItem(),
                    item(new MenuItem("Copy"), () -> commands.copy(lane, at)),
                    item(new MenuItem("Delete"), () -> commands.delete(lane, at))));
        }
        MenuItem paste = item(new MenuItem("Paste"), () -> commands.paste(lane, at));
        paste.setDisable(!commands.canPaste(lane));
        CheckMenuItem repeat = new CheckMenuItem("Repeat");
        repeat.setSelected(lane.loops(editor.scene()));
        items.addAll(List.of(paste, new SeparatorMenuItem(), item(repeat, () -> commands.toggleLoop(lane))));
        menu.show(getScene().getWindow(), event.getScreenX(), event.getScreenY());
        event.consume();
    }

    /** The keys of the Edit menu act on the chosen keyframe here. The arrows choose one, and with Shift move it a frame. */
    private void type(KeyEvent event) {
        Double time = chosen;
        KeyCode code = event.getCode();
        int direction = code == KeyCode.LEFT ? -1 : code == KeyCode.RIGHT ? 1 : 0;
        if (code == KeyCode.DELETE
                || code == KeyCode.BACK_SPACE
                || (event.isShortcutDown() && (code == KeyCode.C || code == KeyCode.X))) {
            if (time != null && event.isShortcutDown()) {
                commands.copy(lane, time);
            }
            if (time != null && code != KeyCode.C) {
                chosen = null;
                commands.delete(lane, time);
            }
        } else if (event.isShortcutDown() && code == KeyCode.V) {
            commands.paste(lane, editor.frame().time());
        } else if (code == KeyCode.ENTER) {
            chosen = editor.frame().time();
            commands.add(lane, chosen);
        } else if (code == KeyCode.ESCAPE && draggedFrom != null) {
            chosen = draggedFrom;
            draggedFrom = null;
            editor.cancel();
        } else if (direction != 0 && event.isShiftDown() && time != null) {
            chosen = secondsOf(Math.max(0, frameOf(time) + direction));
            commands.drag(lane, time, chosen);
            editor.commit();
        } else if (direction != 0) {
            chooseNext(direction);
        } else {
            return;
        }
        event.consume();
    }

    private void chooseNext(int direction) {
        int from = editor.frame().number();
        lane.marks(editor.scene()).stream()
                .map(Keyframe::time)
                .filter(time -> direction * (frameOf(time) - from) > 0)
                .min(Comparator.comparingDouble(time -> direction * time))
                .ifPresent(time -> {
                    chosen = time;
                    commands.goTo(lane, time);
                });
    }

    private @Nullable Double keyframeAt(double x) {
        return lane.marks(editor.scene()).stream()
                .map(Keyframe::time)
                .filter(time -> Math.abs(x(time) - x) <= REACH)
                .min(Comparator.comparingDouble(time -> Math.abs(x(time) - x)))
                .orElse(null);
    }

    private MenuItem item(MenuItem item, Runnable command) {
        item.setOnAction(event -> bench.run(command));
        return item;
    }

    private double x(double time) {
        return track.x(frameOf(time));
    }

    private static int frameOf(double time) {
        return (int) Math.rint(time * Frame.PER_SECOND);
    }

    private static double secondsOf(int frame) {
        return (double) frame / Frame.PER_SECOND;
    }
}
