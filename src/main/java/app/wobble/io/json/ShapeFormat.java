package app.wobble.io.json;

import static app.wobble.io.json.Codec.FLAG;
import static app.wobble.io.json.Codec.NUMBER;
import static app.wobble.io.json.Fields.setting;
import static app.wobble.io.json.JsonOutput.Layout.ONE_LINE;
import static app.wobble.io.json.SharedFormat.VECTOR;

import app.wobble.geometry.Vec2;
import app.wobble.io.files.Refusal;
import app.wobble.scene.InvalidSceneException;
import app.wobble.scene.Shape;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How a thing with a shape stands in a file. The shape is in loose keys, which can only be judged together. */
final class ShapeFormat {
    /** What a blank thing has until its own is read. */
    static final Shape BLANK = new Shape.Circle(Vec2.ZERO, 1);

    private static final class Draft<T> {
        T thing;
        boolean closed = true;

        @Nullable
        List<Vec2> points;

        @Nullable
        Vec2 center;

        @Nullable
        Double radius;

        Draft(T thing) {
            this.thing = thing;
        }
    }

    private ShapeFormat() {}

    /** @param others the thing's other keys, which come first */
    static <T> Codec<T> codec(
            Supplier<T> blank, Fields<T> others, Function<T, Shape> shape, BiFunction<T, Shape, T> withShape) {
        Codec<Draft<T>> drafts = new Fields<>(() -> new Draft<>(blank.get()))
                .including(others, draft -> draft.thing, setting((draft, value) -> draft.thing = value))
                .optional("center", VECTOR, draft -> draft.center, setting((draft, value) -> draft.center = value))
                .optional("radius", NUMBER, draft -> draft.radius, setting((draft, value) -> draft.radius = value))
                .optional("closed", FLAG, draft -> draft.closed, setting((draft, value) -> draft.closed = value))
                .optional(
                        "points",
                        VECTOR.list(ONE_LINE),
                        draft -> draft.points,
                        setting((draft, value) -> draft.points = value))
                .codec(ONE_LINE);
        return new Codec<>(
                in -> {
                    Draft<T> draft = drafts.read(in);
                    try {
                        return withShape.apply(draft.thing, shapeOf(draft, in));
                    } catch (InvalidSceneException invalid) {
                        throw in.refusal(invalid.field(), invalid.reason());
                    }
                },
                (thing, out) -> drafts.write(draftOf(thing, shape.apply(thing)), out));
    }

    private static Shape shapeOf(Draft<?> draft, JsonInput in) throws Refusal {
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

    private static <T> Draft<T> draftOf(T thing, Shape shape) {
        Draft<T> draft = new Draft<>(thing);
        if (shape instanceof Shape.Circle circle) {
            draft.center = circle.center();
            draft.radius = circle.radius();
        } else {
            draft.points = shape.points();
            draft.closed = shape instanceof Shape.Polygon;
        }
        return draft;
    }
}
