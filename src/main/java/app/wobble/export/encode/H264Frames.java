package app.wobble.export.encode;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jcodec.codecs.h264.H264Encoder;
import org.jcodec.codecs.h264.H264Utils;
import org.jcodec.codecs.h264.encode.EncodedMB;
import org.jcodec.codecs.h264.encode.MBEncoderHelper;
import org.jcodec.codecs.h264.encode.MBEncoderI16x16;
import org.jcodec.codecs.h264.encode.MBEncoderP16x16;
import org.jcodec.codecs.h264.encode.MotionEstimator;
import org.jcodec.codecs.h264.io.CAVLC;
import org.jcodec.codecs.h264.io.model.MBType;
import org.jcodec.codecs.h264.io.model.NALUnit;
import org.jcodec.codecs.h264.io.model.NALUnitType;
import org.jcodec.codecs.h264.io.model.PictureParameterSet;
import org.jcodec.codecs.h264.io.model.RefPicMarkingIDR;
import org.jcodec.codecs.h264.io.model.SeqParameterSet;
import org.jcodec.codecs.h264.io.model.SliceHeader;
import org.jcodec.codecs.h264.io.model.SliceType;
import org.jcodec.codecs.h264.io.model.VUIParameters;
import org.jcodec.codecs.h264.io.write.CAVLCWriter;
import org.jcodec.codecs.h264.io.write.SliceHeaderWriter;
import org.jcodec.common.io.BitWriter;
import org.jcodec.common.model.ColorSpace;
import org.jcodec.common.model.Picture;
import org.jcodec.common.model.Size;
import org.jspecify.annotations.Nullable;

/**
 * Puts JCodec's macroblocks together into frames of H.264. JCodec's own frames spell out every macroblock, where most of a
 * scene stands still; here one that has not changed is skipped. That needs all motion vectors to be zero.
 */
final class H264Frames {
    private static final int BT_709 = 1;
    private static final int UNSPECIFIED_FORMAT = 5;
    private static final int REFERENCE = 3;

    /** At a coarser one, JCodec tints the flat areas of a key frame in patches. */
    private static final int KEY_QUANTISER = 12;

    private final SeqParameterSet sequence;
    private final PictureParameterSet parameters;
    private final int quantiser;
    private final int columns;
    private final int rows;
    private final ByteBuffer slice;

    /** What a decoder has after the latest frame. With no motion and no deblocking it can be updated in place. */
    private final Picture decoded;

    private final EncodedMB block = new EncodedMB();
    private int sinceKey;
    private int keys;

    H264Frames(Size size, int quantiser) {
        this.quantiser = quantiser;
        H264Encoder model = H264Encoder.createH264Encoder();
        sequence = model.initSPS(size);
        sequence.vuiParams = new VUIParameters();
        sequence.vuiParams.videoSignalTypePresentFlag = true;
        sequence.vuiParams.videoFormat = UNSPECIFIED_FORMAT;
        sequence.vuiParams.colourDescriptionPresentFlag = true;
        sequence.vuiParams.colourPrimaries = BT_709;
        sequence.vuiParams.transferCharacteristics = BT_709;
        sequence.vuiParams.matrixCoefficients = BT_709;
        parameters = model.initPPS();
        parameters.deblockingFilterControlPresentFlag = true;
        columns = (size.getWidth() + 15) / 16;
        rows = (size.getHeight() + 15) / 16;
        decoded = Picture.create(16 * columns, 16 * rows, ColorSpace.YUV420J);
        // Room for noise, which takes more than its own pixels.
        slice = ByteBuffer.allocate(1024 * (columns * rows + 1));
    }

    /** With no picture before it, the frame stands by itself. */
    ByteBuffer encode(Picture picture, @Nullable Picture before) {
        sinceKey = before == null ? 0 : sinceKey + 1;
        BitWriter bits = new BitWriter(slice.clear());
        SliceHeaderWriter.write(header(before == null), before == null, REFERENCE, bits);
        CAVLC[] coders = {
            new CAVLC(sequence, parameters, 2, 2),
            new CAVLC(sequence, parameters, 1, 1),
            new CAVLC(sequence, parameters, 1, 1)
        };
        if (before == null) {
            writeKeyFrame(picture, coders, bits);
        } else {
            writeChanges(picture, before, coders, bits);
        }
        bits.write1Bit(1);
        bits.flush();
        ByteBuffer frame = ByteBuffer.allocate(slice.position() * 3 / 2 + 256);
        if (before == null) {
            sequence.write(begin(NALUnitType.SPS, frame));
            parameters.write(begin(NALUnitType.PPS, frame));
        }
        H264Utils.escapeNAL(
                slice.flip(), begin(before == null ? NALUnitType.IDR_SLICE : NALUnitType.NON_IDR_SLICE, frame));
        return frame.flip();
    }

