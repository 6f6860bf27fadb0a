package app.wobble.io.imports;

/**
 * How a drawing, a picture or a text becomes bodies. Internal.
 *
 * @param size the longer side, in metres
 * @param resolution about how many cells lie across the longer side
 * @param obstacle whether the pieces become obstacles instead of soft bodies
 */
public record ArtOptions(double size, int resolution, boolean obstacle) {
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
}
