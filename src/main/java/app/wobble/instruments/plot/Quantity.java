package app.wobble.instruments.plot;

import java.util.List;

/** The curves that the editor's plot offers together. */
public enum Quantity {
    /** Of the whole scene, whatever is selected. */
    ENERGY("Energy"),
    POSITION("Position"),
    VELOCITY("Velocity"),
    ACCELERATION("Acceleration"),
    MOMENTUM("Momentum"),
    OWN_ENERGY("Own energy"),
    ANGLE("Angle"),
    SPRING("Length, tension");

    private final String title;

    Quantity(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }

    public List<Series> series() {
        return switch (this) {
            case ENERGY, OWN_ENERGY -> List.of(Series.KINETIC, Series.GRAVITATIONAL, Series.ELASTIC, Series.TOTAL);
            case POSITION -> List.of(Series.X, Series.Y);
            case VELOCITY -> List.of(Series.VX, Series.VY, Series.SPEED);
            case ACCELERATION -> List.of(Series.AX, Series.AY);
            case MOMENTUM -> List.of(Series.PX, Series.PY);
            case ANGLE -> List.of(Series.ANGLE, Series.SPIN);
            case SPRING -> List.of(Series.LENGTH, Series.TENSION);
        };
    }
}
