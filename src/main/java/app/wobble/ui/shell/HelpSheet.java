package app.wobble.ui.shell;

import static app.wobble.ui.Nodes.styled;

import app.wobble.ui.shell.CommandList.Entry;
import app.wobble.ui.shell.CommandList.Group;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** Shows every command with its shortcut, in columns, under a search field. */
public final class HelpSheet {
    private static final int COLUMNS = 3;

    private final Stage owner;
    private final List<Menu> menus;
    private @Nullable Stage stage;

    public HelpSheet(Stage owner, List<Menu> menus) {
        this.owner = owner;
        this.menus = menus;
    }

    public void show() {
        if (stage != null) {
            stage.hide();
        }
        List<Group> groups = CommandList.of(menus);
        ScrollPane scroller = new ScrollPane(columns(groups, ""));
        scroller.setFitToWidth(true);
        scroller.setFocusTraversable(true);
        scroller.setAccessibleText("Commands");
        VBox.setVgrow(scroller, Priority.ALWAYS);
        TextField search = new TextField();
        search.setId("commandSearch");
        search.setAccessibleText("Search the commands");
        search.textProperty().addListener((property, before, words) -> scroller.setContent(columns(groups, words)));
        HBox.setHgrow(search, Priority.ALWAYS);
        HBox top = styled(new HBox(new Label("Search"), search, styled(new Label("Esc closes"), "how")), "search");
        stage = Sheet.open(owner, "Commands and shortcuts", new VBox(top, scroller), 1000, 760);
        search.requestFocus();
    }

    /** Each group goes into the column that is shortest so far. */
    private static Node columns(List<Group> all, String words) {
        List<Group> groups = all.stream()
                .map(group -> group.matching(words))
                .filter(group -> !group.entries().isEmpty())
                .toList();
        if (groups.isEmpty()) {
            return styled(new Label("No command matches “" + words.strip() + "”."), "commands");
        }
        List<VBox> columns = Stream.generate(HelpSheet::column).limit(COLUMNS).toList();
        for (Group group : groups) {
            List<Node> rows = columns.stream()
                    .map(VBox::getChildren)
                    .min(Comparator.comparingInt(List::size))
                    .orElseThrow();
            rows.add(styled(new Label(group.title()), "title"));
            group.entries().stream().map(HelpSheet::row).forEach(rows::add);
        }
        return styled(new HBox(columns.toArray(Node[]::new)), "commands");
    }

    private static VBox column() {
        VBox column = new VBox();
        column.setPrefWidth(0);
        column.setMinWidth(0);
        HBox.setHgrow(column, Priority.ALWAYS);
        return column;
    }

    private static Node row(Entry entry) {
        Label what = new Label(entry.what());
        what.setWrapText(true);
        what.setMinHeight(Region.USE_PREF_SIZE);
        what.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(what, Priority.ALWAYS);
        Label how = styled(new Label(entry.how()), "how");
        how.setMinWidth(Region.USE_PREF_SIZE);
        return styled(new HBox(what, how), "command");
    }
}
