package app.wobble.ui.imports;

import app.wobble.generate.BodyKind;
import app.wobble.io.art.Artwork;
import app.wobble.io.imports.ArtOptions;
import app.wobble.io.imports.Importable;
import app.wobble.io.imports.Imported;
import app.wobble.render.Look;
import app.wobble.ui.Layouts;
import app.wobble.ui.shell.Sheet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.css.PseudoClass;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.RadioButton;
import javafx.scene.control.Slider;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleGroup;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Shows what artwork will become while the user chooses its size, its resolution and its kind. */
final class ImportSheet {
    private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("refused");

    /** Metres. */
    private static final String TITLE_SIZE = "8";

    private final Look look;
    private final BiConsumer<Imported, Boolean> onAccepted;
    private final ImportWorker background = new ImportWorker();

    /** Counts the changes, so that work for an older one is skipped. */
    private final AtomicInteger request = new AtomicInteger();

    private @Nullable Importable file;
    private @Nullable ImportPreview shown;

    /** Import was pressed before the mesh was ready. */
    private boolean accepting;

    @FXML
    private Pane frame;

    @FXML
    private ImageView picture;

    @FXML
    private Node busy;

    @FXML
    private Node lettering;

    @FXML
    private TextField text;

    @FXML
    private ComboBox<String> font;

    @FXML
    private CheckBox title;

    @FXML
    private TextField size;

    @FXML
    private Slider resolution;

    @FXML
    private Label cells;

    @FXML
    private ToggleGroup kind;

    @FXML
    private RadioButton solid;

    @FXML
    private RadioButton rigid;

    @FXML
    private RadioButton obstacle;

    @FXML
    private Label summary;

    @FXML
    private Label notes;

    @FXML
    private Button accept;

    /** @param onAccepted takes what was made, and whether it is to be a title */
    ImportSheet(Look look, BiConsumer<Imported, Boolean> onAccepted) {
        this.look = look;
        this.onAccepted = onAccepted;
    }

    void showFile(Stage owner, String name, Importable source, Runnable onClosed) {
        file = source;
        open(owner, "Import " + name, onClosed);
        size.requestFocus();
    }

    /** @param asTitle whether it starts out as a title */
    void showText(Stage owner, boolean asTitle) {
        open(owner, asTitle ? "Add a title" : "Import text", () -> {});
        title.setSelected(asTitle);
        if (asTitle) {
            size.setText(TITLE_SIZE);
        }
        text.requestFocus();
        text.selectAll();
        background.run(Artwork::fontFamilies, families -> font.getItems().setAll(families), this::refuse);
    }

    @FXML
    void initialize() {
        title.disableProperty().bind(obstacle.selectedProperty());
        lettering.setVisible(file == null);
        lettering.setManaged(file == null);
        font.setValue(Importable.DEFAULT_FONT);
        size.setText(Double.toString(ArtOptions.DEFAULT.size()));
        resolution.setMin(ArtOptions.COARSEST);
        resolution.setMax(ArtOptions.FINEST);
        resolution.setValue(ArtOptions.DEFAULT.resolution());
        cells.textProperty().bind(resolution.valueProperty().asString(Locale.ROOT, "%.0f"));
        Stream.of(
                        text.textProperty(),
                        font.valueProperty(),
                        size.textProperty(),
                        cells.textProperty(),
                        kind.selectedToggleProperty())
                .forEach(choice -> choice.addListener((property, before, now) -> update()));
        frame.layoutBoundsProperty().addListener((property, before, now) -> paint());
    }

    @FXML
    void accept() {
        accepting = busy.isVisible();
        ImportPreview ready = shown;
        if (!accepting && ready != null) {
            // Its notes have been on show, and need not be told again.
            deliver(new Imported(ready.imported().scene(), List.of()));
        }
    }

    @FXML
    void cancel() {
        Sheet.close(frame.getScene().getWindow(), () -> {});
    }

    private void deliver(Imported imported) {
        Sheet.close(
                frame.getScene().getWindow(),
                () -> onAccepted.accept(imported, title.isSelected() && !obstacle.isSelected()));
    }

    private void open(Stage owner, String title, Runnable onClosed) {
        Sheet.open(owner, title, Layouts.load(ImportSheet.class, "import.fxml", type -> this), 860, 520)
                .setOnHidden(event -> {
                    request.incrementAndGet();
                    Platform.runLater(onClosed);
                });
        update();
    }

    private void update() {
        int mine = request.incrementAndGet();
        ArtOptions options;
        try {
            options = new ArtOptions(
                    metres(),
                    Integer.parseInt(cells.getText()),
                    obstacle.isSelected(),
                    solid.isSelected() ? BodyKind.SOLID : rigid.isSelected() ? BodyKind.RIGID : null);
        } catch (IllegalArgumentException outOfRange) {
            refuse(String.valueOf(outOfRange.getMessage()));
            return;
        }
        if (file == null && text.getText().isBlank()) {
            refuse("Type some text. Each letter becomes a body.");
            return;
        }
        Callable<Importable> source = source();
        busy.setVisible(true);
        accept.setDisable(false);
        background.<Optional<ImportPreview>>run(
                () -> mine == request.get()
                        ? Optional.of(ImportPreview.of(source.call().toScene(options)))
                        : Optional.empty(),
                made -> made.filter(preview -> mine == request.get()).ifPresent(this::show),
                message -> {
                    if (mine == request.get()) {
                        refuse(message);
                    }
                });
    }

    /** Takes what it needs from the controls now, as it is called on another thread. */
    private Callable<Importable> source() {
        Importable given = file;
        String typed = text.getText();
        String family = font.getValue();
        return () -> given != null ? given : Importable.ofText(typed, family);
    }

    /** Not a number if the field holds none. A comma counts as a decimal point. */
    private double metres() {
        String typed = size.getText().strip().replace(',', '.');
        return typed.matches("\\d+\\.?\\d*|\\.\\d+") ? Double.parseDouble(typed) : Double.NaN;
    }

    private void show(ImportPreview preview) {
        display(
                preview,
                preview.summary(),
                ImportActions.bulleted(preview.imported().notes()));
        if (accepting) {
            deliver(preview.imported());
        }
    }

    private void refuse(String message) {
        accepting = false;
        display(null, "", message);
    }

    private void display(@Nullable ImportPreview preview, String figures, String remarks) {
        shown = preview;
        busy.setVisible(false);
        accept.setDisable(preview == null);
        summary.setText(figures);
        notes.setText(remarks);
        notes.pseudoClassStateChanged(REFUSED, preview == null);
        paint();
    }

    private void paint() {
        double density = frame.getScene().getWindow().getOutputScaleX();
        picture.setFitWidth(frame.getWidth());
        picture.setFitHeight(frame.getHeight());
        picture.setImage(shown == null ? null : shown.picture(look, frame.getWidth(), frame.getHeight(), density));
    }
}
