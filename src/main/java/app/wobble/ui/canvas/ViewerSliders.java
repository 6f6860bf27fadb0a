package app.wobble.ui.canvas;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.direction.TargetNames;
import app.wobble.scene.Scene;
import app.wobble.scene.Slider;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The sliders that a scene offers. A drag edits the scene's own value at once, and is one step of history. */
public final class ViewerSliders extends ScrollPane {
    /** So many are seen without scrolling, and so many are there at all. */
    private static final int MOST_SEEN = 5;

    private static final int MOST = 200;

    /** Points. */
    private static final double ROW = 40;

    private final VBox column = new VBox();
    private final List<Runnable> refreshers = new ArrayList<>();
    private List<Object> built = List.of();
    private boolean refreshing;

    void connect(Workbench bench) {
        setContent(column);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        managedProperty().bind(visibleProperty());
        bench.onRefresh(() -> {
            Scene scene = bench.editor.scene();
            List<Slider> offered = scene.sliders().stream().limit(MOST).toList();
            List<String> names = offered.stream()
                    .map(slider -> TargetNames.of(scene, slider))
                    .toList();
            if (!built.equals(List.of(offered, names))) {
                built = List.of(offered, names);
                refreshers.clear();
                column.getChildren()
                        .setAll(IntStream.range(0, offered.size())
                                .mapToObj(i -> row(offered.get(i), names.get(i), bench.editor))
                                .toList());
                setPrefViewportHeight(ROW * Math.min(offered.size(), MOST_SEEN));
                setMinHeight(0);
            }
            setVisible(!offered.isEmpty());
            refreshing = true;
            refreshers.forEach(Runnable::run);
            refreshing = false;
        });
    }

    private Node row(Slider offer, String name, Editor editor) {
        javafx.scene.control.Slider slider = new javafx.scene.control.Slider(0, 1, 0);
        Label value = Nodes.styled(new Label(), "value");
        value.setMinWidth(USE_PREF_SIZE);
        slider.setSkin(new ProgressSliderSkin(slider));
        slider.getStyleClass().addAll(Styles.SMALL, "viewer-slider");
        slider.setBlockIncrement(0.01);
        slider.setAccessibleText(name);
        slider.valueProperty().addListener((property, before, share) -> {
            if (!refreshing) {
                editor.preview(
                        "Change " + name.toLowerCase(Locale.ROOT),
                        scene -> offer.target().set(scene, offer.valueAt(share.doubleValue())));
            }
        });
        slider.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> editor.commit());
        slider.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (!slider.isPressed()) {
                editor.commit();
            }
        });
        refreshers.add(() -> {
            double own = offer.target().valueIn(editor.scene());
            value.setText(Scale.any("").format(own, 3));
            if (!slider.isPressed()) {
                slider.setValue(offer.shareOf(own));
            }
        });
        VBox row = new VBox(
                new HBox(Nodes.stretched(new Label(name.lines().findFirst().orElse(""))), value), slider);
        row.setMinHeight(ROW);
        row.setPrefHeight(ROW);
        return row;
    }
}
