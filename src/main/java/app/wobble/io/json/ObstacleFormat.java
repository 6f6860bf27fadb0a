package app.wobble.io.json;

import static app.wobble.io.json.Codec.FLAG;
import static app.wobble.io.json.Codec.NUMBER;
import static app.wobble.io.json.JsonOutput.Layout.ONE_LINE;
import static app.wobble.io.json.SharedFormat.VECTOR;

import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Shape;
import app.wobble.scene.Sway;
import java.io.IOException;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** How an obstacle stands in a file. */
final class ObstacleFormat {
    /** An obstacle with its shape in loose keys, which can only be judged together. */
    private static final class Draft {
        Obstacle obstacle = Obstacle.of(new Shape.Circle(Vec2.ZERO, 1));
        boolean closed = true;

        @Nullable
        List<Vec2> points;

        @Nullable
        Vec2 center;

        @Nullable
        Double radius;
    }

    private static final Codec<Sway> SWAY = new Fields<>(() -> Sway.of(Vec2.ZERO, 1))
            .alwaysWritten("offset", VECTOR, Sway::offset, Sway::withOffset)
            .alwaysWritten("period", NUMBER, Sway::period, Sway::withPeriod)
            .optional("phase", NUMBER, Sway::phase, Sway::withPhase)
            .codec(ONE_LINE);

    private static final Fields<Obstacle> ALL_BUT_SHAPE = new Fields<>(() -> new Draft().obstacle)
            .including(SharedFormat.TRAITS, Obstacle::traits, Obstacle::withTraits)
            .optional("friction", NUMBER, Obstacle::friction, Obstacle::withFriction)
            .optional("bounce", NUMBER, Obstacle::bounce, Obstacle::withBounce)
            .optional("spin", NUMBER, Obstacle::spin, Obstacle::withSpin)
            .optional("sway", SWAY, Obstacle::sway, Obstacle::withSway)
            .since(2)
            .optional("staticFriction", NUMBER, Obstacle::staticFriction, Obstacle::withStaticFriction);

    private static final Codec<Draft> DRAFT = new Fields<>(Draft::new)
            .including(ALL_BUT_SHAPE, draft -> draft.obstacle, setting((draft, value) -> draft.obstacle = value))
            .optional("center", VECTOR, draft -> draft.center, setting((draft, value) -> draft.center = value))
            .optional("radius", NUMBER, draft -> draft.radius, setting((draft, value) -> draft.radius = value))
            .optional("closed", FLAG, draft -> draft.closed, setting((draft, value) -> draft.closed = value))
            .optional(
                    "points",
                    VECTOR.list(ONE_LINE),
                    draft -> draft.points,
                    setting((draft, value) -> draft.points = value))
            .codec(ONE_LINE);

    static final Codec<Obstacle> OBSTACLE = new Codec<>(ObstacleFormat::read, ObstacleFormat::write);

    private ObstacleFormat() {}

    private static <V> BiFunction<Draft, V, Draft> setting(BiConsumer<Draft, V> set) {
        return (draft, value) -> {
            set.accept(draft, value);
            return draft;
        };
    }

    private static Obstacle read(JsonInput in) throws IOException {
        Draft draft = DRAFT.read(in);
        try {
            return draft.obstacle.withShape(shapeOf(draft, in));
        } catch (InvalidSceneException invalid) {
            throw in.refusal(invalid.field(), invalid.reason());
        }
    }

    private static Shape shapeOf(Draft draft, JsonInput in) throws Refusal {
        if (draft.points != null) {
            if (draft.center != null || draft.radius != null) {
                throw in.refusal("must have either points or a center and a radius, but has both");
            }
            return draft.closed ? new Shape.Polygon(draft.points) : new Shape.Line(draft.points);
        }
        if (draft.center == null || draft.radius == null) {
            throw in.refusal("needs a shape: either points, or both a center and a radius");
        }
        if (!draft.closed) {
            throw in.refusal("closed", "cannot be false for a circle");
        }
        return new Shape.Circle(draft.center, draft.radius);
    }

    private static void write(Obstacle obstacle, JsonOutput out) throws IOException {
        Draft draft = new Draft();
        draft.obstacle = obstacle;
        if (obstacle.shape() instanceof Shape.Circle circle) {
            draft.center = circle.center();
            draft.radius = circle.radius();
        } else {
            draft.points = obstacle.shape().points();
            draft.closed = obstacle.shape() instanceof Shape.Polygon;
        }
        DRAFT.write(draft, out);
    }
}
