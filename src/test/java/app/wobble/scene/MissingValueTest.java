package app.wobble.scene;

import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class MissingValueTest {
    @Test
    void aNullWhereAValueIsNeededIsRefusedAtOnceByName() {
        Body body = Body.of(List.of());
        Map<String, ThrowingCallable> mistakes = Map.of(
                "material", () -> body.withMaterial(null),
                "skin", () -> body.withSkin(null),
                "position", () -> Particle.at(null),
                "shape", () -> Obstacle.of(null),
                "center", () -> Shape.circle(null, 1),
                "offset", () -> Sway.of(Vec2.ZERO, 1).withOffset(null),
                "spring", () -> Link.between(0, 0, 1, 0).withSpring(null),
                "gravity", () -> Settings.DEFAULT.withGravity(null),
                "walls", () -> Scene.EMPTY.withWalls(null),
                "settings", () -> Scene.EMPTY.withSettings(null));
        mistakes.forEach((name, mistake) ->
                assertThatNullPointerException().isThrownBy(mistake).withMessage(name));
    }
}
