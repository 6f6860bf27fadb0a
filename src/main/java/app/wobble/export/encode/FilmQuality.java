package app.wobble.export.encode;

import java.util.Locale;

/** How finely a film is stored. */
public enum FilmQuality {
    HIGH(12),
    MEDIUM(18),
    LOW(24);

    /** H.264's, from 0, the finest, to 51. Six more halve the detail. */
    final int quantiser;

    FilmQuality(int quantiser) {
        this.quantiser = quantiser;
    }

    @Override
    public String toString() {
        return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
    }
}
