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
    CSV(".csv");

    private final String ending;

    Format(String ending) {
        this.ending = ending;
    }

    public String ending() {
        return ending;
    }

    public boolean isStill() {
        return this == PNG || this == SVG;
    }

    /** Whether it holds pictures rather than numbers. */
    public boolean isDrawn() {
        return this != BAKED && this != CSV;
    }
}
