package app.wobble.editor.arrange;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.scene.Walls;
import app.wobble.scene.frame.Frame;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds room for a copy, as bodies that begin inside each other are pushed apart when they run. */
final class FreePlace {
    /** How many of its own widths or heights away it may end up. */
    private static final int RANGE = 6;

    /** A step up or down counts for more than one sideways, so that copies make a row before a stack. */
    private static final double CLIMB = 3.5;

    private FreePlace() {}

    /**
     * A centre for a box of this size that is in view, within the walls and clear of other things. In a full room it
     * is just off the wanted one, by the gap in metres.
     */
    static Vec2 near(Vec2 wanted, Box size, Frame frame, Box view, double gap) {
        Walls walls = frame.scene().settings().walls();
        Box room = new Box(walls.left(), walls.bottom(), walls.right(), walls.top()).grown(gap / 4);
        Vec2 half = new Vec2(size.width(), size.height()).times(0.5);
        Box home = Box.between(wanted.minus(half), wanted.plus(half));
        // What surrounds the place, such as a drum, is no hindrance.
        List<Box> taken = Extent.ofEach(frame).stream()
                .filter(box -> !holds(box, home.grown(gap / 4)))
                .toList();
        return steps().map(step ->
                        wanted.plus(new Vec2(step.x() * (size.width() + gap), step.y() * (size.height() + gap))))
                .filter(center -> {
                    Box box = Box.between(center.minus(half), center.plus(half));
                    return view.contains(center)
                            && holds(room, box)
                            && taken.stream().noneMatch(box.grown(-Math.min(gap, size.longerSide()) / 8)::overlaps);
                })
                .findFirst()
                .orElse(wanted.plus(new Vec2(gap, gap)));
    }

    /** The nearest first, and of equals the one to the right or above. */
    private static Stream<Vec2> steps() {
        return IntStream.rangeClosed(-RANGE, RANGE)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(-RANGE, RANGE).mapToObj(column -> new Vec2(-column, -row)))
                .sorted(Comparator.comparingDouble(step -> Math.abs(step.x()) + CLIMB * Math.abs(step.y())));
    }

    private static boolean holds(Box outer, Box inner) {
        return inner.corners().stream().allMatch(outer::contains);
    }
}
