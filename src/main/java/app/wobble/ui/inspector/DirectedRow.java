package app.wobble.ui.inspector;

import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Directing;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import java.util.Locale;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputControl;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.PopupWindow;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** A number's row with the small button that directs it, and under that the controls of its drive. */
final class DirectedRow extends VBox {
    private static final PseudoClass DRIVEN = PseudoClass.getPseudoClass("driven");
    private static final PseudoClass OFFERED = PseudoClass.getPseudoClass("offered");

    private final Directing directing;
    private final Workbench bench;
    private final Rows number;
    private final VaryingRows details;
    private final Button button;
    private final Label present = Nodes.styled(new Label("Driven: the value of the frame that is shown"), "present");

    DirectedRow(Control.Directed directed, Workbench bench) {
        this.bench = bench;
        directing = directed.directing();
        number = new Rows(bench);
        details = Nodes.styled(new VaryingRows(directing::details, bench), "drive");
        button = Nodes.styled(
                Nodes.iconButton(
                        MaterialDesignR.RHOMBUS_OUTLINE,
                        "Direct " + directed.label().toLowerCase(Locale.ROOT),
                        this::offer),
                "direct");
        button.setId(Names.id(directed.label(), "direct"));
        button.setAccessibleHelp("Keyframes, a sine, keys, or a slider for the viewer");
        HBox row = (HBox) number.row(directed.number());
        row.getChildren().add(button);
        getStyleClass().add("directed");
        present.managedProperty().bind(present.visibleProperty());
        getChildren().addAll(row, present, details);
    }

    void refresh() {
        boolean driven = directing.isDriven();
        button.setVisible(directing.isAvailable());
        pseudoClassStateChanged(DRIVEN, driven);
        present.setVisible(driven);
        pseudoClassStateChanged(OFFERED, directing.hasSlider());
        ((FontIcon) button.getGraphic())
                .setIconCode(driven ? MaterialDesignR.RHOMBUS : MaterialDesignR.RHOMBUS_OUTLINE);
        number.refresh();
        details.refresh();
    }

    /** Shows the value of the present frame, unless the user is about to type another. */
    void follow() {
        if (directing.isDriven() && !(isFocusWithin() && getScene().getFocusOwner() instanceof TextInputControl)) {
            number.refresh();
        }
    }

    boolean isKeyframed() {
        return directing.isKeyframed();
    }

    private void offer() {
        ContextMenu menu = new ContextMenu();
        for (Directing.Offer offer : directing.offers()) {
            CheckMenuItem item = new CheckMenuItem(offer.label());
            item.setId(Names.id(offer.label(), "offer"));
            item.setSelected(offer.taken());
            item.setOnAction(event -> {
                bench.run(offer.toggle());
                bench.focusCanvas();
            });
            menu.getItems().add(item);
        }
        menu.setAnchorLocation(PopupWindow.AnchorLocation.CONTENT_TOP_RIGHT);
        Bounds place = button.localToScreen(button.getLayoutBounds());
        menu.show(button, place.getMaxX(), place.getMaxY());
    }
}
