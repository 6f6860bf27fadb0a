package app.wobble.editor.tools;

import app.wobble.editor.Editor;
import app.wobble.editor.controls.Control;
import app.wobble.editor.controls.Scale;
import app.wobble.editor.controls.Setting;
import app.wobble.editor.gestures.DragSize;
import app.wobble.editor.gestures.Gesture;
import app.wobble.editor.gestures.Overlay;
import app.wobble.generate.Ball;
import app.wobble.generate.Balloon;
import app.wobble.generate.Cloth;
import app.wobble.generate.Cluster;
import app.wobble.generate.Grid;
import app.wobble.generate.StickBox;
import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Material;
import app.wobble.scene.Rigid;
import java.util.List;
import java.util.Objects;

/** The tools that add generated bodies, with their options. */
final class BodyTools {
    /** m/s of a flung ball for each metre of its arrow. */
    private static final double FLING = 5;

    /** The editor's own bounds on the options, which keep a preview quick. */
    private static final int MOST_IN_A_CLUSTER = 2000;

    private static final int MOST_IN_A_ROW = 150;

    private static final Scale SIZE = Scale.logarithmic("m", 0.1, 4).accepting(1e-6, 1e6);
    private static final Scale THICKNESS = Scale.square("m", 0.3).accepting(0, 1e6);
    private static final Scale ROW = Scale.whole(2, 30, MOST_IN_A_ROW);

    private BodyTools() {}

    static Tool cluster(Editor editor) {
        Setting<Cluster> cluster = new Setting<>(Cluster.DEFAULT);
        List<Control> options = List.of(
                cluster.counter(
                        "Count",
                        "How many particles it has. Its mass and firmness stay the same.",
                        Scale.whole(3, 150, MOST_IN_A_CLUSTER),
                        Cluster::count,
                        Cluster::withCount),
                cluster.counter(
                        "Seed",
                        "Decides its shape. It steps on after each cluster.",
                        Scale.whole(0, 100, Integer.MAX_VALUE),
                        Cluster::seed,
                        (shape, seed) -> shape.withSeed(seed)),
                cluster.knob("Radius", "The size that a click gives.", SIZE, Cluster::radius, Cluster::withRadius),
                cluster.knob(
                        "Dot radius",
                        "The radius of each particle.",
                        THICKNESS,
                        Cluster::particleRadius,
                        Cluster::withParticleRadius),
                cluster.knob(
                        "Reach",
                        "Joins only the pairs that are this close.",
                        Scale.logarithmic("m", 0.2, 4).orUnset("all"),
                        shape -> Objects.requireNonNullElse(shape.within(), Double.NaN),
                        (shape, reach) -> shape.withWithin(Double.isNaN(reach) ? null : reach)));
        return new BodyTool(
                        editor,
                        "cluster",
                        options,
                        gesture -> cluster.get()
                                .withRadius(DragSize.radius(
                                        editor, gesture, cluster.get().radius()))
                                .at(gesture.from()))
                .then(() -> cluster.update(shape -> shape.withSeed((shape.seed() + 1) % Integer.MAX_VALUE)))
                .guidedBy(BodyTools::drawRadius);
    }

    static Tool balloon(Editor editor) {
        Setting<Balloon> balloon = new Setting<>(Balloon.DEFAULT);
        List<Control> options = List.of(
                balloon.counter(
                        "Count",
                        "How many particles its skin has.",
                        Scale.whole(6, 80, 500),
                        Balloon::count,
                        Balloon::withCount),
                balloon.knob("Radius", "The size that a click gives.", SIZE, Balloon::radius, Balloon::withRadius));
        return new BodyTool(
                        editor,
                        "balloon",
                        options,
                        gesture -> balloon.get()
                                .withRadius(DragSize.radius(
                                        editor, gesture, balloon.get().radius()))
                                .at(gesture.from()))
                .guidedBy(BodyTools::drawRadius);
    }

    static Tool ball(Editor editor) {
        Setting<Ball> ball = new Setting<>(Ball.DEFAULT);
        List<Control> options = List.of(
                ball.knob("Radius", "Its size, which also sets its mass.", SIZE, Ball::radius, Ball::withRadius));
        return new BodyTool(
                        editor,
                        "ball",
                        options,
                        gesture -> rolling(ball.get().at(gesture.from()))
                                .mapParticles(particle -> particle.withVelocity(
                                        gesture.dragged() ? gesture.offset().times(FLING) : Vec2.ZERO)))
                .guidedBy((overlay, gesture) -> overlay.arrow(gesture.from(), gesture.to(), Palette.WHITE));
    }

    static Tool grid(Editor editor) {
        Setting<Grid> grid = new Setting<>(Grid.DEFAULT);
        List<Control> options = List.of(
                grid.counter("Rows", "Rows of particles.", ROW, Grid::rows, Grid::withRows),
                grid.counter("Columns", "Columns of particles.", ROW, Grid::columns, Grid::withColumns),
                grid.toggle("Cross-braces", "Without them it leans over and folds.", Grid::braced, Grid::withBraced));
        return new BodyTool(editor, "grid", options, gesture -> {
            Box box =
                    DragSize.box(editor, gesture, grid.get().width(), grid.get().height());
            return grid.get().withWidth(box.width()).withHeight(box.height()).at(box.center());
        });
    }

    static Tool cloth(Editor editor) {
        Setting<Cloth> cloth = new Setting<>(Cloth.DEFAULT);
        List<Control> options = List.of(
                cloth.counter("Rows", "Rows of particles.", ROW, Cloth::rows, Cloth::withRows),
                cloth.counter("Columns", "Columns of particles.", ROW, Cloth::columns, Cloth::withColumns),
                cloth.counter(
                        "Pin every",
                        "Columns from one pin to the next. 0 leaves it unpinned.",
                        Scale.whole(0, 30, MOST_IN_A_ROW),
                        Cloth::pinEvery,
                        Cloth::withPinEvery));
        return new BodyTool(editor, "cloth", options, gesture -> {
            Box box = DragSize.box(
                    editor, gesture, cloth.get().width(), cloth.get().height());
            return cloth.get().withWidth(box.width()).withHeight(box.height()).at(box.center());
        });
    }

    static Tool stickBox(Editor editor) {
        return new BodyTool(editor, "box", List.of(), gesture -> {
            Box box = DragSize.box(editor, gesture, StickBox.DEFAULT.width(), StickBox.DEFAULT.height());
            return StickBox.DEFAULT
                    .withWidth(box.width())
                    .withHeight(box.height())
                    .at(box.center());
        });
    }

    /** The generator's ball is slippery, since it cannot turn. */
    private static Body rolling(Body ball) {
        return ball.withRigid(Rigid.DEFAULT).withMaterial(ball.material().withFriction(Material.DEFAULT.friction()));
    }

    private static void drawRadius(Overlay overlay, Gesture gesture) {
        overlay.circle(gesture.from(), gesture.offset().length(), Overlay.FAINT);
    }
}
