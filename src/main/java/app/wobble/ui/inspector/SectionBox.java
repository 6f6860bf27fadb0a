package app.wobble.ui.inspector;

import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Section;
import app.wobble.ui.Nodes;
import app.wobble.ui.Workbench;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** A section under a heading that folds it. Its rows are built when first shown, and cost nothing while folded. */
final class SectionBox extends VBox {
    private final Section section;
    private final Workbench bench;
    private final Label subject = Nodes.styled(new Label(), "subject");
    private final FontIcon chevron = new FontIcon();
    private final HBox header = Nodes.styled(new HBox(), "header");
    private final VBox rows = Nodes.styled(new VBox(), "rows");
    private final Rows builder;
    private boolean open;

    SectionBox(Section section, Workbench bench) {
        this.section = section;
        this.bench = bench;
        builder = new Rows(bench);
        open = section.startsOpen();
        getStyleClass().add("section");
        managedProperty().bind(visibleProperty());
    }

    void refresh() {
        setVisible(section.relevant().getAsBoolean() && !section.controls().isEmpty());
        if (!isVisible()) {
            getChildren().clear();
            return;
        }
        if (header.getChildren().isEmpty()) {
            fillHeader();
        }
        if (open && rows.getChildren().isEmpty()) {
            fillRows();
        }
        if (getChildren().isEmpty()) {
            getChildren().add(header);
        }
        subject.setText(section.subject().get().lines().findFirst().orElse(""));
        chevron.setIconCode(open ? MaterialDesignC.CHEVRON_DOWN : MaterialDesignC.CHEVRON_RIGHT);
        if (!open) {
            getChildren().remove(rows);
            return;
        }
        if (rows.getParent() == null) {
            getChildren().add(rows);
        }
        builder.refresh();
    }

    /** During a run, when nothing else is refreshed. */
    void follow() {
        if (isVisible() && open) {
            builder.follow();
        }
        if (isVisible() && section.controls().get(0) instanceof Control.Readout) {
            subject.setText(section.subject().get().lines().findFirst().orElse(""));
        }
    }

    private void fillHeader() {
        Button title = Nodes.styled(new Button(section.title().toUpperCase(Locale.ROOT), chevron), "title");
        title.setId(Names.id(section.title(), "heading"));
        title.setAccessibleText(section.title());
        title.setAccessibleHelp("Folds or unfolds this section.");
        title.setMinWidth(USE_PREF_SIZE);
        title.setOnAction(event -> foldOrUnfold());
        subject.setOnMouseClicked(event -> foldOrUnfold());
        header.getChildren().addAll(title, Nodes.stretched(subject));
    }

    /** A warning goes in the header, where it moves no slider as it comes and goes during a drag. */
    private void fillRows() {
        for (Control control : section.controls()) {
            Pane parent = control instanceof Control.Warning ? header : rows;
            parent.getChildren()
                    .add(
                            section.conditions().containsKey(control.label())
                                    ? builder.row(control, () -> section.shows(control))
                                    : builder.row(control));
        }
    }

    private void foldOrUnfold() {
        open = !open;
        refresh();
        if (open) {
            scrollIntoView();
        }
        bench.editor.changed();
    }

    /** As far as needed to show its last row, but never so far that its heading is lost. */
    private void scrollIntoView() {
        Node ancestor = getParent();
        while (ancestor != null && !(ancestor instanceof ScrollPane)) {
            ancestor = ancestor.getParent();
        }
        if (ancestor instanceof ScrollPane scroller) {
            double view = scroller.getViewportBounds().getHeight();
            double top = scroller.getVvalue()
                    * Math.max(0, getParent().getLayoutBounds().getHeight() - view);
            scroller.applyCss();
            scroller.layout();
            double wanted = Math.min(getLayoutY(), Math.max(top, getLayoutY() + getHeight() - view));
            scroller.setVvalue(
                    wanted / Math.max(1, getParent().getLayoutBounds().getHeight() - view));
        }
    }
}
