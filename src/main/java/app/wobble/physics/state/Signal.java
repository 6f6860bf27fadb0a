package app.wobble.physics.state;

import app.wobble.geometry.Numbers;
import app.wobble.geometry.PortableMath;
import app.wobble.scene.Drive;
import app.wobble.scene.Property;
import app.wobble.scene.Range;
import app.wobble.scene.Sine;
import app.wobble.scene.frame.Frame;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A running drive. It is planned a frame at a time, as a cubic Hermite curve plus its sine. That follows an ease
 * closely, and spreads a jump over the frame, so that what it moves has a true velocity. Threads only read it.
 */
public final class Signal {
    private static final double FRAME = 1.0 / Frame.PER_SECOND;

    /** Seconds over which a slope is measured. */
    private static final double INSTANT = 1e-6;

    /** With slopes of at most this many times its rise, a cubic does not overshoot. */
    private static final double STEEPEST = 3;

    /** Frames for which a change counts as recent: about as long as a body takes to answer it. */
    private static final int RECENT = 30;

    public final Property property;

    private final Drive drive;
    private final double own;
    private final String[] keys;
    private final double[] amounts;

    /** For each key: how far it has taken hold, from 0 to 1, and whether it is held in the coming frame. */
    private final double[] levels;

    private final double[] held;

    /** How far the sine has got. It advances frame by frame, so that a change of frequency makes nothing jump. */
    private double cycles;

    private int framesSteady = RECENT + 1;

    /** What a program has set in the place of its own value and its keyframes, or NaN; and whether that is new. */
    private double aim = Double.NaN;

    private boolean newlyAimed;

    /** Without the sine: the values at the frame's start, middle and end, and the slopes at its ends, for each frame. */
    private double from;

    private double middle;
    private double to;
    private double slopeFrom;
    private double slopeTo;

    /**
     * @param own the scene's own value of the target
     * @param before what it carries on from, after an edit
     */
    public Signal(Drive drive, double own, int frame, @Nullable Signal before) {
        this.drive = drive;
        this.own = own;
        property = drive.target().property();
        keys = drive.keys().keySet().toArray(String[]::new);
        amounts = drive.keys().values().stream().mapToDouble(Range.ANY::clamp).toArray();
        levels = new double[keys.length];
        held = new double[keys.length];
        if (before != null) {
            framesSteady = before.framesSteady;
            for (int k = 0; k < keys.length; k++) {
                int was = Arrays.asList(before.keys).indexOf(keys[k]);
                levels[k] = was < 0 ? 0 : before.levels[was];
                held[k] = levels[k];
            }
        }
        cycles = before != null && before.drive.sine() != null ? before.cycles : (frequency() * frame * FRAME) % 1;
        if (before != null && before.own == own) {
            aim = before.aim;
            newlyAimed = before.newlyAimed;
        }
        from = before != null && newlyAimed ? before.from : base(frame, 0);
        middle = from;
        to = from;
    }

    /** The same drive at frame 0. */
    public Signal atStart() {
        return new Signal(drive, own, 0, null);
    }

    /** Whether it runs as this drive would, wherever the target now stands in its scene. */
    public boolean runsAs(Drive other, double otherOwn) {
        return own == otherOwn && drive.equals(other.withTarget(drive.target()));
    }

    /** Takes it to a value over the coming frame, and keeps it there. Its sine and its keys still add to that. */
    public void aim(double value) {
        aim = value;
        newlyAimed = true;
    }

    /** Its value now, or the one that it has just been aimed at. */
    public double value() {
        return newlyAimed ? aim : at(0);
    }

    /** Plans the frame with this number. It may be planned again, with other keys. */
    public void plan(int frame, Predicate<String> isHeld) {
        for (int k = 0; k < keys.length; k++) {
            held[k] = isHeld.test(keys[k]) ? 1 : 0;
        }
        middle = base(frame, FRAME / 2);
        to = base(frame, FRAME);
        double most = STEEPEST * Math.abs(to - from);
        // At an even pace, so that what is aimed anew in each frame moves steadily.
        double pace = newlyAimed ? base(frame, 0) - from : 0;
        slopeFrom = Numbers.clamp(pace + slope(frame, INSTANT), -most, most);
        slopeTo = Numbers.clamp(pace + slope(frame, FRAME - 2 * INSTANT), -most, most);
    }

    /** Ends the frame. */
    public void advance() {
        framesSteady = isChanging() ? 0 : Math.min(framesSteady + 1, RECENT + 1);
        for (int k = 0; k < keys.length; k++) {
            levels[k] = level(k, FRAME);
        }
        cycles = (cycles + frequency() * FRAME) % 1;
        from = to;
        newlyAimed = false;
    }

    /** Its value some seconds into the frame. */
    public double at(double seconds) {
        double s = seconds * Frame.PER_SECOND;
        double rise = to - from;
        double bow = (1 - s) * (slopeFrom - rise) - s * (slopeTo - rise);
        return property.range().clamp(from + s * (rise + (1 - s) * bow) + sine(seconds));
    }

    /** The one value that stands for the whole frame. */
    public double middle() {
        return property.range().clamp(middle + sine(FRAME / 2));
    }

    /** The most that it changes by in a second, within this frame. */
    public double topRate() {
        double rise = to - from;
        Sine sine = drive.sine();
        return Frame.PER_SECOND * (Math.abs(rise) + Math.max(Math.abs(slopeFrom - rise), Math.abs(slopeTo - rise)))
                + (sine == null ? 0 : Math.abs(Numbers.TAU * frequency() * Range.ANY.clamp(sine.amplitude())));
    }

    public boolean isChanging() {
        return topRate() > 0 || middle != from;
    }

    /** Whether it changes in this frame, or did a moment ago. */
    public boolean isActing() {
        return isChanging() || framesSteady < RECENT;
    }

    /** Whether what it drives must take note in this frame: it is acting, or has just ceased to. */
    public boolean isNews() {
        return isChanging() || framesSteady <= RECENT;
    }

    public void transfer(Snapshot snapshot) {
        snapshot.array(levels);
        snapshot.array(held);
        aim = snapshot.value(aim);
        newlyAimed = snapshot.value(newlyAimed);
        cycles = snapshot.value(cycles);
        framesSteady = snapshot.value(framesSteady);
        from = snapshot.value(from);
        middle = snapshot.value(middle);
        to = snapshot.value(to);
        slopeFrom = snapshot.value(slopeFrom);
        slopeTo = snapshot.value(slopeTo);
    }

    private double slope(int frame, double seconds) {
        return (base(frame, seconds + INSTANT) - base(frame, seconds)) * (FRAME / INSTANT);
    }

    private double base(int frame, double seconds) {
        double value = Range.ANY.clamp(
                Double.isNaN(aim) ? drive.keyframedAt((frame + seconds / FRAME) / Frame.PER_SECOND, own) : aim);
        for (int k = 0; k < keys.length; k++) {
            value += amounts[k] * level(k, seconds);
        }
        return value;
    }

    private double level(int key, double seconds) {
        double way = seconds == 0 ? 0 : seconds / drive.ramp();
        return Numbers.clamp(held[key], levels[key] - way, levels[key] + way);
    }

    private double frequency() {
        return drive.sine() == null ? 0 : Range.ANY.clamp(drive.sine().frequency());
    }

    private double sine(double seconds) {
        Sine sine = drive.sine();
        return sine == null
                ? 0
                : Range.ANY.clamp(sine.amplitude())
                        * PortableMath.sin(Numbers.TAU * (sine.phase() % 1 + cycles + frequency() * seconds));
    }
}
