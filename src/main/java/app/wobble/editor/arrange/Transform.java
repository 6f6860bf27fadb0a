package app.wobble.editor.arrange;

import app.wobble.geometry.Linear;
import app.wobble.geometry.Vec2;

/**
 * A turn or a stretch about a pivot, and then a move, in metres.
 *
 * @param reshapes whether it changes a body's size or handedness, which a pose alone cannot hold
 */
public record Transform(Vec2 pivot, Linear warp, Vec2 offset, boolean reshapes) {
    public static Transform move(Vec2 offset) {
        return new Transform(Vec2.ZERO, Linear.IDENTITY, offset, false);
    }

    /** Counter-clockwise, in radians. */
    public static Transform turn(Vec2 pivot, double angle) {
        return new Transform(pivot, Linear.turn(angle), Vec2.ZERO, false);
    }

    /** A negative factor flips. */
    public static Transform stretch(Vec2 pivot, double across, double up) {
        return new Transform(pivot, Linear.stretch(across, up), Vec2.ZERO, across != 1 || up != 1);
    }

    Vec2 apply(Vec2 point) {
        return (warp.isIdentity() ? point : warp.apply(point.minus(pivot)).plus(pivot)).plus(offset);
    }

    /** The factor by which a distance along this vector grows. */
    double growthAlong(Vec2 span) {
        return reshapes && span.length() > 0 ? warp.apply(span).length() / span.length() : roundGrowth();
    }

    /** The factor for what must stay round: it gets the right area. */
    double roundGrowth() {
        return reshapes ? Math.sqrt(Math.abs(warp.determinant())) : 1;
    }

    double greatestGrowth() {
        return reshapes ? Math.max(warp.xAxis().length(), warp.yAxis().length()) : 1;
    }

    boolean mirrors() {
        return warp.determinant() < 0;
    }
}
