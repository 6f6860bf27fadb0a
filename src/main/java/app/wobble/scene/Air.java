package app.wobble.scene;

import app.wobble.Internal;
import app.wobble.geometry.Numbers;
import app.wobble.geometry.Vec2;
import java.util.List;

/**
 * The air of a world.
 *
 * @param density kg/m²
 * @param wind m/s
 * @param gusts the share by which the wind varies
 */
@Internal
public record Air(double density, Vec2 wind, double gusts) {
    public static final Air STILL = new Air(0, Vec2.ZERO, 0);

    private record Eddy(double share, Vec2 cyclesPerMetre, double hertz) {}

    /** The shares add up to 1. No two lengths or rates are in a simple ratio, so the pattern does not repeat. */
    private static final List<Eddy> EDDIES = List.of(
            new Eddy(0.15, new Vec2(0.047, 0.029), 0.071),
            new Eddy(0.55, new Vec2(-0.173, 0.061), 0.19),
            new Eddy(0.3, new Vec2(0.377, 0.131), -0.31));

    public Air {
        Ranges.notNegative("density", density);
        Ranges.finite("wind", wind);
        Ranges.notNegative("gusts", gusts);
    }

    public boolean blows() {
        return wind.x() != 0 || wind.y() != 0;
    }

    public Air withDensity(double density) {
        return new Air(density, wind, gusts);
    }

    public Air withWind(Vec2 wind) {
        return new Air(density, wind, gusts);
    }

    public Air withGusts(double gusts) {
        return new Air(density, wind, gusts);
    }

    /**
     * m/s at a place. Gusts are a fixed pattern of waves that the wind carries along, and that changes slowly as it goes.
     *
     * @param drift m by which the wind has carried the air since frame 0
     * @param time s
     */
    public Vec2 velocityAt(Vec2 place, Vec2 drift, double time) {
        if (gusts == 0) {
            return wind;
        }
        Vec2 inAir = place.minus(drift);
        Vec2 gust = Vec2.ZERO;
        for (Eddy eddy : EDDIES) {
            gust = gust.plus(
                    Vec2.polar(eddy.share, Numbers.TAU * (inAir.dot(eddy.cyclesPerMetre) + eddy.hertz * time)));
        }
        return wind.plus(wind.times(gusts * gust.x())).plus(new Vec2(-wind.y(), wind.x()).times(gusts * gust.y()));
    }
}
