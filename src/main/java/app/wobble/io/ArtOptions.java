package app.wobble.io;

/**
 * How a drawing, a picture or a text becomes bodies. Internal.
 *
 * @param size the longer side, in metres
 * @param resolution about how many cells lie across the longer side
 * @param obstacle whether the pieces become obstacles instead of soft bodies
 */
public record ArtOptions(double size, int resolution, boolean obstacle) {
    public static final ArtOptions DEFAULT = new ArtOptions(3, 24, false);
}
