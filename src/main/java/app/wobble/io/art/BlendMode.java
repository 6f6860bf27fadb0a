package app.wobble.io.art;

import app.wobble.geometry.Numbers;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.util.Arrays;

/** The blend modes of CSS. JSVG has them only for filters, and gets several wrong. Channels run from 0 to 1. */
enum BlendMode {
    NORMAL,
    MULTIPLY,
    SCREEN,
    OVERLAY,
    DARKEN,
    LIGHTEN,
    COLOR_DODGE,
    COLOR_BURN,
    HARD_LIGHT,
    SOFT_LIGHT,
    DIFFERENCE,
    EXCLUSION,
    HUE,
    SATURATION,
    COLOR,
    LUMINOSITY,
    PLUS_LIGHTER;

    static BlendMode named(String name) {
        return Arrays.stream(values())
                .filter(mode -> mode.name().replace('_', '-').equalsIgnoreCase(name))
                .findFirst()
                .orElse(NORMAL);
    }

    /** Both are of one size, and not premultiplied. */
    void lay(BufferedImage layer, BufferedImage backdrop) {
        int[] above = ((DataBufferInt) layer.getRaster().getDataBuffer()).getData();
        int[] below = ((DataBufferInt) backdrop.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < above.length; i++) {
            below[i] = above[i] >>> 24 == 0 ? below[i] : laid(above[i], below[i]);
        }
    }

    private int laid(int above, int below) {
        double[] front = channelsOf(above);
        double[] back = channelsOf(below);
        double[] mixed = blended(back, front);
        double cover = (above >>> 24) / 255.0;
        double behind = (below >>> 24) / 255.0;
        double alpha = cover + behind * (1 - cover);
        long argb = Math.round(255 * alpha);
        for (int i = 0; i < 3; i++) {
            double light = cover * ((1 - behind) * front[i] + behind * mixed[i]) + (1 - cover) * behind * back[i];
            argb = argb << 8 | Math.round(255 * Numbers.clamp(light / alpha, 0, 1));
        }
        return (int) argb;
    }

    private double[] blended(double[] back, double[] front) {
        return switch (this) {
            case HUE -> withLuma(withRange(front, rangeOf(back)), lumaOf(back));
            case SATURATION -> withLuma(withRange(back, rangeOf(front)), lumaOf(back));
            case COLOR -> withLuma(front, lumaOf(back));
            case LUMINOSITY -> withLuma(back, lumaOf(front));
            default ->
                new double[] {blended(back[0], front[0]), blended(back[1], front[1]), blended(back[2], front[2])};
        };
    }

    private double blended(double back, double front) {
        return switch (this) {
            case MULTIPLY -> back * front;
            case SCREEN -> back + front - back * front;
            case OVERLAY -> hardLight(front, back);
            case DARKEN -> Math.min(back, front);
            case LIGHTEN -> Math.max(back, front);
            case COLOR_DODGE -> back == 0 ? 0 : Math.min(1, back / (1 - front));
            case COLOR_BURN -> back == 1 ? 1 : 1 - Math.min(1, (1 - back) / front);
            case HARD_LIGHT -> hardLight(back, front);
            case SOFT_LIGHT ->
                back
                        + (2 * front - 1)
                                * (front <= 0.5
                                        ? back * (1 - back)
                                        : (back <= 0.25 ? ((16 * back - 12) * back + 4) * back : Math.sqrt(back))
                                                - back);
            case DIFFERENCE -> Math.abs(back - front);
            case EXCLUSION -> back + front - 2 * back * front;
            case PLUS_LIGHTER -> back + front;
            default -> front;
        };
    }

    private static double hardLight(double under, double over) {
        return over <= 0.5 ? 2 * under * over : 1 - 2 * (1 - under) * (1 - over);
    }

    /** It grows greyer where it would else leave the range. */
    private static double[] withLuma(double[] rgb, double luma) {
        double own = lumaOf(rgb);
        double down = own - leastOf(rgb);
        double up = rangeOf(rgb) - down;
        double share = Math.min(down > luma ? luma / down : 1, up > 1 - luma ? (1 - luma) / up : 1);
        return new double[] {luma + share * (rgb[0] - own), luma + share * (rgb[1] - own), luma + share * (rgb[2] - own)
        };
    }

    private static double[] withRange(double[] rgb, double range) {
        double factor = rangeOf(rgb) > 0 ? range / rangeOf(rgb) : 0;
        return new double[] {factor * rgb[0], factor * rgb[1], factor * rgb[2]};
    }

    private static double lumaOf(double[] rgb) {
        return 0.3 * rgb[0] + 0.59 * rgb[1] + 0.11 * rgb[2];
    }

    private static double leastOf(double[] rgb) {
        return Math.min(rgb[0], Math.min(rgb[1], rgb[2]));
    }

    private static double rangeOf(double[] rgb) {
        return Math.max(rgb[0], Math.max(rgb[1], rgb[2])) - leastOf(rgb);
    }

    private static double[] channelsOf(int argb) {
        return new double[] {(argb >> 16 & 255) / 255.0, (argb >> 8 & 255) / 255.0, (argb & 255) / 255.0};
    }
}
