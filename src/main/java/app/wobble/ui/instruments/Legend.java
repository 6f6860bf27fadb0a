package app.wobble.ui.instruments;

import app.wobble.editor.instruments.Instruments;
import app.wobble.instruments.Inks;
import app.wobble.instruments.Instrument;
import app.wobble.instruments.InstrumentPainter;
import app.wobble.instruments.StrainScale;
import app.wobble.ui.Nodes;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javafx.geometry.Pos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.shape.SVGPath;

/** Says what the marks of each instrument that is on mean. It takes no room while all are off. */
public final class Legend extends FlowPane {
    /** Points. */
    private static final double BAND_WIDTH = 34;

    private final Map<Instrument, Node> entries = new EnumMap<>(Instrument.class);

    void update(Instruments instruments) {
        List<Node> wanted = Arrays.stream(Instrument.values())
                .filter(instruments::shows)
                .map(instrument -> entries.computeIfAbsent(instrument, each -> entry(each, instruments)))
                .toList();
        if (!wanted.equals(getChildren())) {
            getChildren().setAll(wanted);
        }
        setVisible(!wanted.isEmpty());
        setManaged(!wanted.isEmpty());
    }

    private static Node entry(Instrument instrument, Instruments instruments) {
        return switch (instrument) {
            case STRAIN -> strainScale();
            case VELOCITY ->
                new Label("Travel in " + InstrumentPainter.ARROW_TIME + " s", sign("M0 4H18M13 0L18 4L13 8"));
            case FORCES -> forceScale(instruments);
            case TRAILS -> new Label("Path of the last " + InstrumentPainter.TRAIL_TIME + " s", sign("M0 9Q8 -7 18 7"));
            case CONTACTS -> new Label("Contact", disc(4, Inks.CONTACT));
            case CENTRE_OF_MASS -> new Label("Centre of mass", centreSign());
        };
    }

    private static Node forceScale(Instruments instruments) {
        HBox row = new HBox(4, new Label("Force arrows"));
        for (boolean longer : new boolean[] {false, true}) {
            Button button = new Button(longer ? "Longer" : "Shorter");
            button.setId(longer ? "longerForces" : "shorterForces");
            button.getStyleClass().add("flat");
            button.setFocusTraversable(false);
            button.setOnAction(event -> instruments.scaleForces(longer));
            row.getChildren().add(button);
        }
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    private static Node strainScale() {
        HBox bands = new HBox();
        StrainScale.COLORS.forEach(color -> bands.getChildren().add(new Rectangle(BAND_WIDTH, 8, Nodes.color(color))));
        HBox edges = new HBox();
        edges.setAlignment(Pos.CENTER);
        for (double edge : StrainScale.EDGES) {
            Label label =
                    new Label(String.format(Locale.ROOT, "%+.0f%%", 100 * edge).replace('-', '−'));
            label.getStyleClass().add("edge");
            label.setMinWidth(BAND_WIDTH);
            label.setMaxWidth(BAND_WIDTH);
            edges.getChildren().add(label);
        }
        HBox scale = new HBox(8, new Label("Squeezed"), new VBox(bands, edges), new Label("Stretched"));
        scale.setAlignment(Pos.CENTER_LEFT);
        scale.setAccessibleText("Strain: blue is squeezed, orange is stretched, and lighter means more");
        return scale;
    }

    private static Node centreSign() {
        SVGPath quarters = new SVGPath();
        quarters.setContent("M0 0H5.5A5.5 5.5 0 0 1 0 5.5ZM0 0H-5.5A5.5 5.5 0 0 1 0 -5.5Z");
        quarters.setFill(Nodes.color(Inks.RIM));
        return new Group(disc(7, Inks.CENTRE), quarters);
    }

    private static Node disc(double radius, int color) {
        Circle disc = new Circle(radius, Nodes.color(color));
        disc.setStroke(Nodes.color(Inks.RIM));
        return disc;
    }

    private static Node sign(String path) {
        SVGPath sign = new SVGPath();
        sign.setContent(path);
        sign.getStyleClass().add("sign");
        return sign;
    }
}
