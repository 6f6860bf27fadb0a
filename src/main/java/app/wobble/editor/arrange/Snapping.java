package app.wobble.editor.arrange;

import app.wobble.editor.Editor;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import app.wobble.render.RoomPainter;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Draws points to the grid and to particles, where the user has asked for that. A particle wins. */
public final class Snapping {
    /** Points within which a particle attracts. */
    private static final double PULL = 10;

    private final Editor editor;
    private boolean toGrid;
    private boolean toParticles;

    public Snapping(Editor editor) {
        this.editor = editor;
    }

    public boolean toGrid() {
        return toGrid;
    }

    public void setToGrid(boolean on) {
        toGrid = on;
        editor.changed();
    }

    public boolean toParticles() {
        return toParticles;
    }

    public void setToParticles(boolean on) {
        toParticles = on;
        editor.changed();
    }

    /** m between snapping points: half the drawn grid, so zooming in makes it finer. */
    public double step() {
        return RoomPainter.gridStep(editor.camera().viewport().scale()) / 2;
    }

    public Vec2 snapped(Vec2 point) {
        return snapped(point, Set.of());
    }

    /** The same, for a drag that carries some particles along, which must not attract it. */
    public Vec2 snapped(Vec2 point, Set<Long> carried) {
        return particleNear(point, carried).orElseGet(() -> toGrid ? onGrid(point) : point);
    }

    Vec2 onGrid(Vec2 point) {
        return new Vec2(onGrid(point.x()), onGrid(point.y()));
    }

    private Optional<Vec2> particleNear(Vec2 point, Set<Long> carried) {
        if (!toParticles) {
            return Optional.empty();
        }
        double pull = PULL / editor.camera().viewport().scale();
        return editor.frame().bodies().stream()
                .filter(body -> !body.body().traits().hidden())
                .flatMap(body -> IntStream.range(0, body.particleCount())
                        .filter(i -> body.position(i).distanceTo(point) <= pull
                                && !carried.contains(body.design(i).id()))
                        .mapToObj(body::position))
                .min(Comparator.comparingDouble(point::distanceTo));
    }

    /** Rounded, so that the file says 0.3 and not 0.30000000000000004. */
    private double onGrid(double value) {
        return Numbers.rounded(Math.rint(value / step()) * step(), 12);
    }
}
