package app.wobble.geometry;

import app.wobble.Internal;

/** A cubic curve from {@code from} to {@code to}, with its derivative at each end for a parameter from 0 to 1. */
@Internal
public record Cubic(Vec2 from, Vec2 leaving, Vec2 to, Vec2 arriving) {
    public Vec2 at(double t) {
        double s = 1 - t;
        return mix(t * t * (3 - 2 * t), t * s * s, -t * t * s).plus(from);
    }

    public Vec2 derivative(double t) {
        return mix(6 * t * (1 - t), (1 - t) * (1 - 3 * t), t * (3 * t - 2));
    }

    /** The stretch between two parameters, as a curve of its own. */
    public Cubic part(double start, double end) {
        return new Cubic(
                at(start),
                derivative(start).times(end - start),
                at(end),
                derivative(end).times(end - start));
    }

    public Cubic toward(Cubic other, double share) {
        return new Cubic(
                from.toward(other.from, share),
                leaving.toward(other.leaving, share),
                to.toward(other.to, share),
                arriving.toward(other.arriving, share));
    }

    private Vec2 mix(double ofChord, double ofLeaving, double ofArriving) {
        return new Vec2(
                ofChord * (to.x() - from.x()) + ofLeaving * leaving.x() + ofArriving * arriving.x(),
                ofChord * (to.y() - from.y()) + ofLeaving * leaving.y() + ofArriving * arriving.y());
    }
}
