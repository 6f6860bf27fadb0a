package app.wobble.export.encode;

import app.wobble.render.surface.RasterSurface;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jcodec.codecs.h264.H264Utils;
import org.jcodec.codecs.h264.mp4.AvcCBox;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.io.FileChannelWrapper;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.Brand;
import org.jcodec.containers.mp4.WebOptimizedMP4Muxer;
import org.jcodec.containers.mp4.boxes.MovieBox;
import org.jcodec.containers.mp4.boxes.VideoSampleEntry;

/**
 * Writes H.264 in an MP4. The colours are converted here, to BT.709 in the limited range, and labelled so: JCodec's own
 * conversion fills the full range without saying so, and players then crush the dark tones.
 */
public final class Mp4Writer {
    /** Pixels: one of H.264's blocks. JCodec fails on less. */
    public static final int SHORTEST_SIDE = 16;

    /** Seconds from one frame that stands by itself to the next. */
    private static final int KEY_SECONDS = 4;

    /** The length of a frame, in the track's units of time. */
    private static final int TICKS = 1000;

    /** Colours are converted in fixed point. */
    private static final int ONE = 1 << 16;

    private static final int RED_SHARE = (int) (0.2126 * ONE);
    private static final int BLUE_SHARE = (int) (0.0722 * ONE);

    /** It keeps room for the index at the start, so that a film plays while it loads, and sets the level once the size is known. */
    private static final class IndexFirstMuxer extends WebOptimizedMP4Muxer {
        int level;

        IndexFirstMuxer(FileChannel out, int frames) throws IOException {
            super(new FileChannelWrapper(out), Brand.MP4, 2048 + 28 * frames);
        }

        @Override
        public void storeHeader(MovieBox movie) throws IOException {
            VideoSampleEntry entry = (VideoSampleEntry) movie.getVideoTrack().getSampleEntries()[0];
            AvcCBox told = H264Utils.parseAVCC(entry);
            told.getSpsList().forEach(set -> set.put(set.position() + 2, (byte) level));
            entry.replaceBox(AvcCBox.createAvcCBox(
                    told.getProfile(),
                    told.getProfileCompat(),
                    level,
                    told.getNalLengthSize(),
                    told.getSpsList(),
                    told.getPpsList()));
            super.storeHeader(movie);
        }
    }

    private Mp4Writer() {}

    /** Colour is stored for squares of four pixels, so each side is even. */
    public static int padded(int side) {
        return side + side % 2;
    }

    public static void write(
            IntFunction<RasterSurface> pictures, int count, int fps, FilmQuality quality, FileChannel out)
            throws IOException {
        RasterSurface first = pictures.apply(0);
        Size size = new Size(padded(first.width()), padded(first.height()));
        IndexFirstMuxer muxer = new IndexFirstMuxer(out, count);
        MuxerTrack track =
                muxer.addVideoTrack(Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(size, ColorSpace.YUV420));
        H264Frames frames = new H264Frames(size, quality.quantiser);
        // The encoder takes only pictures that are marked as full range, but never looks at the range.
        List<Picture> turns = Stream.generate(
                        () -> Picture.create(size.getWidth(), size.getHeight(), ColorSpace.YUV420J))
                .limit(2)
                .toList();
        for (int i = 0; i < count; i++) {
            convert(i == 0 ? first : pictures.apply(i), turns.get(i % 2));
            boolean key = i % (KEY_SECONDS * fps) == 0;
            track.addFrame(Packet.createPacket(
                    frames.encode(turns.get(i % 2), key ? null : turns.get((i + 1) % 2)),
                    (long) i * TICKS,
                    fps * TICKS,
                    TICKS,
                    i,
                    key ? Packet.FrameType.KEY : Packet.FrameType.INTER,
                    null));
        }
        muxer.level = H264Level.of(size.getWidth(), size.getHeight(), fps, 8.0 * out.position() * fps / count);
        muxer.finish();
    }

    /** JCodec's samples are signed, 128 below the standard's. Padding repeats the last row and column. */
    private static void convert(RasterSurface picture, Picture planes) {
        int[] pixels = picture.data();
        int width = planes.getWidth();
        byte[][] samples = planes.getData();
        for (int top = 0; top < planes.getHeight(); top += 2) {
            for (int left = 0; left < width; left += 2) {
                int blueness = 0;
                int redness = 0;
                for (int y = top; y < top + 2; y++) {
                    for (int x = left; x < left + 2; x++) {
                        int pixel = pixels[
                                Math.min(y, picture.height() - 1) * picture.width() + Math.min(x, picture.width() - 1)];
                        int red = pixel >> 16 & 255;
                        int blue = pixel & 255;
                        int luma = RED_SHARE * red
                                + (ONE - RED_SHARE - BLUE_SHARE) * (pixel >> 8 & 255)
                                + BLUE_SHARE * blue;
                        samples[0][y * width + x] = (byte) (16 - 128 + scaled(luma, 219.0 / 255));
                        blueness += ONE * blue - luma;
                        redness += ONE * red - luma;
                    }
                }
                int square = top / 2 * (width / 2) + left / 2;
                samples[1][square] = (byte) scaled(blueness, 28.0 / 255 * ONE / (ONE - BLUE_SHARE));
                samples[2][square] = (byte) scaled(redness, 28.0 / 255 * ONE / (ONE - RED_SHARE));
            }
        }
    }

    /** From fixed point to the nearest whole number. */
    private static int scaled(int value, double factor) {
        return (int) ((value * (long) (factor * ONE) + (1L << 31)) >> 32);
    }
}
