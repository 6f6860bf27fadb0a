package app.wobble.export.encode;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;

/**
 * Brings a picture down to 255 colours. Those that cover much of it are kept exactly, so that flat areas match from
 * frame to frame. The others are grouped by splitting, again and again, the group with the greatest squared error.
 */
final class GifPalette {
    static final int CLEAR = 0;

    private static final int SIZE = 256;

    /** A colour is kept exactly if it has more than one in this many pixels, which leaves half the palette or more. */
    private static final int COMMON = 128;

    private static final class Shade {
        final int color;
        int pixels;
        int index;

        Shade(int color) {
            this.color = color;
        }

        int channel(int channel) {
            return color >> (8 * channel) & 255;
        }
    }

    private static final class Group {
        final List<Shade> shades;
        final double[] mean = new double[3];
        final double[] error = new double[3];

        Group(List<Shade> shades) {
            this.shades = shades;
            long pixels = shades.stream().mapToLong(shade -> shade.pixels).sum();
            for (int c = 0; c < 3; c++) {
                for (Shade shade : shades) {
                    mean[c] += (double) shade.pixels * shade.channel(c);
                }
                mean[c] /= (double) pixels;
                for (Shade shade : shades) {
                    double off = shade.channel(c) - mean[c];
                    error[c] += shade.pixels * off * off;
                }
            }
        }

        double totalError() {
            return error[0] + error[1] + error[2];
        }

        int color() {
            return (int) (Math.round(mean[2]) << 16 | Math.round(mean[1]) << 8 | Math.round(mean[0]));
        }

        List<Group> halves() {
            int widest = error[0] > Math.max(error[1], error[2]) ? 0 : error[1] >= error[2] ? 1 : 2;
            List<Shade> low = new ArrayList<>();
            List<Shade> high = new ArrayList<>();
            shades.forEach(shade -> (shade.channel(widest) <= mean[widest] ? low : high).add(shade));
            return List.of(new Group(low), new Group(high));
        }
    }

    private GifPalette() {}

    /** @param colors opaque, or 0 for clear, in rows of this width */
    static BufferedImage indexed(int[] colors, int width, Rectangle area) {
        Map<Integer, Shade> shades = new HashMap<>();
        Shade clear = new Shade(0);
        Shade[] pixels = new Shade[area.width * area.height];
        Shade shade = clear;
        for (int i = 0; i < pixels.length; i++) {
            int color = colors[(area.y + i / area.width) * width + area.x + i % area.width];
            if (color != shade.color) {
                shade = color == 0 ? clear : shades.computeIfAbsent(color, Shade::new);
            }
            shade.pixels++;
            pixels[i] = shade;
        }
        int[] palette = choose(List.copyOf(shades.values()), pixels.length - clear.pixels);
        BufferedImage image = new BufferedImage(
                area.width,
                area.height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, SIZE, palette, 0, false, CLEAR, DataBuffer.TYPE_BYTE));
        byte[] indices = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            indices[i] = (byte) pixels[i].index;
        }
        return image;
    }

    /** Gives each shade its index, too. */
    private static int[] choose(List<Shade> shades, int pixels) {
        int[] palette = new int[SIZE];
        int used = CLEAR + 1;
        List<Shade> rare = new ArrayList<>();
        for (Shade shade : shades) {
            if (shade.pixels > pixels / COMMON) {
                palette[used] = shade.color;
                shade.index = used++;
            } else {
                rare.add(shade);
            }
        }
        for (Group group : grouped(rare, SIZE - used)) {
            palette[used++] = group.color();
        }
        for (Shade shade : rare) {
            shade.index = nearest(shade, palette, used);
        }
        return palette;
    }

    private static List<Group> grouped(List<Shade> shades, int most) {
        if (shades.isEmpty()) {
            return List.of();
        }
        PriorityQueue<Group> groups = new PriorityQueue<>(
                Comparator.comparingDouble(Group::totalError).reversed());
        groups.add(new Group(shades));
        while (groups.size() < most && groups.element().totalError() > 0) {
            groups.addAll(groups.remove().halves());
        }
        return List.copyOf(groups);
    }

    private static int nearest(Shade shade, int[] palette, int used) {
        int best = CLEAR;
        int least = Integer.MAX_VALUE;
        for (int index = CLEAR + 1; index < used; index++) {
            int blue = shade.channel(0) - (palette[index] & 255);
            int green = shade.channel(1) - (palette[index] >> 8 & 255);
            int red = shade.channel(2) - (palette[index] >> 16 & 255);
            int distance = red * red + green * green + blue * blue;
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return best;
    }
}
