package app.wobble.export.encode;

/** Frames of one size in rows from the top left, with a gap between them and around them. Lengths are in pixels. */
public record SpriteGrid(int frameWidth, int frameHeight, int gap, int count, int columns) {
    /**
     * The layout whose longer side is shortest, as that is what a graphics card limits.
     *
     * @throws IllegalArgumentException with a sentence for the user, if the frames do not fit
     */
    public static SpriteGrid of(int frameWidth, int frameHeight, int gap, int count, int longestSide) {
        int mostColumns = (longestSide - gap) / (frameWidth + gap);
        int room = mostColumns * ((longestSide - gap) / (frameHeight + gap));
        if (count > room) {
            throw new IllegalArgumentException(
                    "A sprite sheet is at most " + longestSide + " pixels a side, which holds " + room + " of these "
                            + count + " frames. Make them smaller or fewer.");
        }
        SpriteGrid best = new SpriteGrid(frameWidth, frameHeight, gap, count, 1);
        for (int columns = 2; columns <= Math.min(count, mostColumns); columns++) {
            SpriteGrid wider = new SpriteGrid(frameWidth, frameHeight, gap, count, columns);
            if (Math.max(wider.width(), wider.height()) <= Math.max(best.width(), best.height())) {
                best = wider;
            }
        }
        return best;
    }

    public int width() {
        return gap + columns * (frameWidth + gap);
    }

    /** Held to what an int can say, for layouts that are only being compared. */
    public int height() {
        return (int) Math.min(Integer.MAX_VALUE, gap + (long) ((count + columns - 1) / columns) * (frameHeight + gap));
    }
}
