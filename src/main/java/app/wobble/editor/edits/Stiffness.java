package app.wobble.editor.edits;

import app.wobble.geometry.Numbers;
import app.wobble.scene.Body;
import app.wobble.scene.Scene;
import app.wobble.scene.Spring;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** Changes the stiffness of several bodies in proportion, so that they and their springs keep their differences. */
public final class Stiffness {
    private Stiffness() {}

    /** N/m: the geometric mean over the bodies, leaving out those that cannot stretch if any can. */
    public static double typical(List<Body> bodies) {
        List<Body> soft = bodies.stream().filter(body -> body.rigid() == null).toList();
        List<Body> sprung = soft.stream()
                .filter(body -> body.solid() != null
                        || body.allPairs() != null
                        || body.springs().stream().anyMatch(spring -> !spring.rigid()))
                .toList();
        return (!sprung.isEmpty() ? sprung : !soft.isEmpty() ? soft : bodies)
                .stream()
                        .mapToDouble(body -> body.material().stiffness())
                        .filter(stiffness -> stiffness > 0)
                        .map(StrictMath::log)
                        .average()
                        .stream()
                        .map(StrictMath::exp)
                        .findFirst()
                        .orElse(0);
    }

    /** Scales the chosen bodies, their springs and their links until the typical stiffness is this many N/m. */
    public static Scene set(Scene scene, Predicate<Body> chosen, double wanted) {
        double typical = typical(scene.bodies().stream().filter(chosen).toList());
        DoubleUnaryOperator scale = stiffness -> Numbers.rounded(stiffness * (wanted / typical), 9);
        UnaryOperator<Spring> scaled = spring -> spring.stiffness() == null || typical == 0
                ? spring
                : spring.withStiffness(scale.applyAsDouble(spring.stiffness()));
        List<Body> bodies = scene.bodies().stream()
                .map(body -> {
                    if (!chosen.test(body)) {
                        return body;
                    }
                    Body changed = body.withMaterial(body.material()
                            .withStiffness(
                                    typical == 0
                                            ? wanted
                                            : scale.applyAsDouble(
                                                    body.material().stiffness())));
                    return body.springs().stream().anyMatch(spring -> spring.stiffness() != null)
                            ? changed.withSprings(
                                    body.springs().stream().map(scaled).toList())
                            : changed;
                })
                .toList();
        return scene.withBodies(bodies)
                .withLinks(scene.links().stream()
                        .map(link -> chosen.test(scene.bodies().get(link.bodyA()))
                                ? link.withSpring(scaled.apply(link.spring()))
                                : link)
                        .toList());
    }
}
