package app.wobble.export.encode;

import app.wobble.render.surface.RasterSurface;
import java.io.IOException;
import java.nio.BufferOverflowException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.function.IntFunction;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.encode.RateControl;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.common.Codec;
import org.jcodec.common.MuxerTrack;
import org.jcodec.common.VideoCodecMeta;
import org.jcodec.common.VideoEncoder.EncodedFrame;
import org.jcodec.common.io.FileChannelWrapper;
import org.jcodec.common.io.NIOUtils;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Packet;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;
import org.jcodec.containers.mp4.Brand;
import org.jcodec.containers.mp4.muxer.MP4Muxer;

/**
 * Writes H.264 in an MP4. The colours are converted here, to BT.709 in the limited range, and labelled so: JCodec's own
 * conversion fills the full range without saying so, and players then crush the dark tones.
 */
public final class Mp4Writer {
    /** Pixels: one of H.264's blocks. JCodec fails on less. */
    public static final int SHORTEST_SIDE = 16;

    /** H.264's quantiser, from 0, the finest, to 51. At a coarser one, JCodec tints flat areas in patches. */
    private static final int QUANTISER = 12;

    private static final int COARSEST = 51;

    /** The length of a frame, in the track's units of time. */
    private static final int TICKS = 1000;

    private static final double RED_SHARE = 0.2126;
    private static final double BLUE_SHARE = 0.0722;

    private record SteadyQuality(int quantiser) implements RateControl {
        @Override
        public int startPicture(Size size, int mostBytes, SliceType type) {
            return quantiser;
        }

        @Override
        public int initialQpDelta() {
            return 0;
        }

        @Override
        public int accept(int bits) {
            return 0;
        }
    }

    private static final class LabellingEncoder extends H264Encoder {
        private static final int BT_709 = 1;
        private static final int UNSPECIFIED_FORMAT = 5;

        LabellingEncoder(int quantiser) {
            super(new SteadyQuality(quantiser));
        }

        @Override
        public SeqParameterSet initSPS(Size size) {
            VUIParameters usability = new VUIParameters();
            usability.videoSignalTypePresentFlag = true;
            usability.videoFormat = UNSPECIFIED_FORMAT;
            usability.colourDescriptionPresentFlag = true;
            usability.colourPrimaries = BT_709;
            usability.transferCharacteristics = BT_709;
            usability.matrixCoefficients = BT_709;
            SeqParameterSet parameters = super.initSPS(size);
            parameters.vuiParams = usability;
            return parameters;
        }
    }

    private int quantiser = QUANTISER;
    private H264Encoder encoder = new LabellingEncoder(QUANTISER);

    private Mp4Writer() {}

    /** Colour is stored for squares of four pixels, so each side is even. */
    public static int padded(int side) {
        return side + side % 2;
    }

    public static void write(IntFunction<RasterSurface> pictures, int count, int fps, FileChannel out)
            throws IOException {
        RasterSurface first = pictures.apply(0);
        Size size = new Size(padded(first.width()), padded(first.height()));
        MP4Muxer muxer = MP4Muxer.createMP4Muxer(new FileChannelWrapper(out), Brand.MP4);
        MuxerTrack track =
                muxer.addVideoTrack(Codec.H264, VideoCodecMeta.createSimpleVideoCodecMeta(size, ColorSpace.YUV420));
        Mp4Writer writer = new Mp4Writer();
        // The encoder takes only pictures that are marked as full range, but never looks at the range.
        Picture planes = Picture.create(size.getWidth(), size.getHeight(), ColorSpace.YUV420J);
        // Room for noise, which takes more than its own pixels, in whole blocks of 16.
        ByteBuffer buffer = ByteBuffer.allocate(3 * (size.getWidth() + 16) * (size.getHeight() + 16) + 1024);
        for (int i = 0; i < count; i++) {
            convert(i == 0 ? first : pictures.apply(i), planes);
            EncodedFrame encoded = writer.encode(planes, buffer);
            track.addFrame(Packet.createPacket(
                    NIOUtils.clone(encoded.getData()),
                    (long) i * TICKS,
                    fps * TICKS,
                    TICKS,
                    i,
                    encoded.isKeyFrame() ? Packet.FrameType.KEY : Packet.FrameType.INTER,
                    null));
        }
        muxer.finish();
    }

    /** JCodec overflows past one byte to a pixel, as on grainy pictures. The film then goes on more coarsely. */
    private EncodedFrame encode(Picture planes, ByteBuffer buffer) {
        try {
            return encoder.encodeFrame(planes, buffer.clear());
        } catch (BufferOverflowException tooDetailed) {
            if (quantiser == COARSEST) {
                throw tooDetailed;
            }
            quantiser = Math.min(COARSEST, quantiser + 6);
            encoder = new LabellingEncoder(quantiser);
            return encode(planes, buffer);
        }
    }

    /** JCodec's samples are signed, 128 below the standard's. Padding repeats the last row and column. */
    private static void convert(RasterSurface picture, Picture planes) {
        int[] pixels = picture.data();
        int width = planes.getWidth();
        for (int top = 0; top < planes.getHeight(); top += 2) {
            for (int left = 0; left < width; left += 2) {
                double blueness = 0;
                double redness = 0;
                for (int corner = 0; corner < 4; corner++) {
                    int x = left + corner % 2;
                    int y = top + corner / 2;
                    int pixel = pixels[
                            Math.min(y, picture.height() - 1) * picture.width() + Math.min(x, picture.width() - 1)];
                    int red = pixel >> 16 & 255;
                    int blue = pixel & 255;
                    double luma =
                            RED_SHARE * red + (1 - RED_SHARE - BLUE_SHARE) * (pixel >> 8 & 255) + BLUE_SHARE * blue;
                    planes.getPlaneData(0)[y * width + x] = (byte) Math.round(16 + luma * (219.0 / 255) - 128);
                    blueness += (blue - luma) / 4;
                    redness += (red - luma) / 4;
                }
                int square = top / 2 * (width / 2) + left / 2;
                planes.getPlaneData(1)[square] = (byte) Math.round(blueness * (112.0 / 255) / (1 - BLUE_SHARE));
                planes.getPlaneData(2)[square] = (byte) Math.round(redness * (112.0 / 255) / (1 - RED_SHARE));
            }
        }
    }
}
