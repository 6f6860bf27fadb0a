package app.wobble.instruments.plot;

import app.wobble.scene.frame.Frame;
import java.lang.ref.WeakReference;
import org.jspecify.annotations.Nullable;

/** The values of one curve, remembered by frame, since a plot asks for the same past ones again and again. */
public final class Trace {
    /** More frames than the widest plot shows. */
    private static final int REMEMBERED = 4096;

    /** It stands only while the run holds that very frame, which a rewind and a change replace. */
    private record Note(WeakReference<Frame> frame, double value) {}

    private final Curve curve;
    private final @Nullable Note[] notes = new Note[REMEMBERED];

    /** The probe for the scene last asked about. */
    private @Nullable Probe probe;

    public Trace(Curve curve) {
        this.curve = curve;
    }

    /** NaN where there is none. An acceleration needs the frame before. */
    @SuppressWarnings("ReferenceEquality") // Comparing two frames' contents would cost more than measuring one.
    public double valueIn(Frame frame, @Nullable Frame before) {
        Note note = notes[frame.number() % REMEMBERED];
        if (note == null || note.frame.get() != frame) {
            note = new Note(new WeakReference<>(frame), measure(frame, before));
            notes[frame.number() % REMEMBERED] = note;
        }
        return note.value;
    }

    /** The value that was last found for the frame with this number. */
    public double noted(int number) {
        Note note = notes[number % REMEMBERED];
        return note == null ? Double.NaN : note.value;
    }

    private double measure(Frame frame, @Nullable Frame before) {
        Series series = curve.series();
        if (series != Series.AX && series != Series.AY) {
            return read(frame, series);
        }
        Series velocity = series == Series.AX ? Series.VX : Series.VY;
        return before == null ? Double.NaN : (read(frame, velocity) - read(before, velocity)) * Frame.PER_SECOND;
    }

    @SuppressWarnings("ReferenceEquality") // Equal scenes may differ in their ids.
    private double read(Frame frame, Series series) {
        if (probe == null || probe.scene != frame.scene()) {
            probe = new Probe(curve.subject(), frame.scene());
        }
        return probe.read(frame, series);
    }
}
