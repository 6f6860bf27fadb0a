package app.wobble.io.imports;

import app.wobble.generate.BodyKind;
import org.jspecify.annotations.Nullable;

/**
 * How a drawing, a picture or a text becomes bodies. Internal.
 *
 * @param size the longer side, in metres
 * @param resolution about how many cells lie across the longer side
 * @param obstacle whether the pieces become obstacles instead of bodies
 * @param kind what each body is made into, or null to leave it as it comes. It applies to models too
 */
public record ArtOptions(
        double size,
        int resolution,
        boolean obstacle,
        @Nullable BodyKind kind) {
    public static final int COARSEST = 2;
    public static final int FINEST = 200;
    public static final ArtOptions DEFAULT = new ArtOptions(3, 24, false);

    public ArtOptions {
        if (!(size >= 0.1 && size <= 1000)) {
            throw new IllegalArgumentException("The size must be from 0.1 to 1000 metres.");
        }
        if (resolution < COARSEST || resolution > FINEST) {
            throw new IllegalArgumentException("The resolution must be from " + COARSEST + " to " + FINEST + ".");
        }
    }

    public ArtOptions(double size, int resolution, boolean obstacle) {
        this(size, resolution, obstacle, null);
    }
}
