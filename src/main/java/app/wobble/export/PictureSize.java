package app.wobble.export;

/** The size of a picture in pixels. */
public record PictureSize(int width, int height) {
    /** A square of this side takes 512 MB to draw. */
    public static final int LONGEST_SIDE = 8192;

    public PictureSize {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LONGEST_SIDE) {
            throw new IllegalArgumentException("each side must be from 1 to the limit of " + LONGEST_SIDE + " pixels");
        }
    }
}
