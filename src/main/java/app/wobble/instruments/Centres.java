package app.wobble.instruments;

import app.wobble.geometry.Vec2;
import app.wobble.scene.frame.BodyFrame;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Bodies' centres of mass, remembered because a trail asks for the same past ones at every frame. */
final class Centres {
    /** Well above what the trails of a large scene need at once. */
    private static final int MOST_REMEMBERED = 200_000;

    private final Map<BodyFrame, Optional<Vec2>> known = new WeakHashMap<>();

    /** In metres. A body with no particles has none. */
    Optional<Vec2> of(BodyFrame body) {
        if (known.size() > MOST_REMEMBERED) {
            known.clear();
        }
        return known.computeIfAbsent(
                body, key -> Motion.ofCentre(List.of(key), particle -> true).map(Motion::position));
    }
}
