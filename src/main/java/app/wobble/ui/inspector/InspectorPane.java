package app.wobble.ui.inspector;

import app.wobble.editor.inspector.Inspector;
import app.wobble.ui.Workbench;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** Shows the sections of controls that are relevant: the current tool's, the selection's and the world's. */
public final class InspectorPane extends VBox {
    private @Nullable SectionBox leading;

    /** Runs {@code onNewLead} whenever another section comes to the top, as when a spring is picked. */
    public void connect(Workbench bench, Runnable onNewLead) {
        List<SectionBox> boxes = Stream.concat(
                        bench.toolbox.sections().stream(),
                        Inspector.sections(
                                bench.editor,
                                () -> bench.dialogs.choosePicture(
                                        bench.editor.document().file().orElse(null)))
                                .stream())
                .map(section -> new SectionBox(section, bench))
                .toList();
        getChildren().addAll(boxes);
        bench.onPaint(() -> {
            if (bench.editor.playback().playing()) {
                boxes.forEach(SectionBox::follow);
            }
        });
        bench.onRefresh(() -> {
            boxes.forEach(SectionBox::refresh);
            SectionBox first =
                    boxes.stream().filter(Node::isVisible).findFirst().orElse(null);
            if (!Objects.equals(first, leading)) {
                leading = first;
                onNewLead.run();
            }
        });
    }
}
