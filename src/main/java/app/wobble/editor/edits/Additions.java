package app.wobble.editor.edits;

import app.wobble.generate.Matter;
import app.wobble.render.Palette;
import app.wobble.scene.Body;
import app.wobble.scene.Liquid;
import app.wobble.scene.Obstacle;
import app.wobble.scene.Rgba;
import app.wobble.scene.Scene;
import app.wobble.scene.Shape;
import app.wobble.scene.Traits;
import app.wobble.scene.Zone;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Adds new things to a scene, named and coloured so that they can be told apart. */
public final class Additions {
    /** Twice as dense as the jelly that the tools make, which so floats half under. */
    public static final Liquid WATER = Liquid.DEFAULT.withDensity(2 * Matter.AREA_DENSITY);

    private Additions() {}

    /** Its name starts with its kind, such as "cluster". */
    public static Scene withBody(Scene scene, String kind, Body body) {
        return scene.plus(body.withName(freshName(kind, scene.bodies().stream().map(Body::traits)))
                .withColor(nextColor(scene)));
    }

    public static Scene withObstacle(Scene scene, String kind, Shape shape) {
        return scene.plus(Obstacle.of(shape)
                .withTraits(Traits.NONE.withName(
                        freshName(kind, scene.obstacles().stream().map(Obstacle::traits)))));
    }

    public static Scene withZone(Scene scene, String kind, Zone zone) {
        return scene.plus(zone.withTraits(
                Traits.NONE.withName(freshName(kind, scene.zones().stream().map(Zone::traits)))));
    }

    /** These traits, with the next free number if another has their name. */
    public static Traits distinct(Traits traits, Stream<Traits> others) {
        String name = traits.name();
        List<Traits> taken = others.toList();
        return name != null && taken.stream().anyMatch(other -> name.equals(other.name()))
                ? traits.withName(freshName(name.replaceFirst(" \\d+$", ""), taken.stream(), 2))
                : traits;
    }

    /** The colour that the next body gets. */
    public static Rgba nextColor(Scene scene) {
        return Palette.forBody(scene.bodies().size());
    }

    private static String freshName(String kind, Stream<Traits> others) {
        return freshName(kind, others, 1);
    }

    private static String freshName(String kind, Stream<Traits> others, int firstNumber) {
        Set<String> taken = others.map(Traits::name).filter(Objects::nonNull).collect(Collectors.toSet());
        return firstFree(kind + " ", firstNumber, taken);
    }

    /** The prefix with the lowest number, from the first on, that is not taken. */
    public static String firstFree(String prefix, int firstNumber, Set<String> taken) {
        return IntStream.iterate(firstNumber, number -> number + 1)
                .mapToObj(number -> prefix + number)
                .filter(name -> !taken.contains(name))
                .findFirst()
                .orElseThrow();
    }
}
