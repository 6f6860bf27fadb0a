package app.wobble.ui.timeline;

import app.wobble.editor.Editor;
import app.wobble.playback.Loop;
import app.wobble.playback.Playback;
import app.wobble.playback.Recording;
import app.wobble.scene.Scene;
import app.wobble.scene.frame.Frame;
import app.wobble.ui.Workbench;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import javafx.event.EventHandler;
import javafx.scene.AccessibleRole;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;

/** Shows what is recorded, the cursor and the loop along a scale of seconds, and lets each be dragged. */
public final class Track extends Pane {
    /** Points. */
    private static final double INSET = 10;

    private static final double MIDDLE = 12;
    private static final int LABELS = 10;

    private final Region rail = part("rail");
    private final Region recorded = part("recorded");
    private final Region looped = part("looped");
    private final Region loopFrom = handle("loopFrom", "Start of the loop");
    private final Region loopTo = handle("loopTo", "End of the loop");
    private final Region cursor = part("cursor");
    private final List<Label> labels = new ArrayList<>();
    private Span span = Span.holding(0, 0);

    /** Whether something else is being dragged along it. */
    private BooleanSupplier held = () -> false;

    void connect(Workbench bench, BooleanSupplier dragging) {
        held = dragging;
        Editor editor = bench.editor;
        for (int i = 0; i < LABELS; i++) {
            labels.add(new Label());
            labels.get(i).setManaged(false);
        }
        getChildren().addAll(labels);
        setFocusTraversable(true);
        setAccessibleRole(AccessibleRole.SLIDER);
        follow(this, () -> editor.frame().number(), frame -> bench.run(() -> editor.scrub(frame)));
        follow(
                loopFrom,
                () -> editor.playback().loop().map(Loop::from).orElse(0),
                frame -> editor.playback()
                        .loop()
                        .ifPresent(loop ->
                                editor.setLoop(new Loop(Math.max(0, Math.min(frame, loop.to() - 1)), loop.to()))));
        follow(
                loopTo,
                () -> editor.playback().loop().map(Loop::to).orElse(0),
                frame -> editor.playback()
                        .loop()
                        .ifPresent(loop -> editor.setLoop(new Loop(loop.from(), Math.max(frame, loop.from() + 1)))));
        widthProperty().addListener(width -> show(editor.playback()));
        bench.onPaint(() -> show(editor.playback()));
    }

    /** Lets the pointer and the arrow keys move something along the track. Shift makes a key move a second. */
    private void follow(Region node, IntSupplier present, IntConsumer move) {
        EventHandler<MouseEvent> drag = event -> {
            move.accept(frameAt(event.getSceneX()));
            event.consume();
        };
        node.setOnMousePressed(event -> {
            // The arrows then go on scrubbing, where on the canvas they would nudge the selection.
            node.requestFocus();
            drag.handle(event);
        });
        node.setOnMouseDragged(drag);
        node.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            int direction = event.getCode() == KeyCode.LEFT ? -1 : event.getCode() == KeyCode.RIGHT ? 1 : 0;
            if (direction != 0) {
                move.accept(present.getAsInt() + direction * (event.isShiftDown() ? Frame.PER_SECOND : 1));
            }
            if (event.getCode().isArrowKey()) {
                event.consume();
            }
        });
    }

    private void show(Playback playback) {
        Recording recording = playback.recording();
        Optional<Loop> loop = playback.loop();
        // The scale holds still under a drag.
        if (!isPressed() && !held.getAsBoolean()) {
            span = Span.holding(
                    recording.first(),
                    Math.max(
                            recording.last(),
                            Math.max(
                                    loop.map(Loop::to).orElse(0),
                                    lastKeyframe(playback.latest().scene()))));
        }
        stretch(rail, span.from(), span.to(), 6);
        stretch(recorded, recording.first(), recording.last(), 6);
        center(cursor, playback.latest().number(), 4, 18);
        Stream.of(looped, loopFrom, loopTo).forEach(part -> part.setVisible(loop.isPresent()));
        loop.ifPresent(range -> {
            stretch(looped, range.from(), range.to(), 14);
            center(loopFrom, range.from(), 9, 18);
            center(loopTo, range.to(), 9, 18);
        });
        for (int i = 0; i < LABELS; i++) {
            int frame = span.from() + i * span.tick();
            labels.get(i).setText(frame / Frame.PER_SECOND + " s");
            labels.get(i).resizeRelocate(Math.rint(x(frame)), MIDDLE + 7, 44, 14);
        }
    }

    private void stretch(Region part, int from, int to, double height) {
        part.resizeRelocate(Math.rint(x(from)), MIDDLE - height / 2, Math.rint(x(to)) - Math.rint(x(from)), height);
    }

    private void center(Region part, int frame, double width, double height) {
        part.resizeRelocate(Math.rint(x(frame) - width / 2), MIDDLE - height / 2, width, height);
    }

    /** The frame under the pointer. */
    int frameAt(double sceneX) {
        return span.frameAt((sceneToLocal(sceneX, 0).getX() - INSET) / (getWidth() - 2 * INSET));
    }

    Span span() {
        return span;
    }

    private static int lastKeyframe(Scene scene) {
        return (int) (Frame.PER_SECOND
                * scene.drives().stream()
                        .filter(drive -> !drive.keyframes().isEmpty())
                        .mapToDouble(drive -> drive.keyframes()
                                .get(drive.keyframes().size() - 1)
                                .time())
                        .max()
                        .orElse(0));
    }

    /** Points from its left end. */
    double x(int frame) {
        return INSET + span.shareOf(frame) * (getWidth() - 2 * INSET);
    }

    private Region part(String style) {
        Region part = new Region();
        part.getStyleClass().add(style);
        part.setManaged(false);
        part.setMouseTransparent(true);
        getChildren().add(part);
        return part;
    }

    private Region handle(String id, String name) {
        Region handle = part("handle");
        handle.setId(id);
        handle.setMouseTransparent(false);
        handle.setFocusTraversable(true);
        handle.setAccessibleText(name);
        return handle;
    }
}
