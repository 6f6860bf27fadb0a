package app.wobble.ui.exports;

import app.wobble.export.Format;
import app.wobble.export.Picture;
import app.wobble.export.PictureSize;
import app.wobble.export.encode.FilmQuality;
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
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;

/** An export's size, background and layers. */
final class PictureFields {

    private static final String DARK = "Dark room";
    private static final String LIGHT = "Light room";
    private static final String PLAIN = "Plain colour";
    private static final String CLEAR = "Transparent";

    private final Runnable changed;
    private final Map<Layer, CheckBox> layers = new EnumMap<>(Layer.class);

    private Theme canvasTheme = Theme.DARK;

    @FXML
    private VBox all;

    @FXML
    private Row sizeRow;

    @FXML
    private NumberField width;

    @FXML
    private NumberField height;

    @FXML
    private ChoiceBox<String> background;

    @FXML
    private ColorPicker color;

    @FXML
    private Row qualityRow;

    @FXML
    private ChoiceBox<FilmQuality> quality;

    @FXML
    private TilePane layerBoxes;

    PictureFields(Runnable changed) {
        this.changed = changed;
    }

    @FXML
    void initialize() {
        NumberField.onTyped(changed, width, height);
        background.getItems().setAll(DARK, LIGHT, PLAIN, CLEAR);
        background.setValue(DARK);
        quality.getItems().setAll(FilmQuality.values());
        quality.getSelectionModel().selectFirst();
        color.visibleProperty().bind(background.valueProperty().isEqualTo(PLAIN));
        Stream.of(background.valueProperty(), color.valueProperty())
                .forEach(value -> value.addListener((property, before, now) -> changed.run()));
        for (Layer layer : Layer.values()) {
            String name = layer == Layer.HULL ? "Raw hull" : layer.name();
            CheckBox box = new CheckBox(name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT));
            box.setOnAction(event -> changed.run());
            layers.put(layer, box);
            layerBoxes.getChildren().add(box);
        }
    }

    /** Takes the layers from the canvas, and its theme unless the room has been turned off. */
    void resemble(Look look) {
        canvasTheme = look.theme();
        layers.forEach((layer, box) -> box.setSelected(look.shows(layer) && !CLEAR.equals(background.getValue())));
        if (List.of(DARK, LIGHT).contains(background.getValue())) {
            background.setValue(look.theme() == Theme.DARK ? DARK : LIGHT);
        }
    }

    /** A sprite starts as the bare skins on nothing, and all else like the canvas. */
    void suitSprites(boolean sprites, Look look) {
        background.setValue(sprites ? CLEAR : DARK);
        resemble(look);
    }

    void suit(Kind kind) {
        all.setVisible(kind.format.isDrawn());
        qualityRow.setVisible(kind.format == Format.MP4);
        sizeRow.setVisible(kind.format != Format.HTML);
        width.suggest(kind.usualSize().width());
        height.suggest(kind.usualSize().height());
    }

    /** A format that holds no pictures gets one for its preview, whatever the hidden fields say. */
    Picture picture(Kind kind, Box region, boolean follows) {
        Look look = Look.DEFAULT.withTheme(LIGHT.equals(background.getValue()) ? Theme.LIGHT : Theme.DARK);
        if (!kind.format.isDrawn()) {
            return new Picture(kind.usualSize(), region, follows, look.withTheme(canvasTheme), null);
        }
        for (Map.Entry<Layer, CheckBox> layer : layers.entrySet()) {
            look = look.with(layer.getKey(), layer.getValue().isSelected());
        }
        return new Picture(
                sizeRow.isVisible() ? new PictureSize((int) width.value(), (int) height.value()) : kind.usualSize(),
                region,
                follows,
                look.withTransparent(CLEAR.equals(background.getValue())),
                PLAIN.equals(background.getValue()) ? opaque(color.getValue()) : null);
    }

    FilmQuality quality() {
        return quality.getValue();
    }

    private static Rgba opaque(Color color) {
        return new Rgba((int) (0xff000000L
                | Math.round(255 * color.getRed()) << 16
                | Math.round(255 * color.getGreen()) << 8
                | Math.round(255 * color.getBlue())));
    }
}
