package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * Lets whoever plays a scene set the scene's own value of a number.
 *
 * @param label what it is called, if not by its target
 */
@Internal
public record Slider(Target target, @Nullable String label, double min, double max) {
    public Slider {
        Ranges.finite("min", min);
        Ranges.finite("max", max);
    }

    /** Refuses ends that are in the wrong order, or that the number may not have. */
    void checkEnds(String path) {
        if (!(min < max)) {
            throw new InvalidSceneException(path + ".max", "must be above min (" + min + "), but is " + max);
        }
        target.property().range().check(path + ".min", min);
        target.property().range().check(path + ".max", max);
    }

    public Slider withTarget(Target target) {
        return new Slider(target, label, min, max);
    }

    public Slider withLabel(@Nullable String label) {
        return new Slider(target, label, min, max);
    }

    public Slider withMin(double min) {
        return new Slider(target, label, min, max);
    }

    public Slider withMax(double max) {
        return new Slider(target, label, min, max);
    }

    /** The value at a share of the way from its left end, rounded to what a person would type. */
    public double valueAt(double share) {
        double step = StrictMath.pow(10, Math.floor(StrictMath.log10(max / 2 - min / 2)) - 2);
        double exact = (1 - share) * min + share * max;
        return Numbers.clamp(0 + Numbers.rounded(step * Math.rint(exact / step), 12), min, max);
    }

    public double shareOf(double value) {
        return Numbers.clamp((value / 2 - min / 2) / (max / 2 - min / 2), 0, 1);
    }
}
