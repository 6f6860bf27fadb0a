package app.wobble.io.art;

import app.wobble.geometry.Box;
import app.wobble.geometry.Vec2;
import app.wobble.geometry.mesh.Region;
import app.wobble.scene.Rgba;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.util.Arrays;
import java.util.List;

/** The part of a picture that one piece covers. */
final class Cutout {
    /** Room around the piece, as a share of its size, for a skin that bulges past the outline. */
    private static final double MARGIN = 0.02;

    /** Channels that differ by no more than this are one colour. */
    private static final int ALIKE = 6;

    private final Box frame;
    private final int width;
    private final int height;

    /** Rows from the top; 0 where the piece is not. */
    private final int[] pixels;

    /** @param region in pixels, with y up from the picture's bottom */
    Cutout(Bitmap picture, Region region) {
        Box box = region.bounds().grown(2 + MARGIN * region.bounds().longerSide());
        frame = new Box(Math.floor(box.left()), Math.floor(box.bottom()), Math.ceil(box.right()), Math.ceil(box.top()));
        width = (int) frame.width();
        height = (int) frame.height();
        pixels = new int[width * height];
        byte[] mask = mask(region);
        // Pixels at the edge are blends with what was behind, so they serve only a piece that has no others.
        if (!copy(picture, mask, false)) {
            copy(picture, mask, true);
        }
    }

    /** @param alwaysImage whether a piece of one colour wears the picture too */
    Coat coat(boolean alwaysImage) {
        // Shapes that abut leave a faint seam, which is no reason to be translucent.
        if (20 * Arrays.stream(pixels).filter(p -> p != 0 && p >>> 24 < 250).count() <= count()) {
            Arrays.setAll(pixels, i -> pixels[i] == 0 ? 0 : pixels[i] | 0xff000000);
        }
        int color = commonest();
        long others =
                Arrays.stream(pixels).filter(p -> p != 0 && !alike(p, color)).count();
        if (!alwaysImage && others <= 4) {
            return Coat.plain(new Rgba(color));
        }
        bleed();
        return new Coat(new Rgba(color), Bitmap.urlOf(width, height, pixels), frame);
    }

    private long count() {
        return Arrays.stream(pixels).filter(p -> p != 0).count();
    }

    private byte[] mask(Region region) {
        Path2D path = new Path2D.Double(Path2D.WIND_EVEN_ODD);
        for (List<Vec2> loop : region.loops()) {
            path.moveTo(
                    loop.get(0).x() - frame.left(), frame.top() - loop.get(0).y());
            loop.forEach(point -> path.lineTo(point.x() - frame.left(), frame.top() - point.y()));
            path.closePath();
        }
        BufferedImage mask = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        Graphics2D graphics = mask.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.fill(path);
        graphics.dispose();
        return ((DataBufferByte) mask.getRaster().getDataBuffer()).getData();
    }

    private boolean copy(Bitmap picture, byte[] mask, boolean withEdges) {
        boolean any = false;
        for (int i = 0; i < pixels.length; i++) {
            int x = (int) frame.left() + i % width;
            int y = picture.height() - (int) frame.top() + i / width;
            if (mask[i] != 0 && picture.alpha(x, y) > 0 && (withEdges || !picture.isAtEdge(x, y))) {
                pixels[i] = picture.argb(x, y);
                any = true;
            }
        }
        return any;
    }

    /** Colours are counted by the top four bits of each channel, and the median of the fullest bin is taken. */
    private int commonest() {
        int[] counts = new int[1 << 16];
        Arrays.stream(pixels).filter(p -> p != 0).forEach(p -> counts[bin(p)]++);
        int fullest = 0;
        for (int bin = 1; bin < counts.length; bin++) {
            fullest = counts[bin] > counts[fullest] ? bin : fullest;
        }
        int chosen = fullest;
        int[] members = Arrays.stream(pixels)
                .filter(p -> p != 0 && bin(p) == chosen)
                .sorted()
                .toArray();
        return members.length == 0 ? 0xff000000 : members[members.length / 2];
    }

    private static int bin(int argb) {
        return ((argb >>> 16) & 0xf000) | ((argb >>> 12) & 0xf00) | ((argb >>> 8) & 0xf0) | ((argb >>> 4) & 0xf);
    }

    private static boolean alike(int a, int b) {
        for (int shift = 0; shift < 32; shift += 8) {
            if (Math.abs(((a >>> shift) & 0xff) - ((b >>> shift) & 0xff)) > ALIKE) {
                return false;
            }
        }
        return true;
    }

    /** Gives each pixel outside the piece the nearest colour within it, so that no fringe shows. */
    private void bleed() {
        int[] queue = new int[pixels.length];
        int end = 0;
        for (int i = 0; i < pixels.length; i++) {
            if (pixels[i] != 0) {
                queue[end++] = i;
            }
        }
        for (int next = 0; next < end; next++) {
            int from = queue[next];
            for (int side = 0; side < 4; side++) {
                int x = from % width + (side == 0 ? 1 : side == 1 ? -1 : 0);
                int y = from / width + (side == 2 ? 1 : side == 3 ? -1 : 0);
                if (x >= 0 && y >= 0 && x < width && y < height && pixels[y * width + x] == 0) {
                    pixels[y * width + x] = pixels[from];
                    queue[end++] = y * width + x;
                }
            }
        }
    }
}
