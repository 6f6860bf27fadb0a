package app.wobble.export.encode;

import java.util.Arrays;

/** The levels of H.264, which tell a player what it must be able to decode. They are those of the standard's table A-1. */
final class H264Level {
    /** Each has its number times ten, blocks of 16 × 16 a second, blocks a frame, and kilobits a second. */
    private static final int[][] LIMITS = {
        {30, 40_500, 1_620, 10_000},
        {31, 108_000, 3_600, 14_000},
        {32, 216_000, 5_120, 20_000},
        {40, 245_760, 8_192, 20_000},
        {41, 245_760, 8_192, 50_000},
        {42, 522_240, 8_704, 50_000},
        {50, 589_824, 22_080, 135_000},
        {51, 983_040, 36_864, 240_000},
        {52, 2_073_600, 36_864, 240_000},
        {60, 4_177_920, 139_264, 240_000},
        {61, 8_355_840, 139_264, 480_000},
        {62, 16_711_680, 139_264, 800_000}
    };

    private H264Level() {}

    /** The lowest from 3.0 on that holds a film, or else the highest. */
    static int of(int width, int height, int fps, double bitsPerSecond) {
        long across = (width + 15L) / 16;
        long down = (height + 15L) / 16;
        long longer = Math.max(across, down);
        return Arrays.stream(LIMITS)
                .filter(level -> across * down * fps <= level[1]
                        && across * down <= level[2]
                        && longer * longer <= 8L * level[2]
                        && bitsPerSecond <= 1000.0 * level[3])
                .findFirst()
                .orElse(LIMITS[LIMITS.length - 1])[0];
    }
}
