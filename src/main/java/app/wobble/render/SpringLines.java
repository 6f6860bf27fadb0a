package app.wobble.render;

import app.wobble.geometry.Numbers;
import app.wobble.render.surface.Surface;
import app.wobble.scene.frame.BodyFrame;

/**
 * Some of a body's springs or sticks, and how much ink they hold. It is judged on the rest shape, so that the tone does
 * not flicker as the body moves.
 */
final class SpringLines {
    private static final int SAMPLES = 32;

    /** Lines are thinned out rather than drawn fainter than this. */
    private static final double FAINTEST = 0.03;

    /** Pixels of line in one frame, past which lines are thinned out until they are three times as strong. */
    private static final double MOST_LENGTH = 200_000;

    private final int[] pairs;
    private final int count;
    private final double meanLength;

    /** How many times as many springs the whole frame has. */
    private final double crowding;

    SpringLines(BodyFrame body, int[] pairs, double pixelsPerMetre, long springsInFrame) {
        this.pairs = pairs;
        count = pairs.length / 2;
        crowding = Math.max(1, (double) springsInFrame / Math.max(1, count));
        int samples = Math.min(count, SAMPLES);
        double sum = 0;
        for (int sample = 0; sample < samples; sample++) {
            int k = 2 * (int) ((long) sample * count / samples);
            sum += body.design(pairs[k])
                    .position()
                    .distanceTo(body.design(pairs[k + 1]).position());
        }
        meanLength = sum * pixelsPerMetre / Math.max(1, samples);
    }

    /** Pixels. */
    double meanLength() {
        return meanLength;
    }

    /** Pixels. */
    double totalLength() {
        return meanLength * count;
    }

    /** Where the lines are too faint to be told apart, it draws fewer and stronger ones that give the same tone. */
    void paint(Surface surface, double[] points, double width, int color, double opacity) {
        if (count == 0) {
            return;
        }
        double faintest = FAINTEST * Numbers.clamp(crowding * totalLength() * opacity / FAINTEST / MOST_LENGTH, 1, 3);
        int kept = (int) Numbers.clamp(count * opacity / faintest, 1, count);
        int[] drawn = pairs;
        if (2 * kept <= count) {
            drawn = new int[2 * kept];
            // Steps of the golden ratio spread evenly and fall in with no pattern of the indices. As the zoom
            // changes, lines join or leave at the end and the others stay.
            for (int k = 0; k < kept; k++) {
                int chosen = (int) ((Integer.toUnsignedLong(k * 0x9e3779b9) * count) >>> 32);
                drawn[2 * k] = pairs[2 * chosen];
                drawn[2 * k + 1] = pairs[2 * chosen + 1];
            }
        }
        surface.lines(points, drawn, width, Palette.faded(color, opacity * pairs.length / drawn.length));
    }
}
