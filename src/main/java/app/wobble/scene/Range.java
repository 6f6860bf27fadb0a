package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Numbers;

/** The values that a {@link Property} may have. */
@Internal
public enum Range {
    ANY,
    NOT_NEGATIVE,
    POSITIVE,
    SHARE,
    POISSON;

    /** Far past any use, and low enough that products stay finite. */
    public static final double GREATEST = 1e30;

    private static final double LEAST_POSITIVE = 1e-6;

    /** The nearest value within it. */
    public double clamp(double value) {
        return switch (this) {
            case ANY -> Numbers.clamp(value, -GREATEST, GREATEST);
            case NOT_NEGATIVE -> Numbers.clamp(value, 0, GREATEST);
            case POSITIVE -> Numbers.clamp(value, LEAST_POSITIVE, GREATEST);
            case SHARE -> Numbers.clamp(value, 0, 1);
            case POISSON -> Numbers.clamp(value, 0, Solid.MOST_POISSON);
        };
    }

    public void check(String field, double value) {
        switch (this) {
            case ANY -> Ranges.finite(field, value);
            case NOT_NEGATIVE -> Ranges.notNegative(field, value);
            case POSITIVE -> Ranges.positive(field, value);
            case SHARE -> Ranges.share(field, value);
            case POISSON -> Ranges.upTo(field, value, Solid.MOST_POISSON);
        }
    }
}
