package app.wobble.instruments;

import app.wobble.instruments.plot.Graph;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What is drawn over a scene and beside it.
 *
 * @param trailed whose trails are drawn
 * @param newtons those of the force arrows' key, if not a number that suits the scene
 */
public record Annotations(
        Set<Instrument> instruments,
        Subject trailed,
        @Nullable Double newtons,
        List<RulerEnds> rulers,
        @Nullable Graph plot) {
    public static final Annotations NONE = new Annotations(Set.of(), Subject.EVERYTHING, null, List.of(), null);

    public Annotations {
        instruments = Set.copyOf(instruments);
        rulers = List.copyOf(rulers);
    }

    /** Whether the run must be measured for them. */
    public boolean needMeasures() {
        return plot != null || instruments.contains(Instrument.FORCES);
    }

    /** How many frames before the one that is drawn they show. */
    public int memory() {
        return Math.max(
                instruments.contains(Instrument.TRAILS) ? Trails.FRAMES : 0, plot == null ? 0 : plot.frames() + 1);
    }
}