    private static ByteBuffer begin(NALUnitType type, ByteBuffer frame) {
        new NALUnit(type, REFERENCE).write(frame.putInt(1));
        return frame;
    }

    private SliceHeader header(boolean key) {
        SliceHeader header = new SliceHeader();
        header.sps = sequence;
        header.pps = parameters;
        header.sliceType = key ? SliceType.I : SliceType.P;
        if (key) {
            header.refPicMarkingIDR = new RefPicMarkingIDR(false, false);
            header.idrPicId = keys++ % 2;
        }
        header.frameNum = sinceKey % (16 << sequence.log2MaxFrameNumMinus4);
        header.picOrderCntLsb = 2 * sinceKey % (16 << sequence.log2MaxPicOrderCntLsbMinus4);
        header.sliceQpDelta = (key ? KEY_QUANTISER : quantiser) - 26 - parameters.picInitQpMinus26;
        header.disableDeblockingFilterIdc = 1;
        return header;
    }

    /** Each macroblock is predicted from the edges of those to its left and above. */
    private void writeKeyFrame(Picture picture, CAVLC[] coders, BitWriter bits) {
        byte[][] left = {new byte[16], new byte[8], new byte[8]};
        byte[][] above = {new byte[16 * columns], new byte[8 * columns], new byte[8 * columns]};
        MBEncoderI16x16 encoder = new MBEncoderI16x16(coders, left, above);
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                CAVLCWriter.writeUE(
                        bits,
                        MBType.I_16x16.code()
                                + encoder.getCbpLuma(picture, column, row) / 15 * 12
                                + 4 * encoder.getCbpChroma(picture, column, row)
                                + encoder.getPredMode(picture, column, row));
                encoder.encodeMacroblock(picture, column, row, bits, block, null, null, KEY_QUANTISER, 0);
                MBEncoderHelper.putBlkPic(decoded, block.getPixels(), 16 * column, 16 * row);
                for (int plane = 0; plane < 3; plane++) {
                    int side = left[plane].length;
                    byte[] samples = block.getPixels().getPlaneData(plane);
                    for (int i = 0; i < side; i++) {
                        left[plane][i] = samples[i * side + side - 1];
                        above[plane][column * side + i] = samples[(side - 1) * side + i];
                    }
                }
            }
        }
    }

    private void writeChanges(Picture picture, Picture before, CAVLC[] coders, BitWriter bits) {
        MBEncoderP16x16 encoder = new MBEncoderP16x16(sequence, decoded, coders, new MotionEstimator(0) {
            @Override
            public int[] estimate(Picture reference, byte[] patch, int column, int row, int x, int y) {
                return new int[2];
            }
        });
        int skipped = 0;
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                if (isUnchanged(picture, before, column, row)) {
                    skipped++;
                    for (int plane = 0; plane < 3; plane++) {
                        int parts = plane == 0 ? 4 : 2;
                        for (int i = 0; i < parts; i++) {
                            coders[plane].setZeroCoeff(parts * column + i, parts * row + i);
                        }
                    }
                } else {
                    CAVLCWriter.writeUE(bits, skipped);
                    skipped = 0;
                    CAVLCWriter.writeUE(bits, MBType.P_16x16.code());
                    encoder.encodeMacroblock(picture, column, row, bits, block, null, null, quantiser, 0);
                    MBEncoderHelper.putBlkPic(decoded, block.getPixels(), 16 * column, 16 * row);
                }
            }
        }
        if (skipped > 0) {
            CAVLCWriter.writeUE(bits, skipped);
        }
    }

    private static boolean isUnchanged(Picture picture, Picture before, int column, int row) {
        for (int plane = 0; plane < 3; plane++) {
            int side = plane == 0 ? 16 : 8;
            int width = picture.getPlaneWidth(plane);
            for (int y = side * row; y < Math.min(side * (row + 1), picture.getPlaneHeight(plane)); y++) {
                int from = y * width + side * column;
                int to = y * width + Math.min(width, side * (column + 1));
                if (!Arrays.equals(picture.getPlaneData(plane), from, to, before.getPlaneData(plane), from, to)) {
                    return false;
                }
            }
        }
        return true;
    }
}
