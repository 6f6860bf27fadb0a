package app.wobble.scene;

import app.wobble.Internal;

/**
 * How far one body may turn against another, counted from how the two start.
 *
 * @param least radians, counter-clockwise
 * @param most radians, counter-clockwise
 */
public record AngleRange(double least, double most) {

    @Internal
    public AngleRange {
        Ranges.finite("limits", least);
        Ranges.finite("limits", most);
        if (least > most) {
            throw new InvalidSceneException("limits", "must be in rising order, but is [" + least + ", " + most + "]");
        }
    }

    /** Between two angles in radians. The first may not be the greater. */
    public static AngleRange of(double least, double most) {
        return new AngleRange(least, most);
    }
}
