package app.wobble.instruments.plot;

import java.util.Locale;

/** What a curve measures. */
public enum Series {
    KINETIC("Kinetic", "Energy", "J"),
    GRAVITATIONAL("Gravitational", "Energy", "J"),
    ELASTIC("Elastic", "Energy", "J"),
    TOTAL("Total", "Energy", "J"),
    X("x", "Position", "m"),
    Y("y", "Position", "m"),
    VX("vx", "Velocity", "m/s"),
    VY("vy", "Velocity", "m/s"),
    SPEED("Speed", "Velocity", "m/s"),
    AX("ax", "Acceleration", "m/s²"),
    AY("ay", "Acceleration", "m/s²"),
    PX("px", "Momentum", "kg·m/s"),
    PY("py", "Momentum", "kg·m/s"),
    ANGLE("Angle", "Angle", "°"),
    SPIN("Spin", "Spin", "rad/s"),
    LENGTH("Length", "Length", "m"),
    TENSION("Tension", "Tension", "N");

    private final String title;
    private final String dimension;
    private final String unit;

    Series(String title, String dimension, String unit) {
        this.title = title;
        this.dimension = dimension;
        this.unit = unit;
    }

    public String title() {
        return title;
    }

    public String unit() {
        return unit;
    }

    /** Curves with the same one share an axis. */
    public String axisTitle() {
        return dimension + " (" + unit + ")";
    }

    /** Its name on the command line and in a web page. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }

    public boolean isEnergy() {
        return unit.equals("J");
    }
}
