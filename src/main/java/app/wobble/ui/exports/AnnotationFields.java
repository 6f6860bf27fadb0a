package app.wobble.ui.exports;

import app.wobble.export.Format;
import app.wobble.instruments.Annotations;
import app.wobble.instruments.Instrument;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;

/** The instruments that an export includes. The ruler and the plot are offered while the editor has them. */
final class AnnotationFields {
    private final Runnable changed;
    private final Map<Instrument, CheckBox> instruments = new EnumMap<>(Instrument.class);

    @FXML
    private VBox all;

    @FXML
    private TilePane boxes;

    @FXML
    private CheckBox ruler;

    @FXML
    private CheckBox plot;

    AnnotationFields(Runnable changed) {
        this.changed = changed;
    }

    @FXML
    void initialize() {
        for (Instrument instrument : Instrument.values()) {
            CheckBox box = new CheckBox(instrument.title());
            box.setId("export-" + instrument.word());
            instruments.put(instrument, box);
        }
        boxes.getChildren().addAll(0, instruments.values());
        Stream.concat(instruments.values().stream(), Stream.of(ruler, plot))
                .forEach(box -> box.setOnAction(event -> changed.run()));
    }

    void suit(Format format, Footage footage) {
        all.setVisible(format.isDrawn());
        ruler.setVisible(!footage.annotations().rulers().isEmpty());
        plot.setVisible(footage.annotations().plot() != null);
    }

    Annotations annotations(Footage footage) {
        Annotations offered = footage.annotations();
        return !all.isVisible()
                ? Annotations.NONE
                : new Annotations(
                        instruments.entrySet().stream()
                                .filter(each -> each.getValue().isSelected())
                                .map(Map.Entry::getKey)
                                .collect(Collectors.toSet()),
                        offered.trailed(),
                        offered.newtons(),
                        ruler.isSelected() ? offered.rulers() : List.of(),
                        plot.isSelected() ? offered.plot() : null);
    }
}
