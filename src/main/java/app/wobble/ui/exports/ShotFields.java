package app.wobble.ui.exports;

import app.wobble.export.Format;
import app.wobble.export.Shot;
import app.wobble.geometry.Box;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.fxml.FXML;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.layout.VBox;

/** An export's region, and the bodies that it is about. */
final class ShotFields {
    private static final String WHOLE = "The scene's view, or all of it";
    private static final String VIEW = "What the window shows";
    private static final String FITTED = "Fitted to some bodies";
    private static final String FOLLOWING = "Following a body";
    private static final String TYPED = "As typed below";

    /** An entry in the list of bodies. */
    private record Choice(String title, Set<Long> ids) {
        @Override
        public String toString() {
            return title;
        }
    }

    private final Runnable changed;

    @FXML
    private VBox all;

    @FXML
    private Row regionRow;

    @FXML
    private ChoiceBox<String> region;

    @FXML
    private VBox sides;

    @FXML
    private NumberField left;

    @FXML
    private NumberField bottom;

    @FXML
    private NumberField right;

    @FXML
    private NumberField top;

    @FXML
    private CheckBox only;

    @FXML
    private Row stayRow;

    @FXML
    private CheckBox stay;

    @FXML
    private Row bodiesRow;

    @FXML
    private ComboBox<Choice> bodies;

    ShotFields(Runnable changed) {
        this.changed = changed;
    }

    @FXML
    void initialize() {
        region.getItems().setAll(WHOLE, VIEW, FITTED, FOLLOWING, TYPED);
        region.setValue(WHOLE);
        NumberField.onTyped(changed, left, bottom, right, top);
        Stream.of(region.valueProperty(), only.selectedProperty(), stay.selectedProperty(), bodies.valueProperty())
                .forEach(value -> value.addListener((property, before, now) -> changed.run()));
    }

    /** Lists the bodies. What is selected in the editor comes first. */
    void offer(Footage footage) {
        Scene scene = footage.scene();
        List<Choice> choices = new ArrayList<>();
        if (!footage.selected().isEmpty()) {
            choices.add(new Choice("Those selected in the editor", footage.selected()));
        }
        choices.add(
                new Choice("All bodies", scene.bodies().stream().map(Body::id).collect(Collectors.toSet())));
        for (int i = 0; i < scene.bodies().size(); i++) {
            choices.add(new Choice(scene.nameOf(i), Set.of(scene.bodies().get(i).id())));
        }
        Choice before = bodies.getValue();
        bodies.getItems().setAll(choices);
        bodies.setValue(choices.contains(before) ? before : choices.get(0));
    }

    void suitSprites(boolean sprites) {
        region.setValue(sprites ? FITTED : WHOLE);
    }

    void suit(Format format, Footage footage) {
        all.setVisible(format != Format.CSV && format != Format.BAKED);
        regionRow.setVisible(format.isDrawn());
        stayRow.setVisible(format == Format.GLB);
        sides.setVisible(is(TYPED));
        bodiesRow.setVisible(only.isSelected() || is(FITTED) || follows());
        if (!is(TYPED)) {
            Box box = region(footage);
            Map.of(left, box.left(), bottom, box.bottom(), right, box.right(), top, box.top())
                    .forEach((side, value) -> {
                        side.forgetTyping();
                        side.suggest(value);
                    });
        }
    }

    /** Whether the region is that of the scene's own view, which may travel. */
    boolean isScenesView() {
        return !all.isVisible() || !regionRow.isVisible() || is(WHOLE);
    }

    Box region(Footage footage) {
        if (!is(TYPED)) {
            return is(VIEW) ? footage.view() : footage.whole();
        }
        Box typed = new Box(left.value(), bottom.value(), right.value(), top.value());
        if (typed.width() <= 0 || typed.height() <= 0) {
            throw new IllegalArgumentException("Left must be less than right, and bottom less than top.");
        }
        return typed;
    }

    Shot shot(Footage footage) {
        if (!all.isVisible() || !bodiesRow.isVisible()) {
            return Shot.WHOLE;
        }
        Set<Long> ids = bodies.getValue() == null ? Set.of() : bodies.getValue().ids();
        Long first = footage.scene().bodies().stream()
                .map(Body::id)
                .filter(ids::contains)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("The scene has no body to choose."));
        return new Shot(
                is(FITTED) || follows() ? ids : Set.of(), follows() ? first : null, only.isSelected() ? ids : Set.of());
    }

    private boolean follows() {
        return is(FOLLOWING) || (stayRow.isVisible() && stay.isSelected());
    }

    private boolean is(String choice) {
        return regionRow.isVisible() && choice.equals(region.getValue());
    }
}
