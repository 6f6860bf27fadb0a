package app.wobble.ui.instruments;

import static app.wobble.ui.Nodes.styled;

import app.wobble.editor.plot.Axis;
import app.wobble.editor.plot.Chart;
import app.wobble.editor.plot.Plot;
import app.wobble.editor.plot.Series;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polyline;
import javafx.scene.shape.Shape;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** The plot's axes, curves and cursor. It redraws when it is laid out, and a press or a drag in it seeks. */
public final class ChartView extends Region {
    /** Points around the curves, for the axes' labels. */
    private static final double LEFT = 62;

    private static final double RIGHT = 14;
    private static final double TOP = 8;
    private static final double BOTTOM = 32;

    private final Group area = new Group();
    private final Group grid = new Group();
    private final Group labels = new Group();
    private final Line cursor = styled(new Line(), "time-cursor");
    private final Text timeTitle = styled(new Text("Time (s)"), "axis-title");
    private final Text valueTitle = styled(new Text(), "axis-title");
    private final Map<Series, Polyline> curves = new EnumMap<>(Series.class);
    private @Nullable Plot plot;
    private @Nullable Chart drawn;
    private int linesUsed;
    private int labelsUsed;

    /** Hands {@code seek} a time in seconds. */
    void connect(Plot shown, DoubleConsumer seek) {
        plot = shown;
        area.getChildren().addAll(grid, labels, timeTitle, valueTitle);
        for (Series series : Series.values()) {
            Polyline curve = new Polyline();
            style(curve, series);
            curves.put(series, curve);
            area.getChildren().add(curve);
        }
        area.getChildren().add(cursor);
        area.setManaged(false);
        area.setMouseTransparent(true);
        area.setLayoutX(LEFT);
        area.setLayoutY(TOP);
        valueTitle.setRotate(-90);
        getChildren().add(area);
        setOnMousePressed(event -> seekTo(event, seek));
        setOnMouseDragged(event -> seekTo(event, seek));
    }

    static void style(Shape line, Series series) {
        line.getStyleClass().addAll("curve", series.name().toLowerCase(Locale.ROOT));
    }

    @Override
    protected void layoutChildren() {
        if (plot == null || !plot.isOpen()) {
            return;
        }
        Chart chart = plot.chart(getWidth() - LEFT - RIGHT, getHeight() - TOP - BOTTOM);
        drawn = chart;
        drawAxes(chart);
        curves.forEach((series, curve) -> curve.getPoints()
                .setAll(Arrays.stream(chart.line(series)).boxed().toList()));
        double x = chart.time().place(plot.cursor());
        place(cursor, x, -4, x, chart.value().length() + 3);
        valueTitle.setText(plot.quantity().axisTitle());
        place(valueTitle, 10 - LEFT, chart.value().length() / 2, 0.5);
        place(timeTitle, chart.time().length() / 2, chart.value().length() + 24, 0.5);
    }

    private void seekTo(MouseEvent event, DoubleConsumer seek) {
        if (drawn != null && event.isPrimaryButtonDown()) {
            seek.accept(drawn.time().valueAt(event.getX() - LEFT));
        }
    }

    private void drawAxes(Chart chart) {
        double width = chart.time().length();
        double height = chart.value().length();
        linesUsed = 0;
        labelsUsed = 0;
        for (double tick : chart.time().ticks()) {
            double x = chart.time().place(tick);
            place(nextLine(), x, 0, x, height);
            place(nextLabel(tick), x, height + 10, 0.5);
        }
        for (double tick : chart.value().ticks()) {
            place(nextLine(), 0, chart.y(tick), width, chart.y(tick));
            place(nextLabel(tick), -6, chart.y(tick), 1);
        }
        grid.getChildren().remove(linesUsed, grid.getChildren().size());
        labels.getChildren().remove(labelsUsed, labels.getChildren().size());
    }

    private Line nextLine() {
        return (Line) reused(grid, linesUsed++, () -> styled(new Line(), "grid-line"));
    }

    private Text nextLabel(double tick) {
        Text label = (Text) reused(labels, labelsUsed++, () -> styled(new Text(), "tick"));
        label.setText(Axis.label(tick));
        return label;
    }

    /** Nodes are kept from one frame to the next, as styling a new one is slow. */
    private static Node reused(Group group, int index, Supplier<Node> maker) {
        List<Node> nodes = group.getChildren();
        if (index == nodes.size()) {
            nodes.add(maker.get());
            nodes.get(index).applyCss();
        }
        return nodes.get(index);
    }

    /** On the middle of a pixel, where a thin line is sharp. */
    private void place(Line line, double fromX, double fromY, double toX, double toY) {
        line.setStartX(snapPositionX(fromX) + 0.5);
        line.setStartY(snapPositionY(fromY) + 0.5);
        line.setEndX(snapPositionX(toX) + 0.5);
        line.setEndY(snapPositionY(toY) + 0.5);
    }

    /** With {@code share} of the text's width to the left of x. */
    private void place(Text text, double x, double y, double share) {
        text.setTextOrigin(VPos.CENTER);
        text.setLayoutX(snapPositionX(x - share * text.getLayoutBounds().getWidth()));
        text.setLayoutY(snapPositionY(y));
    }
}
