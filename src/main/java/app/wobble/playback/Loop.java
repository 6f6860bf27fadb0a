package app.wobble.playback;

/** The frames that play over and over, both ends included. */
public record Loop(int from, int to) {
    public Loop {
        if (from < 0 || to <= from) {
            throw new IllegalArgumentException("a loop must end after it begins");
        }
    }
}
