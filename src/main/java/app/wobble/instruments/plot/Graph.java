package app.wobble.instruments.plot;

import app.wobble.scene.frame.Frame;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a plot shows.
 *
 * @param against what runs along it, if not time
 * @param seconds of the past
 */
public record Graph(List<Curve> curves, @Nullable Curve against, double seconds) {
    public static final double USUAL_SECONDS = 10;
    public static final double MOST_SECONDS = 60;

    public Graph {
        curves = List.copyOf(curves);
    }

    public int frames() {
        return (int) Math.round(seconds * Frame.PER_SECOND);
    }

    /** Its curves, and the one that they are drawn against. */
    public List<Curve> measured() {
        return against == null
                ? curves
                : Stream.concat(curves.stream(), Stream.of(against)).distinct().toList();
    }
}
