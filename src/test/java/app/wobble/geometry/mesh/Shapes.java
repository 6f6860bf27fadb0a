package app.wobble.geometry.mesh;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Outlines to mesh. */
public final class Shapes {
    private Shapes() {}

    public static List<Vec2> circle(Vec2 center, double radius) {
        return arc(center, radius, 0, Numbers.TAU * 59 / 60);
    }

    public static List<Vec2> star(Vec2 center, double outer, double inner) {
        return IntStream.range(0, 10)
                .mapToObj(i -> center.plus(Vec2.polar(i % 2 == 0 ? outer : inner, Numbers.TAU * (i + 2.5) / 10)))
                .toList();
    }

    /** Open to the right. */
    public static List<Vec2> letterC(Vec2 center, double outer, double inner) {
        return Stream.concat(
                        arc(center, outer, 0.6, Numbers.TAU - 0.6).stream(),
                        arc(center, inner, Numbers.TAU - 0.6, 0.6).stream())
                .toList();
    }

    /** Smooth and lobed, about 3 m across. */
    static List<Vec2> blob(Random random) {
        double[] waves = random.doubles(12).toArray();
        return IntStream.range(0, 200)
                .mapToObj(i -> {
                    double angle = Numbers.TAU * i / 200;
                    double swell = IntStream.range(0, 6)
                            .mapToDouble(k -> 0.25 * waves[k] * Math.sin((k + 2) * angle + Numbers.TAU * waves[k + 6]))
                            .sum();
                    return Vec2.polar(1.5 * Math.exp(swell), angle);
                })
                .toList();
    }

    /** Corners anywhere in a square of 4 m, so that the sides cross. */
    public static List<Vec2> scribble(Random random) {
        return Stream.generate(() -> new Vec2(4 * random.nextDouble(), 4 * random.nextDouble()))
                .limit(3 + random.nextInt(12))
                .toList();
    }

    private static List<Vec2> arc(Vec2 center, double radius, double from, double to) {
        return IntStream.range(0, 60)
                .mapToObj(i -> center.plus(Vec2.polar(radius, from + (to - from) * i / 59)))
                .toList();
    }
}
