package app.wobble.export;

/** The kinds of export. */
public enum Format {
    PNG(".png"),
    SVG(".svg"),
    GIF(".gif"),
    MP4(".mp4"),
    NUMBERED(".png"),
    SHEET(".png"),
    BAKED(".json"),
    CSV(".csv"),
    HTML(".html"),
    GLB(".glb");

    private final String ending;

    Format(String ending) {
        this.ending = ending;
    }

    public String ending() {
        return ending;
    }

    /** Whether it takes one moment of the run. A web page does, for the picture that stands in for it. */
    public boolean isStill() {
        return this == PNG || this == SVG || this == HTML;
    }

    /** Whether it holds pictures rather than numbers. */
    public boolean isDrawn() {
        return this != BAKED && this != CSV && this != GLB;
    }

    /** Whether one file can hold several named clips. */
    public boolean holdsClips() {
        return this == SHEET || this == GLB;
    }

    public boolean canLoop() {
        return !isStill() && this != CSV;
    }
}
