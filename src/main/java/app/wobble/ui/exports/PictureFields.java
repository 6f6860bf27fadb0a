package app.wobble.ui.exports;

import static app.wobble.ui.exports.Rows.choice;
import static app.wobble.ui.exports.Rows.row;
import static app.wobble.ui.exports.Rows.unit;

import app.wobble.editor.controls.Scale;
import app.wobble.export.Format;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.geometry.Box;
import app.wobble.render.Layer;
import app.wobble.render.Look;
import app.wobble.render.Theme;
import app.wobble.scene.Rgba;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** An export's size, region, background and layers. */
final class PictureFields {
    private static final String WHOLE = "The scene's view, or all of it";
    private static final String VIEW = "What the window shows";
    private static final String TYPED = "As typed below";
    private static final String DARK = "Dark room";
    private static final String LIGHT = "Light room";
    private static final String PLAIN = "Plain colour";
    private static final String CLEAR = "Transparent";
    private static final Scale PIXELS = Scale.whole(1, PictureSize.LONGEST_SIDE, PictureSize.LONGEST_SIDE);
    private static final Scale METRES = Scale.linear("m", -1e9, 1e9);

    final VBox node = new VBox();

    private final ChoiceBox<String> region = choice("region", "Region", List.of(WHOLE, VIEW, TYPED));
    private final ChoiceBox<String> background = choice("background", "Background", List.of(DARK, LIGHT, PLAIN, CLEAR));
    private final ColorPicker color = new ColorPicker(Color.WHITE);
    private final Map<Layer, CheckBox> layers = new EnumMap<>(Layer.class);
    private final NumberField width;
    private final NumberField height;
    private final Node sizeRow;

    /** Left, bottom, right and top. */
    private final List<NumberField> sides;

    PictureFields(Runnable changed) {
        width = new NumberField("Width", PIXELS, changed);
        height = new NumberField("Height", PIXELS, changed);
        sides = Stream.of("Left", "Bottom", "Right", "Top")
                .map(name -> new NumberField(name, METRES, () -> {
                    region.setValue(TYPED);
                    changed.run();
                }))
                .toList();
        sizeRow = row("Size", width.node, unit("×"), height.node, unit("px"));
        color.setAccessibleText("Background colour");
        color.visibleProperty().bind(background.valueProperty().isEqualTo(PLAIN));
        color.managedProperty().bind(color.visibleProperty());
        Stream.of(region.valueProperty(), background.valueProperty(), color.valueProperty())
                .forEach(value -> value.addListener((property, before, now) -> changed.run()));
        node.getStyleClass().add("fields");
        node.managedProperty().bind(node.visibleProperty());
        node.getChildren()
                .addAll(
                        sizeRow,
                        row("Region", region),
                        row("Left", sides.get(0).node, unit("right"), sides.get(2).node, unit("m")),
                        row("Bottom", sides.get(1).node, unit("top"), sides.get(3).node, unit("m")),
                        row("Background", background, color),
                        row("Show", layerBoxes(changed)));
    }

    /** Takes the layers from the canvas, and its theme unless the room has been turned off. */
    void resemble(Look look) {
        layers.forEach((layer, box) -> box.setSelected(look.shows(layer)));
        if (List.of(DARK, LIGHT).contains(background.getValue())) {
            background.setValue(look.theme() == Theme.DARK ? DARK : LIGHT);
        }
    }

    void suit(Kind kind, Footage footage) {
        node.setVisible(kind.format.isDrawn());
        sizeRow.setVisible(kind.format != Format.HTML);
        width.suggest(kind.usualSize().width());
        height.suggest(kind.usualSize().height());
        if (!TYPED.equals(region.getValue())) {
            Box box = region(footage);
            double[] values = {box.left(), box.bottom(), box.right(), box.top()};
            for (int i = 0; i < values.length; i++) {
                sides.get(i).forgetTyping();
                sides.get(i).suggest(values[i]);
            }
        }
    }

    /** A format that holds no pictures gets one for its preview, whatever the hidden fields say. */
    Picture picture(Kind kind, Footage footage) {
        Look look = Look.DEFAULT.withTheme(LIGHT.equals(background.getValue()) ? Theme.LIGHT : Theme.DARK);
        if (!kind.format.isDrawn()) {
            return new Picture(kind.usualSize(), footage.whole(), true, look, null);
        }
        for (Map.Entry<Layer, CheckBox> layer : layers.entrySet()) {
            look = look.with(layer.getKey(), layer.getValue().isSelected());
        }
        return new Picture(
                sizeRow.isVisible() ? new PictureSize((int) width.value(), (int) height.value()) : kind.usualSize(),
                region(footage),
                WHOLE.equals(region.getValue()),
                look.withTransparent(CLEAR.equals(background.getValue())),
                PLAIN.equals(background.getValue()) ? opaque(color.getValue()) : null);
    }

    private Box region(Footage footage) {
        if (!TYPED.equals(region.getValue())) {
            return VIEW.equals(region.getValue()) ? footage.view() : footage.whole();
        }
        Box typed = new Box(
                sides.get(0).value(),
                sides.get(1).value(),
                sides.get(2).value(),
                sides.get(3).value());
        if (typed.width() <= 0 || typed.height() <= 0) {
            throw new IllegalArgumentException("Left must be less than right, and bottom less than top.");
        }
        return typed;
    }

    private Node layerBoxes(Runnable changed) {
        TilePane boxes = new TilePane();
        boxes.setPrefColumns(2);
        boxes.getStyleClass().add("layer-boxes");
        for (Layer layer : Layer.values()) {
            String name = layer == Layer.HULL ? "Raw hull" : layer.name();
            CheckBox box = new CheckBox(name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT));
            box.setOnAction(event -> changed.run());
            layers.put(layer, box);
            boxes.getChildren().add(box);
        }
        return boxes;
    }

    private static Rgba opaque(Color color) {
        return new Rgba((int) (0xff000000L
                | Math.round(255 * color.getRed()) << 16
                | Math.round(255 * color.getGreen()) << 8
                | Math.round(255 * color.getBlue())));
    }
}
