package app.wobble.editor.handles;

import app.wobble.editor.Editor;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All the handles that the selection has now.
 *
 * @param outline the box that those for scaling sit on, or an empty one
 * @param arcs the limits of hinges
 * @param reach m by which the pointer may miss
 */
public record Handles(List<Handle> all, Box outline, List<HingeHandles.Arc> arcs, double reach) {
    private static final double REACH = 7;

    public static Handles of(Editor editor) {
        Optional<BoxHandles> box = BoxHandles.of(editor);
        Handles stops = HingeHandles.of(editor);
        return new Handles(
                Stream.of(FigureHandles.of(editor), box.map(BoxHandles::handles).orElse(List.of()), stops.all())
                        .flatMap(List::stream)
                        .toList(),
                box.map(BoxHandles::outline).orElse(Box.EMPTY),
                stops.arcs(),
                REACH / editor.camera().viewport().scale());
    }

    public Optional<Handle> at(Vec2 point) {
        return all.stream()
                .filter(handle -> handle.at().distanceTo(point) <= reach)
                .min(Comparator.comparingDouble(handle -> handle.at().distanceTo(point)));
    }

    /** A drag there moves the selection, which helps where that is thin or covered in handles. */
    public boolean isOnOutline(Vec2 point) {
        return outline.grown(reach / 2).contains(point)
                && !outline.grown(-reach / 2).contains(point);
    }
}
