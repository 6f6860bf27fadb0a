package app.wobble.editor.plot;

import java.util.Arrays;
import java.util.List;

/** What the plot's upright axis measures. */
public enum Quantity {
    ENERGY("Energy", "J"),
    POSITION("Position", "m"),
    VELOCITY("Velocity", "m/s");

    private final String title;
    private final String unit;

    Quantity(String title, String unit) {
        this.title = title;
        this.unit = unit;
    }

    public String title() {
        return title;
    }

    public String unit() {
        return unit;
    }

    public String axisTitle() {
        return title + " (" + unit + ")";
    }

    public List<Series> series() {
        return Arrays.stream(Series.values())
                .filter(series -> series.quantity() == this)
                .toList();
    }
}
