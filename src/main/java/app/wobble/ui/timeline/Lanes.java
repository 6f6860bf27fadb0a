package app.wobble.ui.timeline;

import app.wobble.editor.direction.Lane;
import app.wobble.editor.direction.LaneCommands;
import app.wobble.ui.Workbench;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** The lanes of keyframes under the track. It takes no room in a scene that has none. */
public final class Lanes extends ScrollPane {
    /** So many lanes are seen without scrolling, and so many are there at all. The inspector reaches any others. */
    private static final int MOST_SEEN = 4;

    private static final int MOST = 200;

    private final VBox column = new VBox();
    private Map<Lane, LaneRow> rows = Map.of();
    private @Nullable Span shownSpan;

    void connect(Workbench bench, Track track) {
        LaneCommands commands = new LaneCommands(bench.editor);
        setContent(column);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        managedProperty().bind(visibleProperty());
        bench.onRefresh(() -> {
            Map<Lane, LaneRow> next = new LinkedHashMap<>();
            Lane.allOf(bench.editor.scene()).stream()
                    .limit(MOST)
                    .forEach(lane -> next.put(
                            lane,
                            Objects.requireNonNullElseGet(
                                    rows.get(lane), () -> new LaneRow(lane, track, bench, commands))));
            if (!next.keySet().equals(rows.keySet())) {
                column.getChildren().setAll(next.values());
            }
            rows = next;
            setVisible(!rows.isEmpty());
            setPrefViewportHeight(LaneRow.HEIGHT * Math.min(rows.size(), MOST_SEEN));
            setMinHeight(getPrefViewportHeight());
            shownSpan = null;
        });
        bench.onPaint(() -> {
            if (!track.span().equals(shownSpan)) {
                shownSpan = track.span();
                rows.values().forEach(LaneRow::show);
            }
        });
        column.widthProperty().addListener(width -> bench.editor.changed());
    }

    boolean isDragging() {
        return column.isPressed();
    }
}
