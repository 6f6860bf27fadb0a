package app.wobble.ui.shell;

import app.wobble.render.Theme;
import app.wobble.ui.Background;
import app.wobble.ui.files.Examples;
import app.wobble.ui.files.Examples.Example;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.TilePane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The examples as cards, each with a picture and a line about it. */
final class Gallery {
    private static final double MENU_SCALE = 0.25;

    private record Card(Example example, Button button, ImageView picture, Label line) {}

    private final Stage owner;
    private final Consumer<Example> onChosen;
    private final TilePane tiles = new TilePane();
    private final ScrollPane scroller = new ScrollPane(tiles);
    private final List<Card> cards;
    private @Nullable Stage stage;
    private @Nullable Theme drawnIn;

    Gallery(Stage owner, Consumer<Example> onChosen) {
        this.owner = owner;
        this.onChosen = onChosen;
        cards = Examples.ALL.stream().map(this::card).toList();
        tiles.getStyleClass().add("gallery");
        cards.forEach(card -> tiles.getChildren().add(card.button));
        scroller.setFitToWidth(true);
    }

    void show(Theme theme) {
        if (stage == null) {
            stage = Sheet.open(owner, "Examples", scroller, 960, 720);
        }
        stage.show();
        stage.requestFocus();
        cards.get(0).button.requestFocus();
        draw(theme);
    }

    /** Gives menu items, one for each example and in their order, a small picture. */
    void illustrate(List<MenuItem> items) {
        for (int i = 0; i < cards.size(); i++) {
            ImageView small = new ImageView();
            small.setFitWidth(Thumbnail.WIDTH * MENU_SCALE);
            small.setFitHeight(Thumbnail.HEIGHT * MENU_SCALE);
            small.imageProperty().bind(cards.get(i).picture.imageProperty());
            items.get(i).setGraphic(small);
        }
    }

    /** Has the pictures loaded in the background, unless they are there in this theme. */
    void draw(Theme theme) {
        if (theme != drawnIn) {
            drawnIn = theme;
            double density = owner.getOutputScaleX();
            Background.start("Thumbnails", () -> fill(theme, density));
        }
    }

    private void fill(Theme theme, double density) {
        for (Card card : cards) {
            Image image = Thumbnail.of(card.example, theme, density);
            Platform.runLater(() -> {
                if (theme == drawnIn) {
                    card.picture.setImage(image);
                }
            });
        }
        for (Card card : cards) {
            String line = Objects.requireNonNullElse(card.example.load().description(), "");
            Platform.runLater(() -> {
                card.line.setText(line);
                card.button.setAccessibleHelp(line);
            });
        }
    }

    private Card card(Example example) {
        ImageView picture = new ImageView();
        picture.setFitWidth(Thumbnail.WIDTH);
        picture.setFitHeight(Thumbnail.HEIGHT);
        Label title = new Label(example.title());
        title.getStyleClass().add("title");
        Label line = new Label();
        line.getStyleClass().add("line");
        line.setPrefWidth(Thumbnail.WIDTH);
        Button button = new Button("", new VBox(3, picture, title, line));
        button.getStyleClass().add("example");
        button.setAccessibleText(example.title());
        button.setOnAction(event -> Sheet.close(Objects.requireNonNull(stage), () -> onChosen.accept(example)));
        button.focusVisibleProperty().addListener((property, before, byKeyboard) -> {
            if (byKeyboard) {
                reveal(button);
            }
        });
        return new Card(example, button, picture, line);
    }

    private void reveal(Node card) {
        double travel = tiles.getHeight() - card.getLayoutBounds().getHeight();
        scroller.setVvalue(card.getLayoutY() / travel);
    }
}
